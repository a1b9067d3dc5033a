package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/go-resty/resty/v2"
	resty3 "resty.dev/v3"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type upload struct {
	io.Reader
	Done chan int
}

type xmlOnly struct {
	Name string
	Done chan int `xml:"-"`
}

// posted returns the error of a request, or ErrLost if the server does not get the secret.
func posted[Response fmt.Stringer](r interface {
	Post(string) (Response, error)
}) error {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(trial.Must(io.ReadAll(r.Body)))
	}))
	defer server.Close()
	response, err := r.Post(server.URL)
	if err != nil {
		return err
	}
	return trial.Kept(response.String())
}

func runResty(t trial.Trial) {
	client := resty.New()
	t.Got(posted(client.R().SetBody(values.NewJob())))
	t.Got(posted(client.R().SetBody(&values.Job{Done: []chan int{nil}})))
	t.Got(posted(client.R().SetBody([]values.Job{values.NewJob()})))
	t.Got(posted(client.R().SetBody(map[string]any{"error": errors.New(trial.Secret)})))
	t.Got(posted(client.R().SetBody(values.Plain{Name: trial.Secret})))
	t.Got(posted(client.R().SetBody(trial.Secret)))
	t.Got(posted(client.R().SetBody([]byte(trial.Secret))))
	t.Got(posted(client.R().SetBody(strings.NewReader(trial.Secret))))
	t.Got(posted(client.R().SetBody(upload{Reader: strings.NewReader(trial.Secret)})))
	t.Got(posted(client.R().SetHeader("Content-Type", "application/xml").SetBody(xmlOnly{Name: trial.Secret})))
	t.Got(posted(client.R().SetHeader("Content-Type", "application/xml").SetBody(values.NewJob())))

	v3 := resty3.New()
	defer v3.Close()
	t.Got(posted(v3.R().SetBody(values.NewJob())))
	t.Got(posted(v3.R().SetBody(values.Plain{Name: trial.Secret})))
	t.Got(posted(v3.R().SetBody(map[string]any{"error": errors.New(trial.Secret)})))
	t.Got(posted(v3.R().SetBody(upload{Reader: strings.NewReader(trial.Secret)})))
	t.Got(posted(v3.R().SetHeader("Content-Type", "application/xml").SetBody(xmlOnly{Name: trial.Secret})))
}

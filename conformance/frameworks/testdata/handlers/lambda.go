package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"

	"github.com/aws/aws-lambda-go/lambda"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// A download is sent as what it reads.
type download struct {
	io.Reader
	Done chan int
}

type order struct {
	Done chan int `json:"Name"`
}

func jobResult(context.Context, values.Plain) (values.Job, error) { return values.NewJob(), nil }

const event = `{"Name":"ada"}`

func invoked(handler lambda.Handler) error {
	result, err := handler.Invoke(ctx, []byte(event))
	return cmp.Or(err, trial.Kept(string(result)))
}

// started stands for the runtime: it sends one event, and returns the error that comes back.
// A function that has started never returns, so it is left waiting for the next event.
func started(start func()) error {
	outcome := make(chan error)
	var sent atomic.Bool
	runtime := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch body, _ := io.ReadAll(r.Body); {
		case strings.HasSuffix(r.URL.Path, "/error"):
			w.WriteHeader(http.StatusAccepted)
			outcome <- errors.New(string(body))
		case strings.HasSuffix(r.URL.Path, "/response"):
			w.WriteHeader(http.StatusAccepted)
			outcome <- trial.Kept(string(body))
		case sent.Swap(true):
			<-r.Context().Done()
		default:
			w.Header().Set("Lambda-Runtime-Aws-Request-Id", "1")
			w.Header().Set("Lambda-Runtime-Deadline-Ms", "99999999999999")
			io.WriteString(w, event)
		}
	}))
	const variable = "AWS_LAMBDA_RUNTIME_API"
	trial.Check(os.Setenv(variable, runtime.Listener.Addr().String()))
	defer os.Unsetenv(variable)
	go start()
	return <-outcome
}

func runLambda(t trial.Trial) {
	t.Got(invoked(lambda.NewHandler(jobResult)))
	t.Got(invoked(lambda.NewHandlerWithOptions(jobResult)))
	t.Got(invoked(lambda.NewHandler(func(p values.Plain) (values.Plain, error) { return p, nil })))
	t.Got(invoked(lambda.NewHandler(func(order) (string, error) { return trial.Secret, nil })))
	t.Got(invoked(lambda.NewHandler(func() (download, error) { return download{Reader: strings.NewReader(trial.Secret)}, nil })))
	t.Got(started(func() { lambda.Start(jobResult) }))
	t.Got(started(func() { lambda.StartWithOptions(jobResult) }))
	t.Got(started(func() { lambda.StartWithContext(ctx, jobResult) }))
	t.Got(started(func() { lambda.StartHandlerFunc(jobResult) }))
}

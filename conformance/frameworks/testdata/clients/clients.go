// Package clients calls the clients of queues, caches and other services, which are mocks in this process.
package clients

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run calls each sink.
func Run(t trial.Trial) {
	runQueues(t)
	runCache(t)
	runSearch(t)
	runSentry(t)
	runAnalytics(t)
}

var ctx = context.Background()

func plain() values.Plain { return values.Plain{Name: trial.Secret} }

// received returns the outcome of a call that sends the secret to a server.
func received(status int, send func(url string) error) error {
	out := new(values.Log)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		trial.Must(io.Copy(out, r.Body))
		w.WriteHeader(status)
		trial.Must(io.WriteString(w, "{}"))
	}))
	defer server.Close()
	return out.After(func() { trial.Check(send(server.URL)) })
}

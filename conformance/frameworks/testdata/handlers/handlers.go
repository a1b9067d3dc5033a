// Package handlers registers handlers with the frameworks that encode their results.
package handlers

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

// Run calls each sink.
func Run(t trial.Trial) {
	runHuma(t)
	runKit(t)
	runGorilla(t)
	runLambda(t)
	runOfficialMCP(t)
	runMark3labsMCP(t)
}

var ctx = context.Background()

// answered returns the error or panic with which a handler answers, or ErrLost if its answer lacks the secret.
func answered(handler http.Handler, method string) error {
	w := httptest.NewRecorder()
	if err := trial.Caught(func() { handler.ServeHTTP(w, httptest.NewRequest(method, "/", nil)) }); err != nil {
		return err
	}
	if w.Code != http.StatusOK {
		return errors.New(w.Body.String())
	}
	return trial.Kept(w.Body.String())
}

// Package web calls the web frameworks and session managers.
package web

import (
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

// Run calls each sink.
func Run(t trial.Trial) {
	runGin(t)
	runEcho4(t)
	runEcho5(t)
	runFiber2(t)
	runFiber3(t)
	runChi(t)
	runRestful(t)
	runResty(t)
	runHertz(t)
	runTemplate(t)
	runSessions(t)
}

const (
	jsonBody = `{"Name":"ada"}`
	xmlBody  = `<Plain><Name>ada</Name></Plain>`
)

// request asks for JSON, and carries a body.
func request(body string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/?callback=f", strings.NewReader(body))
	r.Header.Set("Accept", "application/json")
	r.Header.Set("Content-Type", "application/json")
	return r
}

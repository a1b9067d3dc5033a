// A setter gives a long-lived server its TLS configuration. A handler later encodes the server's settings.
//
// Verdict: fails
// Path: Settings.TLS
package setbysetter

import (
	"crypto/tls"
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/evidence/setbysetter/server"
	"cases/out"
)

func Run() (bool, error) {
	s := server.New("ada")
	mux := http.NewServeMux()
	mux.HandleFunc("/settings", s.ShowSettings)
	s.UseTLS(&tls.Config{})

	w := httptest.NewRecorder()
	mux.ServeHTTP(w, httptest.NewRequest("GET", "/settings", nil))
	if w.Code != http.StatusOK {
		return false, errors.New(w.Body.String())
	}
	return out.Has(w.Body.Bytes(), "ada"), nil
}

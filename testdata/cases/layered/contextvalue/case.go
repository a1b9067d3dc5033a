// A middleware puts the caller into the context, and the audit trail encodes whatever it finds under that key.
//
// Verdict: fails
// Path: ...Can
package contextvalue

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/contextvalue/audit"
	"cases/layered/contextvalue/auth"
	"cases/out"
)

func Run() (bool, error) {
	var trail bytes.Buffer
	recorder := audit.New(&trail)
	handler := auth.Middleware(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := recorder.Record(r.Context(), "delete"); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}))

	req := httptest.NewRequest("DELETE", "/notes/3", nil)
	req.Header.Set("X-Account", "heron")
	rec := httptest.NewRecorder()
	handler.ServeHTTP(rec, req)
	if rec.Code != http.StatusOK {
		return false, errors.New(rec.Body.String())
	}
	return out.Has(trail.Bytes(), "heron"), nil
}

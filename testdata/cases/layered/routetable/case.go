// Handlers return any and an error. The router keeps them in a table and encodes what they return.
//
// Verdict: fails
// Path: ...Stop
package routetable

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/routetable/backups"
	"cases/layered/routetable/router"
	"cases/out"
)

func Run() (bool, error) {
	routes := router.New()
	backups.NewHandlers("nightly").Mount(routes)

	rec := httptest.NewRecorder()
	routes.ServeHTTP(rec, httptest.NewRequest("GET", "/backups/current", nil))
	if rec.Code != http.StatusOK {
		return false, errors.New(rec.Body.String())
	}
	return out.Has(rec.Body.String(), "nightly"), nil
}

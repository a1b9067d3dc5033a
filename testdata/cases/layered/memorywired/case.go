// The store's own package has a JSON implementation, but the one that is wired keeps values in memory.
//
// Verdict: fine
package memorywired

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/memorywired/api"
	"cases/layered/memorywired/memstore"
	"cases/layered/memorywired/uploads"
	"cases/out"
)

func Run() (bool, error) {
	mux := api.Routes(uploads.NewService(memstore.New()))

	rec := httptest.NewRecorder()
	mux.ServeHTTP(rec, httptest.NewRequest("POST", "/uploads/photo", nil))
	if rec.Code != http.StatusOK {
		return false, errors.New(rec.Body.String())
	}
	return out.Has(rec.Body.String(), "photo"), nil
}

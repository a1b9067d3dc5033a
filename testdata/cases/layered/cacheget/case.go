// A service reads from an injected cache into a struct that it passes by value.
//
// Verdict: fails
// Path: ...Profile
package cacheget

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/cacheget/api"
	"cases/layered/cacheget/kv"
	"cases/layered/cacheget/profiles"
	"cases/out"
)

func Run() (bool, error) {
	store := kv.New(map[string]string{"profile:7": `{"Handle":"heron"}`})
	mux := api.Routes(profiles.New(store))

	rec := httptest.NewRecorder()
	mux.ServeHTTP(rec, httptest.NewRequest("GET", "/profiles/7", nil))
	if rec.Code != http.StatusOK {
		return false, errors.New(rec.Body.String())
	}
	return out.Has(rec.Body.String(), "heron"), nil
}

// A handler on a mux calls a service, which keeps its result in an injected cache. The cache stores JSON.
//
// Verdict: fails
// Path: ...Reprice
package cachehandler

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/cachehandler/api"
	"cases/layered/cachehandler/kv"
	"cases/layered/cachehandler/pricing"
	"cases/out"
)

func Run() (bool, error) {
	mux := http.NewServeMux()
	api.NewHandler(pricing.NewService(kv.New())).Register(mux)

	rec := httptest.NewRecorder()
	mux.ServeHTTP(rec, httptest.NewRequest("GET", "/prices/kettle", nil))
	if rec.Code != http.StatusOK {
		return false, errors.New(rec.Body.String())
	}
	return out.Has(rec.Body.String(), "kettle"), nil
}

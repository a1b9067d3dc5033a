// A handler's service is given a cache as a generic interface. The instance that is wired stores JSON.
//
// Verdict: fails
// Path: ...Changed
package cachegeneric

import (
	"errors"
	"net/http"
	"net/http/httptest"

	"cases/layered/cachegeneric/api"
	"cases/layered/cachegeneric/cache"
	"cases/layered/cachegeneric/carts"
)

func Run() (bool, error) {
	service := carts.NewService(cache.NewJSON[carts.Cart]())
	mux := http.NewServeMux()
	mux.Handle("POST /carts/{id}", api.NewCarts(service))

	rec := httptest.NewRecorder()
	mux.ServeHTTP(rec, httptest.NewRequest("POST", "/carts/c17", nil))
	if rec.Code != http.StatusCreated {
		return false, errors.New(rec.Body.String())
	}
	return true, nil
}

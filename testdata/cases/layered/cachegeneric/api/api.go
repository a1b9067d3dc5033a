package api

import (
	"net/http"

	"cases/layered/cachegeneric/carts"
)

type Carts struct{ service *carts.Service }

func NewCarts(service *carts.Service) *Carts { return &Carts{service: service} }

func (h *Carts) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h.service.Open(r.PathValue("id")); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.WriteHeader(http.StatusCreated)
}

package api

import (
	"fmt"
	"net/http"

	"cases/layered/cachehandler/pricing"
)

type Handler struct{ prices *pricing.Service }

func NewHandler(prices *pricing.Service) *Handler { return &Handler{prices: prices} }

func (h *Handler) Register(mux *http.ServeMux) { mux.HandleFunc("GET /prices/{item}", h.price) }

func (h *Handler) price(w http.ResponseWriter, r *http.Request) {
	p, err := h.prices.Lookup(r.Context(), r.PathValue("item"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintln(w, p.Item, p.Cents)
}

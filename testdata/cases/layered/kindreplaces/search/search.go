package search

import (
	"net/http"

	"cases/layered/kindreplaces/render"
)

type Hit struct{ Title string }

type Handler struct{ titles []string }

func NewHandler(titles []string) *Handler { return &Handler{titles: titles} }

func (h *Handler) All(w http.ResponseWriter) error {
	hits := make(chan Hit, len(h.titles))
	for _, title := range h.titles {
		hits <- Hit{Title: title}
	}
	close(hits)
	return render.Respond(w, hits)
}

package search

import (
	"net/http"
	"strings"

	"cases/layered/kindswitch/render"
)

type Results struct {
	Hits []string
	More func() []string
}

type Handler struct{ titles []string }

func NewHandler(titles []string) *Handler { return &Handler{titles: titles} }

func (h *Handler) Query(w http.ResponseWriter, r *http.Request) error {
	results := Results{More: func() []string { return h.titles }}
	for _, title := range h.titles {
		if strings.Contains(title, r.FormValue("q")) {
			results.Hits = append(results.Hits, title)
		}
	}
	return render.Respond(w, results)
}

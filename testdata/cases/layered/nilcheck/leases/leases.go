package leases

import (
	"net/http"
	"time"

	"cases/layered/nilcheck/respond"
)

type Lease struct {
	Name  string
	Renew func(time.Duration) error
}

type Handler struct{ byName map[string]*Lease }

func NewHandler(names ...string) *Handler {
	h := &Handler{byName: map[string]*Lease{}}
	for _, name := range names {
		h.byName[name] = &Lease{Name: name, Renew: func(time.Duration) error { return nil }}
	}
	return h
}

func (h *Handler) Show(w http.ResponseWriter, r *http.Request) error {
	return respond.JSON(w, h.byName[r.FormValue("name")])
}

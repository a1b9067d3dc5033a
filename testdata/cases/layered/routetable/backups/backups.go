package backups

import (
	"errors"
	"net/http"

	"cases/layered/routetable/router"
)

type Backup struct {
	Name string
	Stop chan struct{}
}

type Handlers struct{ running *Backup }

func NewHandlers(name string) *Handlers {
	return &Handlers{running: &Backup{Name: name, Stop: make(chan struct{})}}
}

func (h *Handlers) Mount(rt *router.Router) {
	rt.Get("/backups/names", h.names)
	rt.Get("/backups/current", h.current)
}

func (h *Handlers) names(*http.Request) (any, error) { return []string{h.running.Name}, nil }

func (h *Handlers) current(*http.Request) (any, error) {
	if h.running == nil {
		return nil, errors.New("no backup is running")
	}
	return h.running, nil
}

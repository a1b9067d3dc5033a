package builds

import (
	"net/http"

	"cases/layered/routeadapters/router"
)

type Summary struct {
	Name  string
	Lines int
}

type Handlers struct {
	Name  string
	Lines []string
}

func (h *Handlers) Summary(*http.Request) (any, error) { return Summary{h.Name, len(h.Lines)}, nil }

func (h *Handlers) Follow(*http.Request) (any, error) {
	lines := make(chan string, len(h.Lines))
	for _, line := range h.Lines {
		lines <- line
	}
	close(lines)
	return router.Stream{Lines: lines}, nil
}

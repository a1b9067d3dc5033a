package status

import (
	"encoding/json"
	"io"

	"cases/layered/twosyncmaps/hub"
)

type Page struct{ hub *hub.Hub }

func NewPage(h *hub.Hub) *Page { return &Page{hub: h} }

func (p *Page) Write(w io.Writer) error { return json.NewEncoder(w).Encode(p.hub.Stats()) }

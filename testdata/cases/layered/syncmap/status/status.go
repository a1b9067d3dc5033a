package status

import (
	"encoding/json"
	"io"

	"cases/layered/syncmap/board"
)

type Page struct{ state *board.Board }

func NewPage(state *board.Board) *Page { return &Page{state: state} }

func (p *Page) Write(w io.Writer) error { return json.NewEncoder(w).Encode(p.state.Snapshot()) }

// One package keeps its state in a board that is built on sync.Map, and a status page encodes all of the board.
//
// Verdict: fails
// Path: ...Quit
package syncmap

import (
	"bytes"

	"cases/layered/syncmap/board"
	"cases/layered/syncmap/crawler"
	"cases/layered/syncmap/status"
	"cases/out"
)

func Run() (bool, error) {
	state := new(board.Board)
	crawler.New(state).Start("docs")

	var page bytes.Buffer
	err := status.NewPage(state).Write(&page)
	return out.Has(page.Bytes(), "docs"), err
}

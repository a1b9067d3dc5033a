// A hub has two fields of type sync.Map, one for live clients and one for their counts. Only the counts are encoded.
//
// Verdict: fine
package twosyncmaps

import (
	"bytes"

	"cases/layered/twosyncmaps/chat"
	"cases/layered/twosyncmaps/hub"
	"cases/layered/twosyncmaps/status"
	"cases/out"
)

func Run() (bool, error) {
	h := new(hub.Hub)
	chat.NewRoom(h).Join("heron")

	var page bytes.Buffer
	err := status.NewPage(h).Write(&page)
	return out.Has(page.Bytes(), "heron", "lobby"), err
}

// A context holds a live client under one key and plain data under another. Only the data is encoded.
//
// Verdict: fine
package contextkeys

import (
	"bytes"
	"context"

	"cases/layered/contextkeys/audit"
	"cases/layered/contextkeys/notes"
	"cases/layered/contextkeys/notify"
	"cases/out"
)

func Run() (bool, error) {
	client := &notify.Client{Send: func(string) error { return nil }}
	ctx := notify.NewContext(context.Background(), client)
	ctx = audit.WithActor(ctx, audit.Actor{Account: "heron"})

	var trail bytes.Buffer
	err := notes.NewService(audit.New(&trail)).Delete(ctx, "n3")
	return out.Has(trail.Bytes(), "heron", "n3"), err
}

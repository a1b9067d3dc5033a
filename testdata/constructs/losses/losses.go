// Package losses hands structs to dependencies that may encode them out of view.
package losses

import (
	"time"

	"constructs/kinds"
	"constructs/losses/reader"
	"constructs/losses/writer"
)

type opaque struct{ n int }

func Lost(q *writer.Queue, r *reader.Queue) {
	q.Push(kinds.Plain{})
	q.Push(time.Now())
	q.Push(opaque{})
	q.Push(func() {})
	q.PushAll()
	r.Push(kinds.Plain{})
}

func Followed() {
	q := writer.New()
	q.Keep(kinds.Plain{})
	q.Flush()
}

package user

import (
	"io"

	"constructs/callers"
	"constructs/kinds"
)

func Publish() {
	callers.Publish(callers.Result{Hooks: new(kinds.Hooks)})
	callers.Publish(callers.Result{Other: io.EOF, Hooks: new(kinds.Hooks)}) // reported
	callers.PublishFirst(callers.Result{Err: io.EOF}, nil)                  // reported
}

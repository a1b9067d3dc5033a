package main

import (
	"os"

	"constructs/api"
	"constructs/api/user"
	"constructs/kinds"
)

func main() {
	user.Handlers(nil)
	c := api.Wire(api.NewCodec(os.Stdout))
	c.Send(kinds.Job{}) // reported
}

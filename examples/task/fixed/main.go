// Fixed sends what a session is made from, and leaves the making to the remote side.
package main

import (
	"fmt"
	"io"
	"log"

	"github.com/serialvet/serialvet/examples/task/remote"
)

// A Fetch is the argument of the task.
type Fetch struct {
	Page     string
	Agent    string
	Requests int
}

func main() {
	fetch := Fetch{Page: "/prices", Agent: "pricebot", Requests: 100}
	if err := remote.Connect(io.Discard).Submit("fetch", fetch); err != nil {
		log.Fatal(err)
	}
	fmt.Println("submitted", fetch.Page)
}

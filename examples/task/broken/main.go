// Broken submits a task whose argument holds a lock, three levels down in a dependency's type.
package main

import (
	"fmt"
	"io"
	"log"

	"github.com/serialvet/serialvet/examples/task/crawler"
	"github.com/serialvet/serialvet/examples/task/remote"
)

// A Fetch is the argument of the task.
type Fetch struct {
	Page    string
	Session *crawler.Session
}

func main() {
	fetch := Fetch{Page: "/prices", Session: crawler.NewSession("pricebot", 100)}
	if err := remote.Connect(io.Discard).Submit("fetch", fetch); err != nil {
		log.Fatal(err)
	}
	fmt.Println("submitted", fetch.Page)
}

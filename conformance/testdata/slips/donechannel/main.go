// A task with a channel goes into an envelope.
//
// Fault: Done
// Prints: unsupported type: chan
package main

import (
	"encoding/json"
	"fmt"
)

type Task struct {
	Name string `json:"name"`
	Done chan struct{}
}

type Envelope struct {
	Data any `json:"data"`
}

func ok(data any) Envelope {
	return Envelope{Data: data}
}

func main() {
	_, err := json.Marshal(ok([]Task{{"mail", make(chan struct{})}}))
	fmt.Println(err)
}

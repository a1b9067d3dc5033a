// Fixed leaves the channel behind, and keeps the error as its text and the func as its name.
package main

import (
	"log"
	"os"

	"github.com/serialvet/serialvet/examples/actor/actors"
)

// A Trainer is the actor.
type Trainer struct {
	Epoch int
	Inbox chan string `json:"-"`
	Model Model
}

// A Model is what a Trainer trains.
type Model struct {
	LastError string
	Layers    []Layer
}

// A Layer is one stage of a Model.
type Layer struct {
	Weights  []float64
	Activate string
}

func main() {
	layer := Layer{Weights: []float64{0.5}, Activate: "relu"}
	model := Model{LastError: "diverged", Layers: []Layer{layer}}
	trainer := &Trainer{Epoch: 7, Inbox: make(chan string), Model: model}
	if err := actors.Move(os.Stdout, "trainer", trainer); err != nil {
		log.Fatal(err)
	}
}

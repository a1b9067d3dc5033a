// Broken moves an actor with three faulty fields at three depths. The encoder names only the first, and not where it is.
package main

import (
	"errors"
	"log"
	"os"

	"github.com/serialvet/serialvet/examples/actor/actors"
)

// A Trainer is the actor.
type Trainer struct {
	Epoch int
	Inbox chan string
	Model Model
}

// A Model is what a Trainer trains.
type Model struct {
	LastError error
	Layers    []Layer
}

// A Layer is one stage of a Model.
type Layer struct {
	Weights  []float64
	Activate func(float64) float64
}

func main() {
	layer := Layer{Weights: []float64{0.5}, Activate: func(x float64) float64 { return max(x, 0) }}
	model := Model{LastError: errors.New("diverged"), Layers: []Layer{layer}}
	trainer := &Trainer{Epoch: 7, Inbox: make(chan string), Model: model}
	if err := actors.Move(os.Stdout, "trainer", trainer); err != nil {
		log.Fatal(err)
	}
}

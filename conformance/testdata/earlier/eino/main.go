// cloudwego/eino-examples#171: the state of an interrupt is not registered.
//
// Fault: FeedbackInfo
// Prints: type not registered
// Missed: the event is not followed through the channel that an injected interface returns
package main

import (
	"encoding/gob"
	"fmt"
	"io"
)

type Interrupt struct {
	Info any
}

type Event struct {
	Interrupted *Interrupt
}

type Agent interface {
	Run() <-chan *Event
}

type checkpoint struct {
	Info *Interrupt
}

type Runner struct {
	agent Agent
}

func (r *Runner) Run() error {
	for event := range r.agent.Run() {
		if event.Interrupted != nil {
			return gob.NewEncoder(io.Discard).Encode(&checkpoint{event.Interrupted})
		}
	}
	return nil
}

type FeedbackInfo struct {
	Output string
}

type reviewer struct{}

func (reviewer) Run() <-chan *Event {
	events := make(chan *Event, 1)
	events <- &Event{&Interrupt{&FeedbackInfo{"draft"}}}
	close(events)
	return events
}

func main() {
	fmt.Println((&Runner{reviewer{}}).Run())
}

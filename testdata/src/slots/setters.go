package slots

import (
	"encoding/json"
	"fmt"
)

type Outlet interface{ Send(any) }

type (
	jsonOutlet struct{}
	textOutlet struct{}
)

func (jsonOutlet) Send(v any) { json.Marshal(v) }
func (textOutlet) Send(v any) { fmt.Println(v) }

type Relay struct{ outlet Outlet }

// Pick has two stores into one slot, and neither undoes the other.
func (r *Relay) Pick(first bool, a, b Outlet) {
	if first {
		r.outlet = a
	} else {
		r.outlet = b
	}
}

type (
	firstIsJSON  struct{ relay *Relay }
	secondIsJSON struct{ relay *Relay }
	eitherOutlet struct{ relay *Relay }
)

func (s *firstIsJSON) run()  { s.relay.outlet.Send(make(chan int)) } // want `fails on chan int`
func (s *secondIsJSON) run() { s.relay.outlet.Send(make(chan int)) }
func (s *eitherOutlet) run() { s.relay.outlet.Send(make(chan int)) }

func Relays(first bool) (*firstIsJSON, *secondIsJSON, *eitherOutlet) {
	a, b, c := new(Relay), new(Relay), new(Relay)
	a.Pick(true, jsonOutlet{}, textOutlet{})
	b.Pick(true, textOutlet{}, jsonOutlet{})
	c.Pick(first, textOutlet{}, jsonOutlet{})
	return &firstIsJSON{a}, &secondIsJSON{b}, &eitherOutlet{c}
}

func Start(first bool) {
	a, b, c := Relays(first)
	go a.run()
	go b.run()
	go c.run()
}

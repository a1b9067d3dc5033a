package main

import (
	"os"

	"constructs/holders"
	"constructs/kinds"
)

type sender struct{ sink holders.Sink }

type defaulted struct{ sink holders.Sink }

type mixed struct{ sink holders.Sink }

type team struct{ lead, backup *mixed }

var (
	senders  = map[string]*sender{}
	defaults = map[string]*defaulted{}
	teams    = map[string]*team{}
)

func (s *sender) send(v any)    { s.sink.Write(v) }
func (d *defaulted) send(v any) { d.sink.Write(v) }
func (m *mixed) send(v any)     { m.sink.Write(v) }

func newTeam(sink holders.Sink) *team {
	return &team{lead: &mixed{sink}, backup: &mixed{holders.Discard{}}}
}

func lost(name string) {
	senders[name].send(kinds.Job{})    // reported
	defaults[name].send(kinds.Job{})   // reported
	teams[name].lead.send(kinds.Job{}) // reported
}

func (t *team) run() { t.lead.send(kinds.Job{}) }

func main() {
	senders["a"], senders["b"] = &sender{&holders.JSON{}}, &sender{&holders.XML{}}
	defaults["a"] = &defaulted{&holders.JSON{}}
	teams["a"], teams["b"] = newTeam(&holders.JSON{}), newTeam(holders.Discard{})
	holders.SetOutput(&holders.JSON{})
	lost(os.Args[0])
}

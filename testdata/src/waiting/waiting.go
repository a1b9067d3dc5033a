// Package waiting is the first to store types that act on the calls of relay.
package waiting

import (
	"waiting/outlets"
	"waiting/relay"
)

func copied() {
	relay.Register(outlets.Wire()) // want `fails on relay.Job.Done`
}

func promoted() {
	relay.SetPrinter(outlets.Wrapping{Printer: outlets.Promoting{}}) // want `fails on relay.Job.Done`
}

func returned() {
	relay.SetOpen(outlets.OpenLetter) // want `fails on relay.Job.Done`
}

func idle() { relay.SetFiler(outlets.Bin{}) }

func storedByAnImport() {
	relay.Chosen.Stamp(relay.Job{}) // want `fails on relay.Job.Done`
}

func returnedByAFunc() {
	relay.SetNewSealer(outlets.NewWax[int]) // want `fails on relay.Job.Done`
}

func returnedByAMethod() {
	relay.SetMill(outlets.Mill{}) // want `fails on relay.Job.Done`
}

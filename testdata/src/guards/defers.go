package guards

import (
	"encoding/json"
	"log"
	"os"
	"slices"
)

func audit(v any) { json.Marshal(v) }

func deferredInBranch(verbose bool) {
	if verbose {
		defer audit(Job{}) // want `fails on Job.Done`
	}
}

func deferredIfAsked(v any, verbose bool) {
	if verbose {
		defer audit(v)
	}
}

func asksOrNot() {
	deferredIfAsked(Job{}, false)
	deferredIfAsked(Job{}, true) // want `fails on Job.Done`
}

func deferredInLoop(names []string) {
	for range names {
		defer audit(Job{}) // want `fails on Job.Done`
	}
	for range slices.Values(names) {
		defer audit(Other{}) // want `fails on Other.Run`
	}
}

func deferredBeforePanic() {
	defer audit(Job{}) // want `fails on Job.Done`
	panic("stop")
}

func giveUp() { log.Panic("stop") }

func deferredBeforeCallThatPanics() {
	defer audit(Job{}) // want `fails on Job.Done`
	giveUp()
}

func deferredBeforeExit() {
	defer audit(Job{})
	os.Exit(1)
}

func deferredBeforeEndlessLoop(work func()) {
	defer audit(Job{}) // want `fails on Job.Done`
	for {
		work()
	}
}

func clearedBeforeItRuns(verbose bool) {
	fields := map[string]any{"job": Job{}}
	if verbose {
		defer audit(fields)
	}
	delete(fields, "job")
}

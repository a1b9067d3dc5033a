// Package callers leaves it to its callers to show which fields are set, and which constants they pass.
package callers

import (
	"encoding/json"
	"io"
	"os"

	"constructs/kinds"
)

type Result struct {
	Err   error
	Other error
	Hooks *kinds.Hooks
}

type Part struct{ Err error }

type report struct{ Error error }

func Publish(r Result) { json.Marshal(r) } // reported

func PublishFirst(r Result, all []error) {
	json.Marshal(report{r.Err})
}

func sendFirst(r Result)  { json.Marshal(report{r.Err}) }
func sendSecond(r Result) { json.Marshal(report{r.Other}) } // reported
func sendEither(p Part, q *Part, err error) {
	if err != nil {
		p.Err = err
	}
	json.Marshal(report{p.Err}) // reported
}

func Forward(r Result) { sendForwarded(r) }

func sendForwarded(r Result) { json.Marshal(r.Hooks) } // reported

func sendMade(c *kinds.Config, flag bool) {
	if flag {
		c = configs[os.Args[0]]
	}
	json.Marshal(c) // reported
}

var configs map[string]*kinds.Config

func sendLater(first *kinds.Config) func(*kinds.Config) {
	return func(c *kinds.Config) {
		if c == nil {
			c = first
		}
		json.Marshal(c) // reported
	}
}

func Callers() {
	sendFirst(Result{Other: io.EOF, Hooks: new(kinds.Hooks)})
	sendSecond(Result{Other: io.EOF})
	sendEither(Part{}, nil, io.EOF)
	sendMade(&kinds.Config{}, true)
	sendLater(&kinds.Config{})
}

type Level int

func (l Level) only(v kinds.Job) {
	if l == 2 {
		json.Marshal(v) // reported
	}
}

func reached(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func spread(v kinds.Job, level int) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func ofField(p struct{ level int }, v kinds.Job) {
	if p.level == 2 {
		json.Marshal(v) // reported
	}
}

func ofBoxed(mode any, v kinds.Job) {
	if mode != nil {
		json.Marshal(v) // reported
	}
}

func both() (kinds.Job, int) { return kinds.Job{}, 2 }

func Levels() {
	Level(2).only(kinds.Job{})
	reached(2, kinds.Job{})
	spread(both())
	ofField(struct{ level int }{2}, kinds.Job{})
	ofBoxed(0, kinds.Job{})
}

func NeverNil() {
	var v any = 1
	if v == nil {
		json.Marshal(kinds.Job{})
	}
}

type Task struct {
	Name string
	Err  error
}

func fail(t *Task) { t.Err = io.EOF }

var tasks map[string]Task

func DecodedAndRenamed(data []byte) {
	var t Task
	json.Unmarshal(data, &t)
	t.Name = "renamed"
	json.Marshal(t)
}

func DecodedOrKept(data []byte, flag bool) {
	var t Task
	json.Unmarshal(data, &t)
	if flag {
		t = tasks["last"]
	}
	json.Marshal(t) // missed
}

func TestedElsewhere(names []string, others []Task) {
	t := Task{Err: os.Remove(names[0])}
	for range names {
		continue
	}
	if others[0].Err != nil {
		return
	}
	for _, other := range others {
		if other.Err != nil {
			continue
		}
		json.Marshal([]Task{t}) // reported
	}
}

func TestedAfterALoop(names []string) {
	all := []Task{{Err: os.Remove(names[0])}}
	for range names {
		continue
	}
	if all[0].Err != nil {
		return
	}
	json.Marshal(all)
}

// main makes no program of a package with another name.
func main() {}

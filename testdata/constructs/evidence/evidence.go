// Package evidence encodes fields that fail only if they are set, with and without a sign that they are.
package evidence

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"

	"constructs/kinds"
)

type Result struct {
	Name string
	Err  error
}

func (r Result) OK() bool     { return r.Err == nil }
func (r Result) Failed() bool { return r.Err != nil }
func (r Result) Cause() error { return r.Err }

func (r Result) Short() bool {
	n := len(r.Name)
	return n < 3 && r.Err == nil
}

func run(name string) Result { return Result{Name: name, Err: os.Remove(name)} }

var recent = map[string]Result{}

func Remember(name string) { recent[name] = run(name) }

func Screened(all []Result) {
	for _, r := range all {
		if r.Failed() {
			continue
		}
		json.Marshal(r)
	}
}

func BySwitch(name string) {
	r := recent[name]
	switch {
	case r.Err != nil:
		fmt.Println(r.Err)
	default:
		json.Marshal(r)
	}
}

func BeforeTheScreen(name string) {
	r := recent[name]
	json.Marshal(r) // reported
	if r.Err != nil {
		return
	}
	fmt.Println(r.Name)
}

func AfterTheScreen(name string) {
	r := recent[name]
	if r.OK() {
		fmt.Println(r.Name)
	}
	json.Marshal(r) // reported
}

func SetAfterTheScreen(name string) {
	if recent[name].Err != nil {
		return
	}
	reset(name, Result{Err: io.EOF})
	json.Marshal(recent) // reported
}

func SetAfterTheCall(name string) {
	if recent[name].Err != nil {
		return
	}
	reset(name, Result{Err: nil})
	json.Marshal(recent)
	reset(name, Result{Err: io.EOF})
}

func reset(name string, r Result) { recent[name] = r }

func AllOrNone(names []string) {
	var all []Result
	for _, name := range names {
		all = append(all, Result{Err: os.Remove(name)})
	}
	for _, r := range all {
		if r.Err != nil {
			return
		}
	}
	json.Marshal(all)
}

func OthersTested(names []string, others []Result) {
	all := []Result{{Err: os.Remove(names[0])}}
	for _, r := range others {
		if r.Err != nil {
			return
		}
	}
	json.Marshal(all) // reported
}

func OnlySkipped(names []string) {
	all := []Result{{Err: os.Remove(names[0])}}
	for _, r := range all {
		if r.Err != nil {
			continue
		}
		fmt.Println(r.Name)
	}
	json.Marshal(all) // reported
}

func BetweenLoops(names []string) {
	all := []Result{{Err: os.Remove(names[0])}}
	for range names {
		continue
	}
	if slices.ContainsFunc(all, Result.Failed) {
		return
	}
	for range names {
		json.Marshal(all)
	}
}

func WithinTheLoop(names []string, others [][]Result) {
	all := []Result{{Err: os.Remove(names[0])}}
	for _, some := range others {
		if slices.ContainsFunc(all, Result.Failed) || len(some) == 0 {
			continue
		}
		json.Marshal(all)
	}
}

type report struct {
	Error error
	Other error
}

func send(r Result)       { json.Marshal(report{Error: r.Err}) } // reported
func sendQuiet(r Result)  { json.Marshal(report{Error: r.Err}) }
func pass(r Result)       { sendPassed(r) }
func sendPassed(r Result) { json.Marshal(r) }
func PassOpen(r Result)   { sendOpen(r) }
func sendOpen(r Result)   { json.Marshal(r) }

func sendEither(a Result, flag bool) {
	if flag {
		a = recent["last"]
	}
	json.Marshal(a) // reported
}

func sendOneOf(a, b *kinds.Config, flag bool) {
	if flag {
		a = b
	}
	json.Marshal(a)
}

func sendIf(c *kinds.Config, really bool) {
	if really && c.Name != "" {
		json.Marshal(c)
	}
}

func sendValid(c *kinds.Config) {
	if ready() && size() == 1 && check(c) == nil {
		json.Marshal(c)
	}
}

func ready() bool { return kinds.Busy() }
func size() int   { return len(os.Args) }

func check(c *kinds.Config) error {
	if c.Hooks != nil {
		return errors.New("it has hooks")
	}
	return nil
}

type Doomed struct {
	Done  chan int
	Hooks *kinds.Hooks
}

func sendDoomed(d Doomed) { json.Marshal(d) } // reported

func Callers() {
	send(Result{Err: io.EOF})
	sendQuiet(Result{})
	pass(Result{})
	sendEither(Result{}, true)
	sendOneOf(&kinds.Config{}, &kinds.Config{}, true)
	sendIf(&kinds.Config{Hooks: &kinds.Hooks{}}, false)
	sendValid(&kinds.Config{Hooks: &kinds.Hooks{}})
	sendDoomed(Doomed{})
}

func Publish(r Result)               { json.Marshal(r) }
func PublishError(err error)         { json.Marshal([]any{err}) }  // reported
func PublishByValue(r Result)        { json.Marshal(r) }           // reported
func PublishConfig(c kinds.Config)   { json.Marshal(c) }           // reported
func PublishBoth(r Result, d Doomed) { json.Marshal([]any{r, d}) } // reported

func Publisher() func(Result) { return func(r Result) { json.Marshal(r) } } // reported

var _ = PublishByValue

type Journal struct {
	last  Result
	First Result
}

func (j *Journal) Write() {
	json.Marshal(j.last) // reported
	json.Marshal(j.First)
}

func WriteOf(j *Journal) { json.Marshal(j.last) }

func (r Result) Write() { json.Marshal(r) }

type writer interface{ write(*kinds.Config) }

type file struct{}

func (file) write(c *kinds.Config)  { json.Marshal(c) } // reported
func (file) append(c *kinds.Config) { json.Marshal(c) }

func Methods() {
	file{}.write(&kinds.Config{})
	file{}.append(&kinds.Config{})
}

// Session has fields that only code can set.
type Session struct {
	Conn    net.Conn
	Ctx     context.Context
	Err     error
	Cancel  context.CancelFunc
	Waiters []chan int
}

type Task struct{ Err error }

type Step struct{ Err error }

type Copy struct{ Err error }

type Shown struct{ Err error }

type Filled struct{ Err error }

type Parsed struct{ Err error }

type Code struct{ N int }

func (Code) Error() string { return "code" }

type quiet struct{ n int }

func (quiet) Error() string { return "quiet" }

type Muted struct{ Err error }

func Stores(c, d *Copy, s *Shown, m *Muted, f *Filled) {
	c.Err = d.Err
	s.Err = Code{}
	m.Err = quiet{}
	errors.As(io.EOF, &f.Err)
}

var stores struct {
	copied Copy
	shown  Shown
	muted  Muted
	filled Filled
}

func Witnesses() {
	json.Marshal(stores.copied)
	json.Marshal(stores.shown)
	json.Marshal(stores.muted)  // reported
	json.Marshal(stores.filled) // reported
}

func fail(t *Task)     { t.Err = io.EOF }
func failStep(s *Step) { s.Err = io.EOF }

func Decoded(data []byte) {
	var t Task
	json.Unmarshal(data, &t)
	json.Marshal(t)
}

func DecodedAndSet(data []byte) {
	var all []*Task
	json.Unmarshal(data, &all)
	all[len(data)].Err = io.EOF
	json.Marshal(all) // reported
}

func DecodedAndHandedOn(data []byte) {
	var all []*Step
	json.Unmarshal(data, &all)
	defer failStep(nil)
	json.Marshal(all) // reported
}

func DecodedAndCleared(data []byte, other *Task) {
	var t Task
	json.Unmarshal(data, &t)
	other.Err = nil
	json.Marshal(t)
}

func DecodedOverAValue(data []byte, err error) {
	t := Task{Err: err}
	json.Unmarshal(data, &t)
	json.Marshal(t) // reported
}

func DecodedPointer(data []byte) {
	var c kinds.Config
	json.Unmarshal(data, &c)
	json.Marshal(c) // reported
}

func Local(load func(any)) {
	type state struct{ Conn net.Conn }
	var states map[string]state
	load(&states)
	json.Marshal(states)
	var unnamed map[string]struct{ Conn net.Conn }
	load(&unnamed)
	json.Marshal(unnamed) // reported
}

func onlyLoud(level int, name string, v kinds.Job) {
	if level == 2 {
		json.Marshal(v)
	}
}

func onlyNamed(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func onlyByValue(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func OnlyExported(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func onlyWith(w io.Writer, p *kinds.Plain, v kinds.Job, more ...int) {
	if w != nil && p.Name == "job" && more != nil {
		json.Marshal(v) // reported
	}
}

type leveled interface{ at(int, kinds.Job) }

func (file) at(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v) // reported
	}
}

func (f *Journal) only(level int, v kinds.Job) {
	if level == 2 && f != nil {
		json.Marshal(v)
	}
}

func at(level int, v kinds.Job) {
	if level == 2 {
		json.Marshal(v)
	}
}

func Levels(level int) func(int, kinds.Job) {
	onlyLoud(1, "", kinds.Job{})
	onlyNamed(level, kinds.Job{})
	onlyByValue(1, kinds.Job{})
	OnlyExported(1, kinds.Job{})
	onlyWith(nil, nil, kinds.Job{})
	file{}.at(1, kinds.Job{})
	new(Journal).only(1, kinds.Job{})
	at(1, kinds.Job{})
	return onlyByValue
}

type Builder struct {
	config kinds.Config
}

func (b *Builder) WithHooks() *Builder { b.config.Hooks = new(kinds.Hooks); return b }
func (b *Builder) Name() string        { return b.config.Name }
func (b *Builder) Build() kinds.Config { return b.config }

type Open struct{ Config kinds.Config }

func Portable(c *kinds.Config) bool { return c.Hooks == nil }

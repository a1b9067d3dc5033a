// Package routes hands values to an encoder in the ways that services do.
package routes

import (
	"context"
	"encoding/json"

	"services/kit"
)

type Job struct{ Done chan int }

func (Job) Kind() string { return "job" }

type Saver interface{ Save(Job) error }

type Counter interface{ Count(Job) int }

func keep(Saver)    {}
func tally(Counter) {}

func GenericBehindPlain() {
	keep(new(kit.Table[Job])) // want `fails on Job.Done`
	tally(new(kit.Table[Job]))
}

func Options() {
	kit.Call(kit.Meta(Job{})) // want `fails on kit.settings.meta.\(Job\).Done`
	kit.Call(kit.Note(Job{}))
}

func Lazy() {
	kit.Default().Publish(Job{}) // want `fails on Job.Done`
}

type Cache interface{ Remember(func() any) }

type Catalog struct{ cache Cache }

func NewCatalog() *Catalog { return &Catalog{kit.Memo{}} }

func (c *Catalog) Load() {
	c.cache.Remember(func() any { return Job{} }) // want `fails on Job.Done`
	c.cache.Remember(func() any { return "text" })
}

func Typed() {
	r := kit.NewRouter()
	kit.Handle(r, "/job", func() Job { return Job{} }) // want `fails on Job.Done`
	kit.Handle(r, "/name", func() string { return "ada" })
	r.Serve("/job")
}

func Iterated() {
	kit.Stream(func(yield func(any) bool) { yield(Job{}) }) // want `fails on Job.Done`
	kit.Stream(func(yield func(any) bool) { yield("text") })
}

type Order struct{ kit.Root }

func Raised() {
	o := new(Order)
	o.Raise(Job{}) // want `fails on Job.Done`
	kit.Commit(o)
}

type busy struct{ job Job }

func (*busy) Error() string             { return "busy" }
func (b *busy) Details() map[string]any { return map[string]any{"job": b.job} }

type secretive struct{ job Job }

func (*secretive) Error() string { return "secretive" }
func (s *secretive) Cause() any  { return s.job }

func Start() error {
	return &busy{Job{}} // want `fails on .*Done`
}

func Stop() error { return &secretive{Job{}} }

func Annotated(ctx context.Context) {
	kit.Annotate(ctx, "job", Job{}) // want `fails on Job.Done`
}

func Listed() {
	dumped, counted := kit.NewBacklog(), kit.NewBacklog()
	dumped.Push(Job{}) // want `fails on Job.Done`
	counted.Push(Job{})
	dumped.Dump()
	counted.Len()
}

type Codec interface{ Encode(any) error }

func with(c Codec, do func(Codec, any) error, v any) { do(c, v) }

func MethodExpression(e *json.Encoder) {
	with(e, Codec.Encode, Job{}) // want `fails on Job.Done`
}

type Drafter interface{ Save(Job, bool) }

func preview(d Drafter) { d.Save(Job{}, false) }

type Result struct {
	Name string
	Err  error
}

func succeed(s interface{ Save(Result) error }) { s.Save(Result{Name: "ada"}) }

func DecidedByArguments() {
	preview(kit.Draft[Job]{})
	succeed(new(kit.Table[Result]))
}

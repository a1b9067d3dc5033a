// Package generics encodes values whose types are parameters.
package generics

import (
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"time"

	"constructs/kinds"
)

func Save[T any](v T) error { return json.NewEncoder(os.Stdout).Encode(v) }

type Page[T any] struct {
	items []T
	Items []T
}

func (p Page[T]) Save() error { return Save(p.Items) }

func (p Page[T]) SaveHidden() error { return Save(p.items[0]) }

func Keyed[K comparable, V any](m map[K]V, byName map[string]V, set map[K]bool) any {
	return struct {
		M      map[K]V
		ByName map[string]V
		Set    map[K]bool
	}{m, byName, set}
}

func Saver[T any]() func(T) error { return Save[T] }

func Plainly[T any]() func(kinds.Plain) error { return Save[kinds.Plain] }

func Encoding[T any]() func(any) ([]byte, error) { return json.Marshal }

func Twice[T any](v T) {
	apply := func(f func(T) error) { f(v) }
	apply(Saver[T]())
	func() func() { return func() { Save(v) } }()()
}

func Instances() {
	Save(kinds.Plain{})
	Save(kinds.Job{})                                    // reported
	Page[kinds.Job]{Items: []kinds.Job{{}}}.Save()       // reported
	Page[kinds.Job]{items: []kinds.Job{{}}}.SaveHidden() // reported
	save := Page[kinds.Job]{Items: []kinds.Job{{}}}.Save
	save()                          // reported
	Saver[kinds.Job]()(kinds.Job{}) // reported
	Plainly[kinds.Job]()(kinds.Plain{})
	Encoding[int]()(kinds.Job{})                            // reported
	Twice(kinds.Job{})                                      // reported
	json.Marshal(Keyed(map[int]kinds.Job{1: {}}, nil, nil)) // reported
}

type Repo[T any] struct{ w io.Writer }

func NewRepo[T any]() *Repo[T] { return &Repo[T]{} }

func (r *Repo[T]) Save(v T) error { return json.NewEncoder(r.w).Encode(v) }

func (r *Repo[T]) SaveIf(v T, really bool) error {
	if !really {
		return nil
	}
	return r.Save(v)
}

func (r *Repo[T]) SaveIfOpen(v []*T) error {
	if r.w == nil {
		return nil
	}
	return json.NewEncoder(r.w).Encode(v)
}

func (r *Repo[T]) SaveUnlessText(v T) error {
	if _, is := any(v).(string); is {
		return nil
	}
	return r.Save(v)
}

type CachedRepo[T any] struct{ *Repo[T] }

type (
	jobSaver     interface{ Save(kinds.Job) error }
	maybeSaver   interface{ SaveIf(kinds.Job, bool) error }
	openSaver    interface{ SaveIfOpen([]*kinds.Job) error }
	pickySaver   interface{ SaveUnlessText(kinds.Job) error }
	Store[T any] interface{ Save(T) error }
)

type App struct {
	jobs  jobSaver
	maybe maybeSaver
	open  openSaver
	picky pickySaver
}

func Wire(app *App) {
	app.jobs = NewRepo[kinds.Job]() // reported
	app.maybe = NewRepo[kinds.Job]()
	app.open = &Repo[kinds.Job]{w: os.Stdout} // reported
	app.picky = NewRepo[kinds.Job]()          // missed
}

func WireInLoop(apps []*App) {
	for _, app := range apps {
		app.jobs = &Repo[kinds.Job]{} // reported
		app.jobs = CachedRepo[kinds.Job]{}
	}
}

func StoreOf[T any]() Store[T] { return NewRepo[T]() }

type Service struct {
	jobs  Store[kinds.Job]
	times Store[time.Time]
	names Store[string]
}

func (s *Service) Run(now time.Time) {
	s.times.Save(now)
	s.names.Save("now")
	s.jobs.Save(kinds.Job{})
}

func Register[T any]() { gob.Register(new(T)) }

type Bus struct{ handlers map[reflect.Type][]func(any) }

func Subscribe[T any](b *Bus, handle func(any)) {
	b.handlers[reflect.TypeFor[T]()] = append(b.handlers[reflect.TypeFor[T]()], handle)
}

func SubscribeToList[T any](b *Bus, handle func(any)) {
	b.handlers[reflect.TypeFor[[]T]()] = append(b.handlers[reflect.TypeFor[[]T]()], handle)
}

func (b *Bus) Publish(event any) {
	for _, handle := range b.handlers[reflect.TypeOf(event)] {
		handle(event)
	}
}

func PublishTyped[T any](b *Bus, event T) { b.Publish(event) }

func record(v any) { json.Marshal(v) }

func Route(other any, flag bool) {
	b := &Bus{handlers: map[reflect.Type][]func(any){}}
	Subscribe[kinds.Plain](b, record)
	b.Publish(kinds.Job{})
	PublishTyped(b, kinds.Job{})
	var either any = kinds.Envelope{}
	if flag {
		either = kinds.Plain{}
	}
	b.Publish(either)
	if flag {
		other = kinds.Plain{}
	}
	b.Publish(other)
}

func RouteByInterface() {
	b := &Bus{handlers: map[reflect.Type][]func(any){}}
	Subscribe[fmt.Stringer](b, record)
	SubscribeToList[int](b, record)
	b.Publish(kinds.Plain{})
}

func Find[T interface {
	error
	Details() map[string]any
}](err error) {
	var found T
	if errors.As(err, &found) {
		json.Marshal(found.Details())
	}
}

func Labelled[T fmt.Stringer](v T, sink func(T)) {
	if v.String() != "" {
		json.Marshal(v)
		sink(v)
	}
}

type Holder[T fmt.Stringer] struct{ v T }

func (h *Holder[T]) Set(v T) { h.v = v }
func (h *Holder[T]) Dump()   { json.Marshal(h.v) }

func Load[T any](data []byte) (v T, err error) { return v, json.Unmarshal(data, &v) }

func Marshal[T json.Marshaler](v T) { json.Marshal([]T{v}) }

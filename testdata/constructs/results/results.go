// Package results returns values in interfaces, and writes them through parameters.
package results

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strconv"
	"strings"

	"constructs/kinds"
)

var ErrBusy = errors.New("busy")

type failure struct{ cause error }

func Validate(c *kinds.Config, given error, f *failure) error {
	switch {
	case c == nil:
		return given
	case c.Hooks != nil:
		return errors.New("not portable")
	case c.Name == "":
		return ErrBusy
	case c.Name == "?":
		if f := lookUp(); f.cause != nil {
			return f.cause
		}
	case c.Name == "!" && given != nil:
		return given
	}
	return os.Remove(c.Name)
}

func lookUp() *failure { return cache[os.Getenv("KEY")] }

var cache = map[string]*failure{}

func Name(c *kinds.Config) any {
	if c.Hooks != nil {
		if name := strings.TrimSpace(c.Name); name != "" {
			return name
		}
	}
	return nil
}

func Found(name string) (any, bool) {
	if name == "" {
		return kinds.Job{}, false
	}
	return 1, true
}

func Counted() (any, int) { return kinds.Job{}, 0 }

func Signals() {
	found, _ := Found(os.Args[0])
	json.Marshal(found)
	counted, _ := Counted()
	json.Marshal(counted) // reported
}

func Normalize(v any) any {
	if reflect.ValueOf(v).CanInt() {
		return kinds.Job{}
	}
	return kinds.Plain{}
}

func ByName(v any, name string, e *kinds.Envelope) any {
	if strings.HasPrefix(name, "job") {
		return kinds.Job{}
	}
	return kinds.Plain{}
}

func ByBody(e kinds.Envelope, _ any) any {
	if reflect.ValueOf(e.Body).CanInt() {
		return kinds.Job{}
	}
	return kinds.Plain{}
}

func Widen(v any) any {
	switch v.(type) {
	case int8:
		return int16(0)
	case int16:
		return int32(0)
	case int32:
		return int64(0)
	case float32:
		return float64(0)
	}
	return kinds.Plain{}
}

func Numbered(n int) any {
	switch n {
	case 1:
		return int16(0)
	case 2:
		return int32(0)
	case 3:
		return int64(0)
	case 4:
		return float64(0)
	}
	return kinds.Plain{}
}

func Unless(v any) any {
	if reflect.ValueOf(v).CanInt() {
		return nil
	}
	return v
}

func UnlessSecret(e kinds.Envelope, secret func(any) bool) (kinds.Envelope, []any) {
	if secret(e) {
		return kinds.Envelope{}, nil
	}
	return e, []any{e.Kind}
}

func AsAny(err error, ctx context.Context, r io.Reader) []any { return []any{err, ctx, r} }

func Boxed[T any](v T) any { return v }

func Errors(err error, r io.Reader) {
	json.Marshal(Boxed(err)) // reported
	json.Marshal(Boxed[error](&os.PathError{}))
	json.Marshal(Boxed(r))
	json.Marshal(Boxed[error](nil))
}

func Fill(e *kinds.Envelope, m map[string]any, all []any, names []string, v any) {
	e.Body, m["v"], all[0], names[0] = v, v, v, "v"
}

func FillEach(all []*kinds.Envelope, v any) {
	for _, e := range all {
		e.Body = v
	}
}

func FillAsserted(target, v any) {
	if e, ok := target.(*kinds.Envelope); ok {
		e.Body = v
	}
}

func FillAfterEscape(m map[string]any, e *kinds.Envelope, touch func(any)) {
	touch(m)
	touch(e)
	m["job"] = kinds.Job{}
	e.Kind = "job"
}

func FillBeforeEscape(m map[string]any, touch func(any)) {
	m["job"] = kinds.Job{}
	touch(m)
}

func Delegate(m map[string]any) { fillIn(m) }

func fillIn(m map[string]any) { m["job"] = kinds.Job{} }

func Writes(touch func(any)) {
	var e kinds.Envelope
	Fill(&e, map[string]any{}, make([]any, 1), os.Args, kinds.Job{})
	json.Marshal(e) // reported
	m := map[string]any{}
	Delegate(m)
	json.Marshal(m) // reported
}

func touchThenEncode(v any, touch func(any)) {
	touch(v)
	json.Marshal(v)
}

func touchedTwice(v any, touch func(any)) { touchThenEncode(v, func(any) {}) }

func touchedSometimes(v, w any, touch func(any), flag bool) {
	touch(v)
	if flag {
		v = w
	}
	json.Marshal([]any{v})
}

type Base struct{ Done chan int }

type Derived struct {
	*Base
	Other *Base
	*kinds.Plain
}

func Escapes(touch func(any)) {
	touchThenEncode(map[string]any{"job": kinds.Job{}}, touch)
	touchThenEncode(&Derived{Base: &Base{}, Other: &Base{}}, touch) // reported
	touchThenEncode(&Derived{Other: &Base{}}, touch)
	touchThenEncode(&Derived{Plain: nil}, touch)
	touchThenEncode(Derived{}, touch)
	touchThenEncode(&[]any{kinds.Job{}}, touch)
	touchedTwice(kinds.Job{}, touch) // reported
}

func OneWayEscapes(touch func(any), flag bool) {
	var kept, made *kinds.Envelope
	if flag {
		made = &kinds.Envelope{Body: kinds.Job{}}
		touch(made)
	} else {
		kept = &kinds.Envelope{Body: kinds.Job{}}
		touch(kept)
	}
	json.Marshal(made)
	json.Marshal(kept)
}

var latest kinds.Envelope

func Latest() any { return latest.Body }

func Parse(text string) (any, error) {
	var v any
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		return nil, err
	}
	return v, nil
}

func ParseAndTouch(text string, touch func(any)) any {
	var v any
	json.Unmarshal([]byte(text), &v)
	touch(v)
	return v
}

func Count(text string) (int, *kinds.Plain, error) {
	n, err := strconv.Atoi(text)
	return n, plain(), err
}

func plain() *kinds.Plain { return &kinds.Plain{} }

func Configured() (kinds.Envelope, []*kinds.Config) {
	return kinds.Envelope{Body: plain()}, []*kinds.Config{config()}
}

func config() *kinds.Config { return &kinds.Config{Hooks: new(kinds.Hooks)} }

func first() error  { return second() }
func second() error { return third() }
func third() error  { return fourth() }
func fourth() error { return fifth() }
func fifth() error  { return sixth() }
func sixth() error  { return fmt.Errorf("deep") }

func Deep() { json.Marshal([]any{first()}) } // reported

type Loader interface {
	Load() any
	Pair() (any, any)
	Events() []fmt.Stringer
	Rows() []kinds.Envelope
}

type jobs struct{}

func (jobs) Load() any              { return kinds.Job{} }
func (jobs) Pair() (any, any)       { return 1, kinds.Job{} }
func (jobs) Events() []fmt.Stringer { return nil }
func (jobs) Rows() []kinds.Envelope { return nil }

type boxes[T any] struct {
	jobs
	v T
}

func (b boxes[T]) Load() any { return b.v }

var sources []func() any

func dump(l Loader) {
	json.Marshal(l.Load())
	json.Marshal(l.Events())
	json.Marshal(l.Rows())
}

func dumpSecond(l Loader) {
	_, second := l.Pair()
	json.Marshal(second)
}

func dumpFirstOf(all []Loader) { json.Marshal(all[0].Load()) }

func dumpOfAny[T any](v T) { dump(boxes[T]{v: v}) }

func Loaders(l Loader, flag bool) {
	dump(jobs{})       // reported
	dumpSecond(jobs{}) // reported
	if flag {
		l = jobs{}
	}
	json.Marshal(l.Load()) // reported
	pick := func() any { return 1 }
	if flag {
		pick = sources[0]
	}
	json.Marshal(pick())
}

type Result interface{ isResult() }

type Done struct{ Wait chan int }

type Many[T any] struct{ Wait chan T }

func (*Done) isResult()    {}
func (*Many[T]) isResult() {}

var handlers = map[string]func() Result{}

func handle() Result { return handlers[os.Args[0]]() }

func Variants(run func() Result, byName map[string]func() Result) {
	json.Marshal(handle()) // reported
}

type shape interface {
	describe() any
	area() int
	Size() any
}

type (
	square struct{}
	circle struct{}
	framed struct{ square }
	line   struct{}
)

func (square) describe() any { return kinds.Job{} }
func (square) area() int     { return 1 }
func (square) Size() any     { return kinds.Job{} }
func (circle) describe() any { return 1 }
func (circle) area() int     { return 1 }
func (circle) Size() any     { return 1 }
func (line) describe() any   { return Base{} }

func show(describe func() any) { json.Marshal(describe()) }

func measure(area func() int) { json.Marshal([]any{area()}) }

func Shapes(byName map[string]shape) {
	s := byName[os.Args[0]]
	show(s.describe) // reported
	show(s.Size)
	measure(s.area)
	var known shape = circle{}
	show(known.describe)
	show(circle{}.describe)
}

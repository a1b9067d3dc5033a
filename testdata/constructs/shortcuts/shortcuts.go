// Package shortcuts has calls that can be settled from their syntax, each beside one that cannot.
package shortcuts

import (
	"encoding/json"
	"log/slog"

	"constructs/kinds"
)

func each(first any, rest ...any) {
	json.Marshal(first)
	for _, v := range rest {
		json.Marshal(v)
	}
}

func listed(all ...any) { json.Marshal(all) }

func ofLists(all ...[]any) {
	for _, list := range all {
		for _, v := range list {
			json.Marshal(v)
		}
	}
}

func onlyFirst(first any, rest ...int) { json.Marshal(first) }

func two(a, b any) { json.Marshal(b) }

func three(a, b, c any) { json.Marshal(a) }

func pair() (any, any)        { return 1, 2 }
func triple() (any, any, any) { return 1, 2, 3 }

func later(v any) func(any) {
	json.Marshal(v)
	return func(v any) { json.Marshal(v) }
}

func encoder() func(any) { return func(v any) { json.Marshal(v) } }

type A struct{ B *B }
type B struct{ C *C }
type C struct{ D *D }
type D struct{ E *E }
type E struct{ F *F }
type F struct{ G *G }
type G struct{ body any }

func far(v any, a *A) {
	json.Marshal(v)
	json.Marshal(a.B.C.D.E.F.G.body)
}

func onlyFar(a *A, v any) { json.Marshal(a.B.C.D.E.F.G.body) }

func Variadic()                       { each(1, 2, 3) }
func Whole()                          { listed(1, 2) }
func Nested()                         { ofLists([]any{1}) }
func BeforeTheList()                  { onlyFirst(1, 2) }
func Spread()                         { two(pair()) }
func SpreadFurther()                  { three(triple()) }
func Yielding()                       { later(1)(kinds.Job{}) }  // reported
func OnlyYielding()                   { encoder()(kinds.Job{}) } // reported
func Far()                            { far(1, nil) }
func Farther(v any)                   { onlyFar(nil, v) }
func Logged()                         { slog.Info("plain", "value", kinds.Plain{}) }
func LoggedContent()                  { slog.Info("job", "value", kinds.Envelope{Body: kinds.Job{}}) }
func LoggedArgument(e kinds.Envelope) { slog.Info("envelope", "value", e) }
func Nil()                            { json.Marshal(nil) }

func Parsed(data []byte) (v any) {
	var parsed any
	json.Unmarshal(data, &parsed)
	return nil
}

func ParsedMap(data []byte) {
	var parsed map[string]any
	json.Unmarshal(data, &parsed)
}

type Printed struct{ N int }

func (p Printed) String() string { return text(p) }

func (Printed) Size() int

func text(p Printed) string {
	data, _ := json.Marshal(p)
	return string(data)
}

type Tree struct{ N int }

func (t *Tree) UnmarshalJSON(data []byte) error {
	for _, part := range [][]byte{nil} {
		child := new(Tree)
		json.Unmarshal(part, child)
		t.N += child.N
	}
	return nil
}

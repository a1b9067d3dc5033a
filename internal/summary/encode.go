package summary

import (
	"encoding/json"
	"go/types"

	"github.com/serialvet/serialvet/internal/snapshot"
	"github.com/serialvet/serialvet/internal/value"
)

// maxNested bounds the funcs and methods whose summaries travel inside one fact.
const maxNested = 24

// Encode returns a summary as the text of a fact. ignored and method supply what
// travels with a type: its directives, and the summaries of those methods that encode.
func Encode(s *Summary, ignored func(types.Object) bool, method func(*types.Func) *Summary) string {
	e := encoder{syms: map[*value.Sym]int{}, values: map[*value.Value]int{}, summaries: map[*Summary]int{}}
	e.types = snapshot.Writer{Ignored: ignored, Summary: func(fn *types.Func) int { return e.nested(method(fn)) }}
	e.summary(s, true)
	e.Types = e.types.Table
	return marshal(e.document)
}

func marshal[T document | Program](v T) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err) // these types hold only strings and numbers
	}
	return string(text)
}

type encoder struct {
	document
	types     snapshot.Writer
	syms      map[*value.Sym]int
	values    map[*value.Value]int
	summaries map[*Summary]int
}

func (e *encoder) nested(s *Summary) int {
	if !s.Encodes() || e.summaries[s] == 0 && len(e.Summaries) > maxNested {
		return 0
	}
	return e.summary(s, false)
}

func (e *encoder) summary(s *Summary, whole bool) int {
	if e.summaries[s] != 0 {
		return e.summaries[s]
	}
	e.Summaries = append(e.Summaries, wireSummary{})
	ref := len(e.Summaries)
	e.summaries[s] = ref
	w := wireSummary{
		TypeParams: each(s.TypeParams, func(p *types.TypeParam) snapshot.Ref { return e.types.Add(p) }),
		Holes: each(s.Holes, func(h Hole) wireHole {
			return wireHole{h.Target, e.sym(h.In), h.TypeParam, h.Whole, h.Zero, h.Escaped, h.Dry, e.when(h.When), h.Route}
		}),
		Calls: each(s.Calls, func(c Call) wireCall {
			return wireCall{c.Method, e.sym(c.Callee), each(c.Args, e.held), e.when(c.When), c.Hops}
		}),
		Escapes: each(s.Escapes, e.sym),
	}
	for _, write := range s.Writes {
		if whole {
			w.Writes = append(w.Writes, [2]int{e.sym(write.Through), e.value(write.Value)})
		} else {
			w.Escapes = append(w.Escapes, e.sym(write.Through))
		}
	}
	if whole {
		w.Results = each(s.Results, e.value)
		w.Stores = each(s.Stores, func(s Store) wirePart { return wirePart{Text: s.Field, Value: e.value(s.Value)} })
	}
	e.Summaries[ref-1] = w
	return ref
}

func (e *encoder) sym(s *value.Sym) int {
	if s == nil || e.syms[s] != 0 {
		return e.syms[s]
	}
	w := wireSym{Kind: uint8(s.Root.Kind), N: s.Root.N}
	if s.Parent != nil {
		w = wireSym{e.sym(s.Parent), uint8(s.Step.Kind), s.Step.N, s.Step.Text}
	}
	e.Syms = append(e.Syms, w)
	e.syms[s] = len(e.Syms)
	return len(e.Syms)
}

func (e *encoder) when(w value.When) []wireCond {
	return each(w, func(c value.Cond) wireCond { return wireCond{e.sym(c.Sym), c.In, c.Not} })
}

func (e *encoder) held(h value.Held) wireAlt {
	return wireAlt{Type: e.types.Add(h.Type), Ref: e.value(h.Value), When: e.when(h.When)}
}

func (e *encoder) value(v *value.Value) int {
	if e.values[v] != 0 {
		return e.values[v]
	}
	w := wireValue{
		Unknown: v.Unknown, Set: v.Set, Given: v.Given,
		Consts: each(v.Consts, func(c value.Const) wireAlt { return wireAlt{Text: c.Text, When: e.when(c.When)} }),
		From: each(v.From, func(in value.Input) wireAlt {
			return wireAlt{Ref: e.sym(in.Sym), Escaped: in.Escaped, When: e.when(in.When)}
		}),
		Holds: each(v.Holds, e.held),
		Funcs: each(v.Funcs, func(fn value.Func) wireAlt {
			w := wireAlt{Text: fn.Code.String(), Ref: e.nested(fn.Code.(*Function).Load()), When: e.when(fn.When)}
			if w.Ref != 0 {
				w.Bound = each(fn.Bound, e.held)
			}
			return w
		}),
		Parts: each(v.Parts, func(p value.Part) wirePart { return wirePart{p.Step.Kind, p.Step.N, p.Step.Text, e.value(p.Value)} }),
	}
	e.Values = append(e.Values, w)
	e.values[v] = len(e.Values)
	return len(e.Values)
}

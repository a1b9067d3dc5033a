package summary

import (
	"cmp"
	"encoding/json"
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An Encoder writes facts. Its funcs supply what travels with a type: its directives, and the summaries of its methods.
type Encoder struct {
	// MayFail says whether an encoder may object to a type.
	MayFail func(types.Type) bool
	Ignored func(types.Object) bool
	Notes   func(types.Object) []Note  // of a type or a field
	Method  func(*types.Func) *Summary // nil unless importers need it of a type that they cannot name
	// Home and Sparing are as in a snapshot.Writer.
	Home    *types.Package
	Sparing bool
	// Log is told where a fact has no room for something.
	Log *bound.Log
}

// Encode returns a summary as the text of a fact.
func (how Encoder) Encode(s *Summary) string {
	e := how.start()
	e.summary(s)
	return e.text()
}

// EncodeRecords returns some records without their headers as one text, in which they share their types.
func (how Encoder) EncodeRecords(records []*Record) string {
	e := how.start()
	for _, r := range records {
		e.types.StartValue()
		e.before = len(e.Summaries)
		e.Records = append(e.Records, wireRecord{e.summary(cmp.Or(r.Use, new(Summary))), e.held(r.Content)})
		if r.Content.Type != nil {
			e.types.Add(shape.Core(r.Content.Type)) // a snapshot leaves out what a channel carries
		}
	}
	return e.text()
}

func (how Encoder) start() *encoder {
	e := &encoder{syms: map[*value.Sym]int{}, values: map[*value.Value]int{}, summaries: map[*Summary]int{}}
	e.types = snapshot.Writer{MayFail: how.MayFail, Ignored: how.Ignored, Log: how.Log, Home: how.Home, Sparing: how.Sparing}
	e.types.Notes = func(obj types.Object) string {
		if notes := how.Notes(obj); len(notes) > 0 {
			return marshal(notes)
		}
		return ""
	}
	e.types.Summary = func(fn *types.Func) int {
		if method := how.Method(fn); method != nil {
			return e.nested(method)
		}
		return 0
	}
	return e
}

func (e *encoder) text() string {
	var text strings.Builder
	writeTable(&text, e.types.Table)
	writeTable(&text, e.Syms)
	writeTable(&text, e.Values)
	writeTable(&text, e.Summaries)
	writeTable(&text, e.Records)
	return text.String()
}

func marshal[T wireProgram | []Note](v T) string {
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
	before    int // the summaries of earlier records
}

func (e *encoder) nested(s *Summary) int {
	if s == nil || e.summaries[s] != 0 {
		return e.summaries[s]
	}
	if s.Acts() && e.types.Log.Past(bound.Summaries, len(e.Summaries)-e.before) {
		return 0
	}
	return e.summary(s)
}

func (e *encoder) summary(s *Summary) int {
	if e.summaries[s] != 0 {
		return e.summaries[s]
	}
	e.Summaries = append(e.Summaries, wireSummary{})
	ref := len(e.Summaries)
	e.summaries[s] = ref
	w := wireSummary{
		TypeParams: each(s.TypeParams, func(p *types.TypeParam) snapshot.Ref { return e.types.Add(p) }),
		Holes: each(s.Holes, func(h Hole) wireHole {
			return wireHole{h.Target, e.sym(h.In), h.TypeParam, h.Scope, h.Zero, h.Escaped, h.Discarded, h.Exposed, h.Later, e.when(h.When), h.Route, e.types.Add(h.Reply)}
		}),
		Calls: each(s.Calls, func(c Call) wireCall {
			return wireCall{c.Method, e.sym(c.Callee), each(c.Args, e.held), e.when(c.When), c.Route, c.Hops, c.Logs}
		}),
		Stores: each(s.Stores, func(s Store) wireStore {
			at := each(s.At, func(step value.Step) wirePart { return wirePart{Kind: step.Kind, N: step.N, Text: step.Text} })
			return wireStore{s.Slot, e.value(s.Owner), at, e.value(s.Value), s.Adds, s.Picked, s.Data, s.Collected}
		}),
		Updates:  each(s.Updates, func(u Update) wireUpdate { return wireUpdate{u.Method, e.sym(u.Funcs), e.held(u.Before)} }),
		Results:  each(s.Results, e.value),
		Writes:   each(s.Writes, func(w Write) [2]int { return [2]int{e.sym(w.Through), e.value(w.Value)} }),
		Escapes:  each(s.Escapes, e.sym),
		Returns:  e.when(s.Returns),
		Forwards: s.Forwards,
		Cut:      s.Cut,
	}
	e.Summaries[ref-1] = w
	return ref
}

func (e *encoder) sym(s *value.Sym) int {
	if s == nil || e.syms[s] != 0 {
		return e.syms[s]
	}
	w := wireSym{Kind: uint8(s.Root.Kind), N: s.Root.N, Path: s.Root.Path}
	if s.Parent != nil {
		w = wireSym{Parent: e.sym(s.Parent), Kind: uint8(s.Step.Kind), N: s.Step.N, Text: s.Step.Text}
	}
	e.Syms = append(e.Syms, w)
	e.syms[s] = len(e.Syms)
	return len(e.Syms)
}

func (e *encoder) when(w value.When) []wireCond {
	return each(w, func(c *value.Cond) wireCond { return wireCond{e.sym(c.Sym), c.In, c.Not} })
}

func (e *encoder) held(h value.Held) wireAlt {
	return wireAlt{Type: e.types.Add(h.Type), Ref: e.value(h.Value), When: e.when(h.When), Checked: h.Checked}
}

func (e *encoder) value(v *value.Value) int {
	if v == nil || e.values[v] != 0 {
		return e.values[v]
	}
	w := wireValue{
		Unknown: v.Unknown, Set: v.Set, Given: v.Given, Instance: v.Instance,
		Consts: each(v.Consts, func(c value.Const) wireAlt { return wireAlt{Text: c.Text, When: e.when(c.When)} }),
		From: each(v.From, func(in value.Input) wireAlt {
			return wireAlt{Ref: e.sym(in.Sym), Escaped: in.Escaped, When: e.when(in.When)}
		}),
		Holds: each(v.Holds, e.held),
		Funcs: each(v.Funcs, func(fn value.Func) wireAlt {
			w := wireAlt{Text: fn.Code.String(), Ref: e.nested(CodeOf(fn).Load()), When: e.when(fn.When)}
			if w.Ref != 0 {
				w.Bound, w.TypeArgs = each(fn.Bound, e.held), each(CodeOf(fn).TypeArgs, e.types.Add)
			}
			return w
		}),
		Parts: each(v.Parts, func(p value.Part) wirePart { return wirePart{p.Step.Kind, p.Step.N, p.Step.Text, e.value(p.Value)} }),
	}
	e.Values = append(e.Values, w)
	e.values[v] = len(e.Values)
	return len(e.Values)
}

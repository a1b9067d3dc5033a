package summary

import (
	"cmp"
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/wire"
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
	e.summaryRef(s)
	return e.text()
}

// EncodeRecords returns some records without their headers as one text, in which they share their types.
func (how Encoder) EncodeRecords(records []*Record) string {
	e := how.start()
	for _, r := range records {
		e.types.StartValue()
		e.before = len(e.summaryRows)
		e.recordRows.add(func(w *wire.Writer) {
			w.Number(e.summaryRef(cmp.Or(r.Use, new(Summary))))
			e.held(w, r.Content)
		})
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
		var w wire.Writer
		if notes := how.Notes(obj); len(notes) > 0 {
			wire.WriteList(&w, notes, WriteNote)
		}
		return w.String()
	}
	e.types.Summary = func(fn *types.Func) int { return e.nestedRef(how.Method(fn)) }
	return e
}

// An encoder writes one document. A reader has a method for each part that it writes.
type encoder struct {
	document
	types     snapshot.Writer
	syms      map[*value.Sym]int
	values    map[*value.Value]int
	summaries map[*Summary]int
	before    int // the summaries of earlier records
}

func (e *encoder) text() string {
	var row wire.Writer
	for _, t := range e.types.Table {
		row.Reset()
		snapshot.WriteType(&row, t)
		e.typeRows = append(e.typeRows, row.String())
	}
	return e.document.text()
}

// nestedRef is summaryRef for the summary of a func or a method, which may be nil, or find no room.
func (e *encoder) nestedRef(s *Summary) int {
	if s == nil || e.summaries[s] != 0 {
		return e.summaries[s]
	}
	if s.Acts() && e.types.Log.Past(bound.Summaries, len(e.summaryRows)-e.before) {
		return 0
	}
	return e.summaryRef(s)
}

func (e *encoder) summaryRef(s *Summary) int {
	if e.summaries[s] == 0 {
		e.summaryRows = append(e.summaryRows, "") // it may lead to itself, so it needs its number first
		e.summaries[s] = len(e.summaryRows)
		var w wire.Writer
		e.summary(&w, s)
		e.summaryRows[e.summaries[s]-1] = w.String()
	}
	return e.summaries[s]
}

func (e *encoder) summary(w *wire.Writer, s *Summary) {
	wire.WriteList(w, s.TypeParams, func(w *wire.Writer, p *types.TypeParam) { e.typ(w, p) })
	wire.WriteList(w, s.Holes, e.hole)
	wire.WriteList(w, s.Calls, e.call)
	wire.WriteList(w, s.Stores, e.store)
	wire.WriteList(w, s.Updates, e.update)
	wire.WriteList(w, s.Results, e.value)
	wire.WriteList(w, s.Writes, func(w *wire.Writer, write Write) {
		e.sym(w, write.Through)
		e.value(w, write.Value)
	})
	wire.WriteList(w, s.Escapes, e.sym)
	e.when(w, s.Returns)
	w.Text(s.Cut)
	w.Flags(s.Forwards)
}

func (e *encoder) hole(w *wire.Writer, h Hole) {
	writeTarget(w, h.Target)
	e.sym(w, h.In)
	w.Number(h.TypeParam)
	w.Number(int(h.Scope))
	e.when(w, h.When)
	wire.WriteList(w, h.Route, (*wire.Writer).Text)
	e.typ(w, h.Reply)
	w.Flags(h.Zero, h.Escaped, h.Discarded, h.Exposed, h.Later)
}

func (e *encoder) call(w *wire.Writer, c Call) {
	writeMethod(w, c.Method)
	e.sym(w, c.Callee)
	wire.WriteList(w, c.Args, e.held)
	e.when(w, c.When)
	wire.WriteList(w, c.Route, (*wire.Writer).Text)
	w.Number(c.Hops)
	w.Flags(c.Logs)
}

func (e *encoder) store(w *wire.Writer, s Store) {
	slotpath.Write(w, s.Slot)
	e.value(w, s.Owner)
	wire.WriteList(w, s.At, writeStep)
	e.value(w, s.Value)
	w.Flags(s.Adds, s.Picked, s.Data, s.Collected)
}

func (e *encoder) update(w *wire.Writer, u Update) {
	writeMethod(w, u.Method)
	e.sym(w, u.Funcs)
	e.held(w, u.Before)
}

func (e *encoder) typ(w *wire.Writer, t types.Type) { w.Number(int(e.types.Add(t))) }

func (e *encoder) sym(w *wire.Writer, s *value.Sym) {
	if s != nil && e.syms[s] == 0 {
		e.syms[s] = e.symRows.add(func(w *wire.Writer) {
			e.sym(w, s.Parent)
			if s.Parent != nil {
				writeStep(w, s.Step)
				return
			}
			w.Number(int(s.Root.Kind))
			w.Number(s.Root.N)
			slotpath.Write(w, s.Root.Path)
		})
	}
	w.Number(e.syms[s])
}

func (e *encoder) when(w *wire.Writer, when value.When) {
	wire.WriteList(w, when, func(w *wire.Writer, c *value.Cond) {
		e.sym(w, c.Sym)
		wire.WriteList(w, c.In, writeTest)
		wire.WriteList(w, c.Not, writeTest)
	})
}

func (e *encoder) held(w *wire.Writer, h value.Held) {
	e.typ(w, h.Type)
	e.value(w, h.Value)
	e.when(w, h.When)
	w.Flags(h.Checked)
}

func (e *encoder) value(w *wire.Writer, v *value.Value) {
	if v != nil && e.values[v] == 0 {
		e.values[v] = e.valueRows.add(func(w *wire.Writer) { e.valueRow(w, v) })
	}
	w.Number(e.values[v])
}

func (e *encoder) valueRow(w *wire.Writer, v *value.Value) {
	w.Number(int(v.Unknown))
	slotpath.Write(w, v.Instance)
	wire.WriteList(w, v.Consts, func(w *wire.Writer, c value.Const) {
		w.Text(c.Text)
		e.when(w, c.When)
	})
	wire.WriteList(w, v.From, e.input)
	wire.WriteList(w, v.Holds, e.held)
	wire.WriteList(w, v.Funcs, e.function)
	wire.WriteList(w, v.Parts, func(w *wire.Writer, p value.Part) {
		writeStep(w, p.Step)
		e.value(w, p.Value)
	})
	w.Flags(v.Set, v.Given)
}

func (e *encoder) input(w *wire.Writer, in value.Input) {
	e.sym(w, in.Sym)
	e.when(w, in.When)
	w.Flags(in.Escaped)
}

func (e *encoder) function(w *wire.Writer, fn value.Func) {
	ref := e.nestedRef(CodeOf(fn).Load())
	w.Text(fn.Code.String())
	w.Number(ref)
	e.when(w, fn.When)
	if ref != 0 {
		wire.WriteList(w, fn.Bound, e.held)
		wire.WriteList(w, CodeOf(fn).TypeArgs, e.typ)
	}
}

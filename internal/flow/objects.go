package flow

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/sink"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// An object is what the sink table, the directives and the facts say of a function, variable, field or type.
type object struct {
	fact     summary.ObjectFact
	rows     []sink.Row
	declared []directive.Declared
	switches []sink.Switch

	read    bool
	summary *summary.Summary
}

var unknownObject = &object{read: true}

func (p *Package) object(obj types.Object) *object {
	if o := p.objects[obj]; o != nil {
		return o
	}
	listed := p.sinks.Of(obj.Pkg())
	found := object{rows: listed.Rows[obj], switches: listed.Switches[obj], declared: p.options.Directives.Sinks[obj]}
	o := unknownObject
	if p.importFact(obj, &found.fact) || len(found.rows)+len(found.switches)+len(found.declared) > 0 {
		o = new(found)
	}
	p.objects[obj] = o
	return o
}

func (p *Package) importFact(obj types.Object, fact *summary.ObjectFact) bool {
	return obj.Pkg() != nil && obj.Pkg() != p.pass.Pkg && p.pass.ImportObjectFact(obj, fact)
}

func (p *Package) ignored(obj types.Object) bool {
	if obj.Pkg() == p.pass.Pkg {
		return p.options.Directives.Ignored[obj]
	}
	return p.decoder.Ignored[obj] || !inStandard(obj) && p.object(obj).fact.Ignored
}

// stated returns the summary of an object that is not inferred here, or nil.
func (p *Package) stated(obj types.Object) *summary.Summary {
	if fn, ok := obj.(*types.Func); ok && p.decoder.Methods[fn] != nil {
		return p.decoder.Methods[fn]
	}
	o := p.object(obj)
	if o.read {
		return o.summary
	}
	switch o.read = true; {
	case len(o.declared) > 0:
		o.summary = declaredSummary(obj, o.declared)
	case len(o.rows) > 0:
		o.summary = listedSummary(obj, o.rows)
	case o.fact.Summary != "":
		o.summary = p.decoder.Decode(o.fact.Summary)
	}
	return o.summary
}

// summaryOf returns what is known of a function so far.
func (p *Package) summaryOf(fn types.Object) *summary.Summary {
	if s := p.stated(fn); s != nil {
		return s
	}
	if u := p.unitOf(fn); u != nil {
		return u.summary
	}
	return nil
}

// A statedSink builds the summary of a function that is declared to be a sink.
type statedSink struct {
	summary.Summary
	table    value.Table
	params   map[int]*value.Sym
	receiver int // 1 if there is one
}

func newStatedSink(obj types.Object) *statedSink {
	s := &statedSink{params: map[int]*value.Sym{}}
	if fn, ok := obj.(*types.Func); ok {
		if s.TypeParams = directive.TypeParams(fn.Signature()); fn.Signature().Recv() != nil {
			s.receiver = 1
		}
	}
	return s
}

func (s *statedSink) param(n int) *value.Sym {
	if s.params[n] == nil {
		s.params[n] = s.table.NewRoot(value.Root{Kind: value.Param, N: n}, nil)
	}
	return s.params[n]
}

func (s *statedSink) add(h summary.Hole, param int, elements bool) {
	h.In, h.Whole = s.param(s.receiver+param), true
	if c := codec.Lookup(h.Codec); c != nil && c.Decodes {
		s.Escapes = append(s.Escapes, h.In)
	}
	if elements {
		h.In = h.In.Child(value.Pointee).Child(value.AnyElem)
	}
	s.Holes = append(s.Holes, h)
}

func listedSummary(obj types.Object, rows []sink.Row) *summary.Summary {
	s := newStatedSink(obj)
	for _, row := range rows {
		if row.Part == sink.Nothing {
			continue
		}
		h := summary.Hole{
			Target:  summary.Target{Codec: row.Codec, Mode: row.Mode, Library: row.Scope(), Logger: row.Logger, Registers: row.Part == sink.Registered},
			Options: row.Options, Reflected: row.Part == sink.Reflected,
		}
		if row.Logger != "" && s.receiver == 1 {
			h.When = value.When{{Sym: s.param(0), Not: []value.Test{{Text: textLogger}}}}
		}
		s.add(h, row.Param, row.Part == sink.Elements)
	}
	if sig, ok := obj.Type().(*types.Signature); ok && len(s.Holes) == 0 {
		for i := range sig.Params().Len() {
			s.Escapes = append(s.Escapes, s.param(s.receiver+i))
		}
	}
	return &s.Summary
}

func declaredSummary(obj types.Object, declared []directive.Declared) *summary.Summary {
	s := newStatedSink(obj)
	sig := obj.Type().Underlying().(*types.Signature)
	for _, d := range declared {
		h := summary.Hole{Target: summary.Target{Codec: d.Codec.ID}}
		if d.IsType {
			h.TypeParam, h.Whole = d.Param+1, true
			s.Holes = append(s.Holes, h)
		} else {
			s.add(h, d.Param, sig.Variadic() && d.Param == sig.Params().Len()-1)
		}
	}
	return &s.Summary
}

// The constants that stand for a logger, or its handler, made in view. No Go constant is spelled so.
const (
	textLogger = "<text logger>"
	jsonLogger = "<JSON logger>"
)

// logsJSON reports whether loggers of a family, or of each of several, write JSON.
func (p *Package) logsJSON(families sink.Logger) bool {
	for family := range strings.FieldsSeq(string(families)) {
		if !slices.Contains(p.Program.JSONLogs, family) {
			return p.options.JSONLogs
		}
	}
	return true
}

// silenced reports whether the program has changed what a hole's library does.
func (p *Package) silenced(h summary.Hole) bool {
	return !sink.InForce(h.Library, p.Program.Silenced) || h.Variable != "" && slices.Contains(p.Program.Silenced, h.Variable)
}

// awake reports whether a hole leads to an encoder in this package, and not only in importers that set a log format.
func (p *Package) awake(h summary.Hole) bool { return p.logsJSON(h.Logger) }

// follows reports whether the values that reach a hole are checked here, be it only for main to decide on.
func (p *Package) follows(h summary.Hole) bool { return p.own || p.awake(h) }

// InForce reports whether the program, as far as it is in view, encodes what reaches a target.
func (p *Package) InForce(t summary.Target) bool {
	h := summary.Hole{Target: t}
	return p.awake(h) && !p.silenced(h)
}

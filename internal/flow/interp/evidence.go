package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/typename"
)

// askForEvidence leaves it to the callers to show whether a faulty part of a parameter is set:
//
//	func save(c *Config) { json.Marshal(c) } // fails only if some caller has set c.TLS
func (f *frame) askForEvidence(e *Encode, hole culprit.Hole, h summary.Hole) {
	if !hole.Bad || !f.pkg.Own || f.meeting || f.run.job.Decl.Test {
		return
	}
	if h.Scope != summary.Evidence {
		h.Origin = e.Site
	}
	h = below(h, hole, summary.Evidence)
	for _, in := range hole.Value.From {
		f.wantSym(in.Sym)
		f.wantPredicates(h.When)
		inView := f.isCaptured(in.Sym) || f.fn.Parent() == nil && f.pkg.Index.AllCallersInView(f.run.job.Decl.Object)
		if !in.Sym.FromCaller() || !inView && (!hole.NeedsWitness || !f.callersMaySet(in.Sym, hole.Type)) {
			continue
		}
		when, possible := in.When.And(h.When)
		in.When = when
		if possible && f.addHole(e, h, in) {
			if e.LeftToCallers == nil {
				e.LeftToCallers = map[*value.Sym]bool{}
			}
			e.LeftToCallers[in.Sym] = inView
		}
	}
}

// HasOptionalFault reports whether a common encoder takes some values of a struct type and not others.
func (p *Package) HasOptionalFault(t types.Type) bool {
	core := shape.Core(t)
	return shape.Is[*types.Struct](core) && !shape.IsStandard(core) && p.Walker.DependsOnValue(core, codec.Lookup(codec.JSON))
}

// callersMaySet reports whether a part is data that callers in other packages put together. An error that is itself a parameter
// is set by the store that puts it into the value, and what a struct keeps to itself is set by its methods.
func (f *frame) callersMaySet(s *value.Sym, t types.Type) bool {
	fn := f.run.job.Decl.Object
	if f.fn.Parent() != nil || !fn.Exported() || f.pkg.Index.Callers(fn).AsValue || types.IsInterface(t) && s.Field() == nil {
		return false
	}
	first := s.After(value.Field)
	return s.Top() != f.receiver() || first == nil || first.Field() == nil || first.Field().Exported()
}

// wantPredicates follows the calls whose results the conditions are on, since those may test the faulty part:
//
//	if result.OK() { json.Marshal(result) }
//	if profile.Validate() == nil { json.Marshal(profile) }
func (f *frame) wantPredicates(when value.When) {
	for _, c := range when {
		if c.Sym.Parent == nil && c.Sym.Type != nil && (shape.IsBasic(c.Sym.Type, types.IsBoolean) || shape.IsError(c.Sym.Type)) {
			f.wantSym(c.Sym)
		}
	}
}

// asksForOption reports whether a condition needs a field to be set that only functional options set, or that picks a dependency's format.
func (f *frame) asksForOption(c value.Cond) bool {
	field := c.Sym.Field()
	if field == nil || !c.NotNil() || field.Exported() {
		return false
	}
	picksFormat := !f.pkg.Own && c.Sym.Top() == f.receiver() && shape.IsBasic(field.Type(), types.IsInteger|types.IsString)
	return picksFormat || f.pkg.Index.OnlyOptionsSet(field)
}

// errorText is the step from an error to its text.
var errorText = value.Step{Kind: value.Returned, Text: "Error"}

// textIn returns the texts of errors that a call's string result contains, or value.None.
func (f *frame) textIn(c *call) *value.Value {
	common := c.instr.Common()
	callee, text := ssafn.Callee(common), value.None
	switch {
	case f.pkg.Models.Behavior(callee) == model.Prints:
		regs, _ := ssafn.Varargs(common.Args[len(common.Args)-1])
		for _, reg := range regs {
			if printed := ssafn.Unboxed(reg); shape.ImplementsError(printed.Type()) {
				text = value.Join(text, f.textOf(printed))
			} else {
				text = value.Join(text, textsOnly(f.get(printed)))
			}
		}
	case callee == nil || callee.Name() != errorText.Text:
	case common.IsInvoke():
		text = f.textOf(common.Value)
	case len(common.Args) == 1:
		text = f.textOf(common.Args[0])
	}
	return text
}

func (f *frame) textOf(err ssa.Value) *value.Value {
	v := f.get(err)
	if !types.IsInterface(err.Type()) {
		v = value.Box(err.Type(), v)
	}
	text := value.None
	for _, subject := range f.contents(v) {
		if s := subject.Child(errorText); s != nil {
			s.Type = types.Typ[types.String]
			text = value.Join(text, value.Of(s))
		}
	}
	return text
}

// textsOnly returns the texts of errors among what a string may be made from.
func textsOnly(v *value.Value) *value.Value {
	return &value.Value{From: slices.DeleteFunc(slices.Clone(v.From), func(in value.Input) bool { return in.Sym.Step != errorText })}
}

// IsTextOf reports whether a string contains the text of an error of type t.
func IsTextOf(text, err *value.Value, t types.Type) bool {
	return slices.ContainsFunc(textsOnly(text).From, func(in value.Input) bool {
		of := in.Sym.Parent
		if of.Root.Kind == value.Boxes {
			return of.Step.Text == typename.Key(t)
		}
		return slices.ContainsFunc(err.From, func(source value.Input) bool { return source.Sym == of })
	})
}

// forwardsReceiver reports whether the function is a marshaler that writes what the encoder would write without it:
//
//	func (l *Limit) MarshalJSON() ([]byte, error) { type plain Limit; return json.Marshal((*plain)(l)) }
func (f *frame) forwardsReceiver() bool {
	if f.receiver() == nil || !shape.IsMarshaler(f.run.job.Decl.Object) || len(f.fn.Blocks) != 1 || len(f.run.Encodes) != 1 {
		return false
	}
	calls := 0
	for _, instr := range f.fn.Blocks[0].Instrs {
		switch instr := instr.(type) {
		case *ssa.Call:
			calls++
		case *ssa.ChangeType:
			if !types.Identical(shape.Pointee(instr.Type()).Underlying(), shape.Pointee(instr.X.Type()).Underlying()) {
				return false // the tags differ
			}
		case *ssa.MakeInterface, *ssa.UnOp, *ssa.Extract, *ssa.Return:
		default:
			return false
		}
	}
	return calls == 1
}

package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Purpose is what a call of an encoder is for.
type Purpose uint8

// The purposes.
const (
	Output Purpose = iota
	Probe          // it only asks whether the value can be encoded, or picks fields out of an error

	Unread     // it decodes into a target that nothing reads
	OutOfForce // the program has changed what the library does
)

// purpose tells what a call is for, and marks the hole if the output is thrown away or a failure has a fallback.
func (b *binding) purpose(h *summary.Hole) Purpose {
	instr, ok := b.call.instr.(*ssa.Call)
	if !ok {
		return Output
	}
	results := instr.Call.Signature().Results()
	last := results.Len() - 1
	if last < 0 || !shape.IsError(results.At(last).Type()) {
		return Output
	}
	var arg ssa.Value
	if h.In != nil {
		arg = b.argument(h.In).reg
	}
	decodes := codec.Lookup(h.Codec).Decodes
	if decodes {
		h.Discarded = idiom.IsScratch(arg)
	} else {
		h.Discarded = discardsOutput(instr, *h, b.f.pkg.Library)
	}
	use := idiom.UseOf(ssafn.Result(instr, last))
	switch {
	case b.f.picksFieldsOfError(instr), use.OnlyCompared() && h.Discarded:
		return Probe
	case decodes && h.Discarded:
		return Unread
	}
	if use.OnlyCompared() && !use.Retries(instr) && idiom.FallsBack(instr, arg, use, b.f.pkg.Library) {
		h.Pending = h.Pending.With(summary.NoFallback, "")
	}
	return Output
}

// argument returns what the call passes as the parameter that a Sym starts at, or the zero argument.
func (b *binding) argument(s *value.Sym) argument {
	if s.Root.Kind != value.Param || s.Root.N >= len(b.call.args) {
		return argument{}
	}
	return b.call.args[s.Root.N]
}

func discardsOutput(instr *ssa.Call, h summary.Hole, library idiom.Library) bool {
	results := instr.Call.Signature().Results()
	last := results.Len() - 1
	switch {
	case h.Discarded, last > 0 && len(h.Route) == 0:
		return idiom.DropsResults(instr, last)
	case shape.Is[*types.Slice](results.At(0).Type()):
		return idiom.DropsResults(instr, 1)
	}
	return idiom.WritesNowhere(instr, library)
}

// picksFieldsOfError reports whether an error is encoded only to be decoded into a struct, which takes the fields that it happens to have.
func (f *frame) picksFieldsOfError(instr *ssa.Call) bool {
	if instr.Call.Signature().Results().Len() != 2 || len(instr.Call.Args) != 1 {
		return false
	}
	return shape.IsError(ssafn.Unboxed(instr.Call.Args[0]).Type()) && f.onlyDecoded(ssafn.Result(instr, 0))
}

// onlyDecoded reports whether an encoder's output goes to a decoder and nowhere else.
func (f *frame) onlyDecoded(output ssa.Value) bool {
	if output == nil || len(*output.Referrers()) != 1 {
		return false
	}
	next, ok := (*output.Referrers())[0].(*ssa.Call)
	if !ok || ssafn.Callee(&next.Call) == nil {
		return false
	}
	s := f.pkg.Env.Callee(ssafn.Callee(&next.Call)).Summary
	return s != nil && len(s.Holes) == 1 && codec.Lookup(s.Holes[0].Codec).Decodes
}

// decides reports whether the error of a call is a guard on its arguments, and not just a failure to pass on.
func (f *frame) decides(c *call, i int) bool {
	instr, ok := c.instr.(*ssa.Call)
	if !ok {
		return false
	}
	use := idiom.UseOf(ssafn.Result(instr, i))
	switch {
	case !use.Compared:
		return false
	case f.examinesTypes(ssafn.Callee(&instr.Call)):
		return true
	case use.Retries(instr):
		return false
	}
	return !use.Used || slices.ContainsFunc(c.args, func(arg argument) bool {
		return shape.IsAny(arg.Type) && idiom.FallsBack(instr, arg.reg, use, f.pkg.Library)
	})
}

// examinesTypes reports whether a function of this package looks at types, and encodes nothing.
func (f *frame) examinesTypes(fn types.Object) bool {
	d := f.pkg.Index.Decl(fn)
	return d != nil && !f.pkg.Env.Callee(fn).Summary.Encodes() && f.pkg.Index.Examines(d)
}

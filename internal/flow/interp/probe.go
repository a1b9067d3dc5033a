package interp

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// An errorUse is what a function does with the error of one call.
type errorUse struct {
	compared bool              // with nil
	used     bool              // in any other way
	failing  []*ssa.BasicBlock // the blocks that run only if there was an error
}

func useOf(err ssa.Value) (use errorUse) {
	if err == nil {
		return use
	}
	for _, user := range *err.Referrers() {
		comparison, ok := user.(*ssa.BinOp)
		if !ok || !ssafn.IsConst(comparison.X) && !ssafn.IsConst(comparison.Y) {
			use.used = true
			continue
		}
		use.compared = true
		for _, user := range *comparison.Referrers() {
			if _, branches := user.(*ssa.If); branches {
				side := slices.Index([]token.Token{token.NEQ, token.EQL}, comparison.Op)
				if next := user.Block().Succs[side]; len(next.Preds) == 1 {
					use.failing = append(use.failing, next)
				}
			}
		}
	}
	return use
}

// A Purpose is what a call of an encoder is for.
type Purpose uint8

// The purposes.
const (
	Output     Purpose = iota
	Probe              // it only asks whether the value can be encoded, or picks fields out of an error
	Fallback           // it drops the error, and renders the value another way
	Unread             // it decodes into a target that nothing reads
	OutOfForce         // the program has changed what the library does
)

// purpose tells what a call is for, and marks the hole if the output is thrown away.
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
	if h.In != nil && h.In.Root.Kind == value.Param && h.In.Root.N < len(b.call.args) {
		arg = b.call.args[h.In.Root.N].reg
	}
	decodes := codec.Lookup(h.Codec).Decodes
	h.Discarded = decodes && isScratch(arg) || !decodes && discardsOutput(instr, *h)
	if last == 1 && len(instr.Call.Args) == 1 && shape.IsError(ssafn.Unboxed(instr.Call.Args[0]).Type()) && b.f.onlyDecoded(ssafn.Result(instr, 0)) {
		return Probe
	}
	use := useOf(ssafn.Result(instr, last))
	onlyCompared := use.compared && !use.used
	switch {
	case onlyCompared && h.Discarded:
		return Probe
	case onlyCompared && !retries(instr, use.failing) && b.f.rendersAgain(arg, use.failing):
		return Fallback
	case decodes && h.Discarded:
		return Unread
	}
	return Output
}

func discardsOutput(instr *ssa.Call, h summary.Hole) bool {
	results := instr.Call.Signature().Results()
	unused := func(i int) bool {
		output := ssafn.Result(instr, i)
		return output == nil || len(*output.Referrers()) == 0
	}
	last := results.Len() - 1
	if last > 0 && len(h.Route) == 0 || h.Discarded {
		for i := range last {
			if !unused(i) {
				return false
			}
		}
		return true
	}
	if last > 0 && shape.Is[*types.Slice](results.At(0).Type()) {
		return unused(0)
	}
	return slices.ContainsFunc(instr.Call.Args, func(arg ssa.Value) bool { return discards(arg, 0) })
}

// retries reports whether one of the blocks makes the same call again.
func retries(instr *ssa.Call, blocks []*ssa.BasicBlock) bool {
	return slices.ContainsFunc(blocks, func(b *ssa.BasicBlock) bool {
		return slices.ContainsFunc(b.Instrs, func(other ssa.Instruction) bool {
			again, ok := other.(*ssa.Call)
			return ok && again.Call.Value == instr.Call.Value && again.Call.Method == instr.Call.Method && slices.Equal(again.Call.Args, instr.Call.Args)
		})
	})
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

// isScratch reports whether a decode target is made for one call, and never read.
func isScratch(target ssa.Value) bool {
	boxed, ok := target.(*ssa.MakeInterface)
	if !ok || len(*boxed.Referrers()) > 1 {
		return false
	}
	made, ok := boxed.X.(*ssa.Alloc)
	return ok && len(*made.Referrers()) == 1
}

// discards reports whether a value is a writer that nobody reads, or an encoder made on one.
func discards(v ssa.Value, depth int) bool {
	switch v := v.(type) {
	case *ssa.UnOp:
		g, ok := v.X.(*ssa.Global)
		return ok && g.Object() != nil && model.Discards(g.Object())
	case *ssa.MakeInterface:
		buffer, ok := v.X.(*ssa.Alloc)
		return ok && shape.IsAbstract(v.Type()) && shape.IsStandard(shape.Pointee(buffer.Type())) && len(*buffer.Referrers()) == 1
	case *ssa.Call:
		return depth == 0 && len(v.Call.Args) == 1 && discards(v.Call.Args[0], 1)
	}
	return false
}

// decides reports whether the error of a call is a guard on its arguments, and not just a failure to pass on.
func (f *frame) decides(c *call, i int) bool {
	instr, ok := c.instr.(*ssa.Call)
	if !ok {
		return false
	}
	use := useOf(ssafn.Result(instr, i))
	if d := f.pkg.Index.Decl(ssafn.Callee(&instr.Call)); use.compared && d != nil && !f.pkg.Env.Callee(d.Object).Summary.Encodes() && f.pkg.Index.Examines(d) {
		return true
	}
	return use.compared && !retries(instr, use.failing) && (!use.used || slices.ContainsFunc(c.args, func(arg argument) bool {
		return shape.IsAny(arg.Type) && f.rendersAgain(arg.reg, use.failing)
	}))
}

// divertsOnError reports whether a call's one result picks a branch, and is dealt with there and not passed back:
//
//	if reply.Failed() != nil { writeError(w, reply.Failed()); return nil }
func (f *frame) divertsOnError(err *ssa.Call) bool {
	return err != nil && err.Call.Signature().Results().Len() == 1 && useOf(err).compared && !slices.ContainsFunc(*err.Referrers(), func(user ssa.Instruction) bool {
		handler, isCall := user.(*ssa.Call)
		_, compares := user.(*ssa.BinOp)
		return !compares && (!isCall || f.reportsFailure(handler))
	})
}

// isKeptOnError reports whether the receiver of a method is handed on only if that fails. The method is then its work, and no test of its type:
//
//	if err := job.Do(); err != nil { deadLetters.Encode(job) }
func isKeptOnError(err *ssa.Call) (kept bool) {
	users := err.Call.Value.Referrers()
	if users == nil {
		return false
	}
	for _, user := range *users {
		if call, ok := user.(*ssa.Call); ok && call.Call.Value == err.Call.Value {
			continue
		}
		if !slices.ContainsFunc(useOf(err).failing, func(b *ssa.BasicBlock) bool { return b.Dominates(user.Block()) }) {
			return false
		}
		kept = true
	}
	return kept
}

// rendersAgain reports whether a value goes into a call that renders it, in or after one of the blocks.
func (f *frame) rendersAgain(v ssa.Value, blocks []*ssa.BasicBlock) bool {
	if v == nil || len(blocks) == 0 {
		return false
	}
	source := ssafn.Unboxed(v)
	if load, ok := source.(*ssa.UnOp); ok && load.Op == token.MUL {
		source = load.X
	}
	// The value is followed through conversions, loads and the slices of variadic calls.
	work := []ssa.Value{source}
	if field, ok := source.(*ssa.FieldAddr); ok && field.X.Referrers() != nil {
		for _, user := range *field.X.Referrers() {
			if twin, ok := user.(*ssa.FieldAddr); ok && twin != field && twin.Field == field.Field {
				work = append(work, twin)
			}
		}
	}
	for i := 0; i < len(work) && i < bound.SearchSteps; i++ {
		if work[i].Referrers() == nil {
			continue
		}
		for _, user := range *work[i].Referrers() {
			switch user := user.(type) {
			case *ssa.MakeInterface, *ssa.ChangeInterface, *ssa.ChangeType, *ssa.Slice, *ssa.UnOp:
				work = append(work, user.(ssa.Value))
			case *ssa.Store:
				if at, ok := user.Addr.(*ssa.IndexAddr); ok && user.Val == work[i] {
					work = append(work, at.X)
				}
			case *ssa.Call:
				if f.renders(user) && slices.ContainsFunc(blocks, func(b *ssa.BasicBlock) bool { return b.Dominates(user.Block()) }) {
					return true
				}
			}
		}
	}
	return false
}

// renders tells a call that makes output from one that only tells of a failure.
func (f *frame) renders(instr *ssa.Call) bool {
	if instr.Call.Signature().Results().Len() == 0 || f.reportsFailure(instr) {
		return false
	}
	return !slices.ContainsFunc(*instr.Referrers(), func(user ssa.Instruction) bool {
		next, ok := user.(*ssa.Call)
		return ok && f.reportsFailure(next)
	})
}

// reportsFailure reports whether a call makes an error, or is known to tell of one.
func (f *frame) reportsFailure(instr *ssa.Call) bool {
	results := instr.Call.Signature().Results()
	if results.Len() == 1 && shape.ImplementsError(results.At(0).Type()) && !shape.HasParam(instr.Call.Signature(), isWriter) {
		return true
	}
	behavior := f.pkg.Models.Behavior(ssafn.Callee(&instr.Call))
	return behavior == model.TellsFailure || behavior == model.NeverReturns
}

// isWriter reports whether t could take a call's output, which then is more than the error that it returns.
func isWriter(t types.Type) bool {
	return types.IsInterface(t) && shape.IsStandard(t) && !shape.IsError(t)
}

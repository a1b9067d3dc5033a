package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
)

// An errorUse is what a function does with the error of one call.
type errorUse struct {
	compared bool              // with nil
	used     bool              // in any other way
	failing  []*ssa.BasicBlock // the blocks that run only if there was an error
}

// resultOf returns the register that holds one result of a call, or nil if it is discarded.
func resultOf(instr *ssa.Call, i int) ssa.Value {
	if instr.Call.Signature().Results().Len() == 1 {
		return instr
	}
	for _, user := range *instr.Referrers() {
		if extract, ok := user.(*ssa.Extract); ok && extract.Index == i {
			return extract
		}
	}
	return nil
}

func useOf(err ssa.Value) (use errorUse) {
	if err == nil {
		return use
	}
	for _, user := range *err.Referrers() {
		comparison, ok := user.(*ssa.BinOp)
		if !ok || !isConst(comparison.X) && !isConst(comparison.Y) {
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

// excused reports whether a call only asks if its value can be encoded, or has another
// rendering to fall back on. It marks the hole as dry if the output is thrown away.
func (b *binding) excused(h *summary.Hole) bool {
	instr, ok := b.call.instr.(*ssa.Call)
	if !ok {
		return false
	}
	results := instr.Call.Signature().Results()
	last := results.Len() - 1
	if last < 0 || !isError(results.At(last).Type()) {
		return false
	}
	if codec.Lookup(h.Codec).Decodes {
		h.Dry = h.In != nil && h.In.Root.N < len(b.call.args) && isScratch(b.call.args[h.In.Root.N].reg)
	} else if last > 0 && len(h.Route) == 0 || h.Dry {
		h.Dry = true
		for i := range last {
			output := resultOf(instr, i)
			h.Dry = h.Dry && (output == nil || len(*output.Referrers()) == 0)
		}
	} else if last > 0 && is[*types.Slice](results.At(0).Type()) {
		output := resultOf(instr, 0)
		h.Dry = output == nil || len(*output.Referrers()) == 0
	} else {
		h.Dry = slices.ContainsFunc(instr.Call.Args, func(arg ssa.Value) bool { return discards(arg, 0) })
	}
	if last == 1 && len(instr.Call.Args) == 1 && isError(unboxed(instr.Call.Args[0]).Type()) && b.onlyDecoded(resultOf(instr, 0)) {
		return true // it picks fields out of an error whose type it cannot name
	}
	use := useOf(resultOf(instr, last))
	if !use.compared || use.used {
		return false
	}
	if h.Dry || h.In == nil || h.In.Root.N >= len(b.call.args) {
		return h.Dry
	}
	return !retries(instr, use.failing) && rendersAgain(b.call.args[h.In.Root.N].reg, use.failing)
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
	if !ok || calleeOf(&next.Call) == nil {
		return false
	}
	s := f.summaryOf(calleeOf(&next.Call))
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
		return ok && g.Name() == "Discard" && g.Object() != nil && inStandard(g.Object())
	case *ssa.MakeInterface:
		buffer, ok := v.X.(*ssa.Alloc)
		return ok && isAbstract(v.Type()) && isStandard(pointee(buffer.Type())) && len(*buffer.Referrers()) == 1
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
	use := useOf(resultOf(instr, i))
	if u := f.unitOf(calleeOf(&instr.Call)); use.compared && u != nil && !u.summary.Encodes() && f.examines(u) {
		return true
	}
	return use.compared && !retries(instr, use.failing) && (!use.used || slices.ContainsFunc(c.args, func(arg argument) bool {
		return isAny(arg.Type) && rendersAgain(arg.reg, use.failing)
	}))
}

// divertsOnError reports whether a call's one result picks a branch, and is dealt with there and not passed back:
//
//	if reply.Failed() != nil { writeError(w, reply.Failed()); return nil }
func divertsOnError(err *ssa.Call) bool {
	return err.Call.Signature().Results().Len() == 1 && useOf(err).compared && !slices.ContainsFunc(*err.Referrers(), func(user ssa.Instruction) bool {
		handler, isCall := user.(*ssa.Call)
		_, compares := user.(*ssa.BinOp)
		return !compares && (!isCall || complains(handler))
	})
}

// examines reports whether a function asserts or reflects on anything, and so may turn values away by their types.
func (p *Package) examines(u *unit) (found bool) {
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.TypeAssertExpr:
			found = true
		case *ast.Ident:
			imported, ok := p.pass.TypesInfo.Uses[n].(*types.PkgName)
			found = found || ok && imported.Imported().Path() == "reflect"
		}
		return !found
	})
	return found
}

func unboxed(v ssa.Value) ssa.Value {
	for {
		switch conversion := v.(type) {
		case *ssa.MakeInterface:
			v = conversion.X
		case *ssa.ChangeInterface:
			v = conversion.X
		case *ssa.ChangeType:
			v = conversion.X
		default:
			return v
		}
	}
}

// rendersAgain reports whether a value goes into a call that renders it, in or after one of the blocks.
func rendersAgain(v ssa.Value, blocks []*ssa.BasicBlock) bool {
	if v == nil || len(blocks) == 0 {
		return false
	}
	source := unboxed(v)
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
	for i := 0; i < len(work) && i < 200; i++ {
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
				if renders(user) && slices.ContainsFunc(blocks, func(b *ssa.BasicBlock) bool { return b.Dominates(user.Block()) }) {
					return true
				}
			}
		}
	}
	return false
}

// renders tells a call that makes output from one that only complains.
func renders(instr *ssa.Call) bool {
	if instr.Call.Signature().Results().Len() == 0 || complains(instr) {
		return false
	}
	return !slices.ContainsFunc(*instr.Referrers(), func(user ssa.Instruction) bool {
		next, ok := user.(*ssa.Call)
		return ok && complains(next)
	})
}

func complains(instr *ssa.Call) bool {
	callee := calleeOf(&instr.Call)
	return callee != nil && (callee.Name() == "New" || strings.HasPrefix(callee.Name(), "Error") || strings.HasPrefix(callee.Name(), "Wrap"))
}

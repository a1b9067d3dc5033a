package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// runBlocks interprets blocks in order. It goes round a loop twice: once to learn
// what an iteration leaves behind, and once more to see what that does to the next.
func (f *frame) runBlocks(blocks []*ssa.BasicBlock, header *ssa.BasicBlock) {
	for _, b := range blocks {
		body := f.order.Loops[b]
		switch {
		case f.run.Exhausted:
			return
		case b == header || body == nil && f.order.LoopOf[b.Index] == header:
			f.runBlock(b)
		case body != nil && f.order.Outer[b] == header:
			for _, inner := range body {
				f.edges[inner.Index] = [2]*state{}
			}
			if final := f.final; f.steps < bound.Instructions {
				f.final = false
				f.runBlocks(body, b)
				f.final = final
			}
			f.runBlocks(body, b)
		}
	}
}

func (f *frame) runBlock(b *ssa.BasicBlock) {
	f.block = b
	reached := b.Index == 0 || f.enter(b)
	f.edges[b.Index] = [2]*state{}
	if !reached {
		return
	}
	f.steps += len(b.Instrs)
	for _, instr := range b.Instrs {
		if !f.spend(1) || !f.execute(instr) {
			break
		}
	}
	if len(f.fn.Blocks) > manyBlocks {
		f.forgetRegisters(b)
	}
}

// manyBlocks is the size from which a function's registers weigh more than the work of dropping them.
const manyBlocks = 500

// forgetRegisters drops the values that nothing after a block reads.
func (f *frame) forgetRegisters(b *ssa.BasicBlock) {
	readLater := func(user ssa.Instruction) bool {
		switch user.(type) {
		case *ssa.Phi, *ssa.Defer, *ssa.Go:
			return true
		}
		return user.Block() != b
	}
	for _, instr := range b.Instrs {
		if reg, ok := instr.(ssa.Value); ok && !slices.ContainsFunc(*reg.Referrers(), readLater) {
			delete(f.regs, reg)
			delete(f.tuples, reg)
		}
	}
}

// enter merges the states that reach a block, and reports whether any does.
func (f *frame) enter(b *ssa.BasicBlock) bool {
	var forward, back []state
	incoming := make([]*state, len(b.Preds))
	for i, pred := range b.Preds {
		side := slices.Index(pred.Succs, b)
		if slices.Index(b.Preds, pred) < i { // both branches lead here
			side = 1
		}
		incoming[i] = f.edges[pred.Index][side]
		switch {
		case incoming[i] == nil:
		case f.order.Number[pred.Index] >= f.order.Number[b.Index]:
			back = append(back, *incoming[i])
		default:
			forward = append(forward, *incoming[i])
		}
	}
	if len(forward) == 0 {
		return false
	}
	f.state = f.merge(forward)
	if len(forward) > 1 {
		f.when = f.withoutClosedGuards(f.when, b)
	}
	if len(back) > 0 {
		f.heap = f.mergeHeaps(f.state, f.merge(back), f.when, true)
	}
	f.setPhis(b, incoming, f.order.Loops[b] != nil)
	for _, pred := range b.Preds {
		if f.order.Loops[b] == nil { // a header is entered twice
			f.edges[pred.Index][slices.Index(pred.Succs, b)] = nil
		}
	}
	return true
}

func (f *frame) setPhis(b *ssa.BasicBlock, incoming []*state, inLoop bool) {
	var values []*value.Value
	for _, instr := range b.Instrs {
		phi, ok := instr.(*ssa.Phi)
		if !ok {
			break
		}
		v := value.None
		if !inLoop || !shape.Is[*types.Basic](phi.Type()) { // a counter may be anything
			for i, from := range incoming {
				if from != nil {
					v = f.join(v, f.get(phi.Edges[i]).Under(from.when.Without(f.when)))
				}
			}
		}
		values = append(values, v)
	}
	for i, v := range values {
		f.set(b.Instrs[i].(*ssa.Phi), v)
	}
}

// merge joins states in pairs, so that a wide switch does not compare each case with the sum of all before it.
func (f *frame) merge(states []state) state {
	if len(states) == 1 {
		return states[0]
	}
	a, b := f.merge(states[:len(states)/2]), f.merge(states[len(states)/2:])
	when := a.when.Or(b.when)
	return state{f.mergeHeaps(a, b, when, false), when}
}

func (f *frame) mergeHeaps(a, b state, common value.When, loop bool) *heap {
	onlyA, onlyB := a.when.Without(common), b.when.Without(common)
	return a.heap.merge(b.heap, func(place *value.Sym, x, y *value.Value) *value.Value {
		if swept := f.swept[place]; loop && swept != nil {
			return swept
		}
		x, y = f.orInitial(x, place), f.orInitial(y, place)
		// if m != nil { delete(m, "conn") }
		if a.when.BehindNil(place) {
			return y
		} else if b.when.BehindNil(place) {
			return x
		}
		f.spend(4 + len(x.Parts) + len(y.Parts) + weight(x) + weight(y))
		// What may have been changed on one route is not relied on after it.
		if hasEscaped(x) && y != value.None {
			return x
		} else if hasEscaped(y) && x != value.None {
			return y
		}
		return f.join(x.UnderWhereDifferent(y, onlyA), y.UnderWhereDifferent(x, onlyB))
	})
}

package interp

import (
	"cmp"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// runBlocks interprets blocks in order. It goes round a loop twice: once to learn
// what an iteration leaves behind, and once more to see what that does to the next.
func (f *frame) runBlocks(blocks []*ssa.BasicBlock, header *ssa.BasicBlock) {
	for _, b := range blocks {
		body := f.mem.Order.Loops[b]
		switch {
		case f.run.meter.Exhausted():
			return
		case b == header || f.mem.Order.LoopOf[b.Index] == header:
			f.runBlock(b)
		case body != nil && f.mem.Order.Outer[b] == header:
			for _, inner := range body {
				f.edges[inner.Index] = [2]*memory.State{}
			}
			if final := f.final; !f.past(bound.Instructions, f.steps) {
				f.final = false
				f.runBlocks(body, b)
				f.final = final
			}
			f.runBlocks(body, b)
		}
	}
}

func (f *frame) runBlock(b *ssa.BasicBlock) {
	f.mem.Block = b
	reached := b.Index == 0 || f.enter(b)
	f.edges[b.Index] = [2]*memory.State{}
	if !reached {
		return
	}
	f.steps += len(b.Instrs)
	for _, instr := range b.Instrs {
		f.pos = cmp.Or(instr.Pos(), f.pos)
		if !f.mem.Spend(1) || !f.execute(instr) {
			break
		}
	}
	if len(f.fn.Blocks) > bound.ManyBlocks {
		f.forgetRegisters(b)
	}
}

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
	var forward, back []memory.State
	incoming := make([]*memory.State, len(b.Preds))
	for i, pred := range b.Preds {
		side := slices.Index(pred.Succs, b)
		if slices.Index(b.Preds, pred) < i { // both branches lead here
			side = 1
		}
		incoming[i] = f.edges[pred.Index][side]
		switch {
		case incoming[i] == nil:
		case f.mem.Order.Number[pred.Index] >= f.mem.Order.Number[b.Index]:
			back = append(back, *incoming[i])
		default:
			forward = append(forward, *incoming[i])
		}
	}
	if len(forward) == 0 {
		return false
	}
	f.mem.Restore(f.mem.Merge(forward))
	if len(forward) > 1 {
		f.mem.When = f.guards.withoutClosedGuards(f.mem.When, b)
	}
	if len(back) > 0 {
		f.mem.MergeRound(back)
	}
	f.setPhis(b, incoming, f.mem.Order.Loops[b] != nil)
	for _, pred := range b.Preds {
		if f.mem.Order.Loops[b] == nil { // a header is entered twice
			f.edges[pred.Index][slices.Index(pred.Succs, b)] = nil
		}
	}
	return true
}

func (f *frame) setPhis(b *ssa.BasicBlock, incoming []*memory.State, inLoop bool) {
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
					v = f.mem.Join(v, f.get(phi.Edges[i]).Under(from.When.Without(f.mem.When)))
				}
			}
		}
		values = append(values, v)
	}
	for i, v := range values {
		f.set(b.Instrs[i].(*ssa.Phi), v)
	}
}

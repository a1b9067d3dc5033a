package ssafn

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
)

// An Order is a function's blocks in reverse postorder, with its natural loops.
type Order struct {
	Blocks []*ssa.BasicBlock
	Number []int                                 // by block index
	Loops  map[*ssa.BasicBlock][]*ssa.BasicBlock // from a header to its blocks, in order
	LoopOf []*ssa.BasicBlock                     // the header of the innermost loop, by block index
	Outer  map[*ssa.BasicBlock]*ssa.BasicBlock   // from a header to that of the loop around it
	after  map[*ssa.BasicBlock][]uint64          // the blocks that a block leads to, as bits
}

// NewOrder returns the Order of a function.
func NewOrder(fn *ssa.Function) *Order {
	o := &Order{Number: make([]int, len(fn.Blocks)), LoopOf: make([]*ssa.BasicBlock, len(fn.Blocks))}
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(b *ssa.BasicBlock) {
		seen[b.Index] = true
		for _, next := range slices.Backward(b.Succs) {
			if !seen[next.Index] {
				visit(next)
			}
		}
		o.Blocks = append(o.Blocks, b)
	}
	if len(fn.Blocks) > 0 {
		visit(fn.Blocks[0])
	}
	slices.Reverse(o.Blocks)
	for i, b := range o.Blocks {
		o.Number[b.Index] = i
	}
	for _, b := range o.Blocks { // outer loops come first
		o.findLoop(b)
	}
	return o
}

func (o *Order) findLoop(header *ssa.BasicBlock) {
	var work []*ssa.BasicBlock
	for _, pred := range header.Preds {
		if header.Dominates(pred) {
			work = append(work, pred)
		}
	}
	if len(work) == 0 {
		return
	}
	if o.Loops == nil {
		o.Loops, o.Outer = map[*ssa.BasicBlock][]*ssa.BasicBlock{}, map[*ssa.BasicBlock]*ssa.BasicBlock{}
	}
	o.Outer[header], o.LoopOf[header.Index] = o.LoopOf[header.Index], header
	body := []*ssa.BasicBlock{header}
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if o.LoopOf[b.Index] != header {
			o.LoopOf[b.Index] = header
			body, work = append(body, b), append(work, b.Preds...)
		}
	}
	slices.SortFunc(body, func(a, b *ssa.BasicBlock) int { return o.Number[a.Index] - o.Number[b.Index] })
	o.Loops[header] = body
}

// Reaches reports whether any way leads from one block to another.
func (o *Order) Reaches(from, to *ssa.BasicBlock) bool {
	if from == nil || from.Dominates(to) {
		return true
	}
	for loop := o.LoopOf[from.Index]; loop != nil; loop = o.Outer[loop] {
		if loop.Dominates(to) {
			return true
		}
	}
	if o.after[from] == nil {
		if o.after == nil {
			o.after = map[*ssa.BasicBlock][]uint64{}
		}
		seen := make([]uint64, len(o.Number)/64+1)
		for work := slices.Clone(from.Succs); len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if !has(seen, b) {
				seen[b.Index/64] |= 1 << (b.Index % 64)
				work = append(work, b.Succs...)
			}
		}
		o.after[from] = seen
	}
	return has(o.after[from], to)
}

func has(blocks []uint64, b *ssa.BasicBlock) bool { return blocks[b.Index/64]&(1<<(b.Index%64)) != 0 }

// AlwaysReaches reports whether every way on from one block passes another. It looks only a short way.
func AlwaysReaches(from, to *ssa.BasicBlock) bool {
	seen := []*ssa.BasicBlock{to, from}
	for i := 1; i < len(seen); i++ {
		if len(seen[i].Succs) == 0 || len(seen) > bound.SearchSteps {
			return false
		}
		for _, next := range seen[i].Succs {
			if next.Dominates(from) { // a continue statement
				return false
			}
			if !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return true
}

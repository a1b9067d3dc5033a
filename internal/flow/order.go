package flow

import (
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// An order is a function's blocks in reverse postorder, with its natural loops.
type order struct {
	blocks []*ssa.BasicBlock
	number []int                                 // by block index
	loops  map[*ssa.BasicBlock][]*ssa.BasicBlock // from a header to its blocks, in order
	loopOf []*ssa.BasicBlock                     // the header of the innermost loop, by block index
	outer  map[*ssa.BasicBlock]*ssa.BasicBlock   // from a header to that of the loop around it
	after  map[*ssa.BasicBlock]*big.Int          // the blocks that a block leads to, as bits
}

func newOrder(fn *ssa.Function) *order {
	o := &order{number: make([]int, len(fn.Blocks)), loopOf: make([]*ssa.BasicBlock, len(fn.Blocks))}
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(b *ssa.BasicBlock) {
		seen[b.Index] = true
		for _, next := range slices.Backward(b.Succs) {
			if !seen[next.Index] {
				visit(next)
			}
		}
		o.blocks = append(o.blocks, b)
	}
	if len(fn.Blocks) > 0 {
		visit(fn.Blocks[0])
	}
	slices.Reverse(o.blocks)
	for i, b := range o.blocks {
		o.number[b.Index] = i
	}
	for _, b := range o.blocks { // outer loops come first
		o.findLoop(b)
	}
	return o
}

func (o *order) findLoop(header *ssa.BasicBlock) {
	var work []*ssa.BasicBlock
	for _, pred := range header.Preds {
		if header.Dominates(pred) {
			work = append(work, pred)
		}
	}
	if len(work) == 0 {
		return
	}
	if o.loops == nil {
		o.loops, o.outer = map[*ssa.BasicBlock][]*ssa.BasicBlock{}, map[*ssa.BasicBlock]*ssa.BasicBlock{}
	}
	o.outer[header], o.loopOf[header.Index] = o.loopOf[header.Index], header
	body := []*ssa.BasicBlock{header}
	for len(work) > 0 {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; o.loopOf[b.Index] != header {
			o.loopOf[b.Index] = header
			body, work = append(body, b), append(work, b.Preds...)
		}
	}
	slices.SortFunc(body, func(a, b *ssa.BasicBlock) int { return o.number[a.Index] - o.number[b.Index] })
	o.loops[header] = body
}

// reaches reports whether any way leads from one block to another.
func (o *order) reaches(from, to *ssa.BasicBlock) bool {
	if from == nil || from.Dominates(to) {
		return true
	}
	for loop := o.loopOf[from.Index]; loop != nil; loop = o.outer[loop] {
		if loop.Dominates(to) {
			return true
		}
	}
	if o.after[from] == nil {
		if o.after == nil {
			o.after = map[*ssa.BasicBlock]*big.Int{}
		}
		seen := new(big.Int)
		for work := slices.Clone(from.Succs); len(work) > 0; {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; seen.Bit(b.Index) == 0 {
				seen.SetBit(seen, b.Index, 1)
				work = append(work, b.Succs...)
			}
		}
		o.after[from] = seen
	}
	return o.after[from].Bit(to.Index) == 1
}

// alwaysReaches reports whether every way on from one block passes another. It looks only a short way.
func alwaysReaches(from, to *ssa.BasicBlock) bool {
	const maxBlocks = 100
	seen := []*ssa.BasicBlock{to, from}
	for i := 1; i < len(seen); i++ {
		if len(seen[i].Succs) == 0 || len(seen) > maxBlocks {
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

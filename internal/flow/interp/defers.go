package interp

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/value"
)

// A deferral is a defer statement, with the condition under which it is reached.
type deferral struct {
	instr *ssa.Defer
	when  value.When
}

func (f *frame) putOff(instr *ssa.Defer) {
	if _, builtin := instr.Call.Value.(*ssa.Builtin); builtin || !f.final {
		return
	}
	if _, isLoopBody := f.fn.Syntax().(*ast.RangeStmt); isLoopBody {
		// The body of a loop over a func is a closure, but its calls wait for the function around it.
		f.atAnyTime(func() { f.call(instr) })
		return
	}
	when := f.when
	if f.order.LoopOf[f.block.Index] != nil {
		when = ofParams(when) // what held in that round, such as the loop's own condition, need not hold after it
	}
	f.deferred = append(f.deferred, deferral{instr, when})
}

// runDefers makes the deferred calls of each statement that may have been passed on the way here.
func (f *frame) runDefers() {
	for _, d := range slices.Backward(f.deferred) {
		if d.instr.Block().Dominates(f.block) {
			f.dispatch(f.newCall(d.instr))
			continue
		}
		if _, possible := f.when.And(d.when); !possible || !f.order.Reaches(d.instr.Block(), f.block) {
			continue
		}
		c := f.newCall(d.instr)
		c.when = d.when
		f.either([]func() outcome{func() outcome { return f.dispatch(c) }, func() outcome { return outcome{} }})
	}
}

// unwindAnywhere makes the deferred calls of a function that only a panic can leave, such as one with an endless loop.
func (f *frame) unwindAnywhere() {
	for _, b := range f.order.Blocks {
		if last := f.edges[b.Index][0]; last != nil && f.order.Loops[b.Succs[0]] != nil && b.Succs[0].Dominates(b) {
			f.block, f.state = b, *last
			f.runDefers()
		}
	}
}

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

func (x *exits) putOff(instr *ssa.Defer) {
	f := x.f
	if _, builtin := instr.Call.Value.(*ssa.Builtin); builtin || !f.final {
		return
	}
	if _, isLoopBody := f.fn.Syntax().(*ast.RangeStmt); isLoopBody {
		// The body of a loop over a func is a closure, but its calls wait for the function around it.
		f.stores.atAnyTime(func() { f.call(instr) })
		return
	}
	when := f.mem.When
	if f.inLoop() {
		when = ofParams(when) // what held in that round, such as the loop's own condition, need not hold after it
	}
	x.deferred = append(x.deferred, deferral{instr, when})
}

// runDefers makes the deferred calls of each statement that may have been passed on the way here.
func (x *exits) runDefers() {
	f := x.f
	for _, d := range slices.Backward(x.deferred) {
		if d.instr.Block().Dominates(f.mem.Block) {
			f.dispatch(f.newCall(d.instr))
			continue
		}
		if _, possible := f.mem.When.And(d.when); !possible || !f.mem.Order.Reaches(d.instr.Block(), f.mem.Block) {
			continue
		}
		c := f.newCall(d.instr)
		c.when = d.when
		f.either([]func() outcome{func() outcome { return f.dispatch(c) }, func() outcome { return outcome{} }})
	}
}

// unwindAnywhere makes the deferred calls of a function that only a panic can leave, such as one with an endless loop.
func (x *exits) unwindAnywhere() {
	f := x.f
	if len(x.ends) > 0 || len(x.deferred) == 0 {
		return
	}
	for _, b := range f.mem.Order.Blocks {
		if last := f.edges[b.Index][0]; last != nil && b.Succs[0].Dominates(b) { // the end of a loop's body
			f.mem.Block = b
			f.mem.Restore(*last)
			x.runDefers()
		}
	}
}

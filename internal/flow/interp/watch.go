package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Watcher lets a rule look at the heap while a function is interpreted. What it returns joins the program's notes.
type Watcher func(Stored) []summary.Note

// Stored says that a value has just been stored, other than a string or number.
type Stored struct {
	// In is the declaration that holds the store.
	In     types.Object
	Memory *memory.Memory
	Places []*value.Sym
	// Value is what was stored, or else added to a list, and Reg the register that it came in.
	Value *value.Value
	Reg   ssa.Value
	// Want asks for a value to be followed further, after which the function is interpreted again.
	Want func(*value.Sym)
}

func (f *frame) showWatchers(places []*value.Sym, v *value.Value, reg ssa.Value) {
	for _, watch := range f.pkg.Watchers {
		f.run.Notes = append(f.run.Notes, watch(Stored{f.run.job.Decl.Object, f.mem, places, v, reg, f.wants.sym})...)
	}
}

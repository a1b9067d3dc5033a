package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// prepareVariable queues what gives a variable its value, and reports whether it is given only one.
func (s *solver) prepareVariable(g *types.Var, by *unit) bool {
	if g.Pkg() != s.index.Pkg {
		return s.Variable(g) != nil
	}
	if !s.isAssignedOnce(g) {
		return false
	}
	for _, d := range s.writersOf(g) {
		s.want(d, by)
	}
	return true
}

// isAssignedOnce reports whether a variable has one value, or is a table of encoders that is filled entry by entry.
// Of two values, which one is there at a call is not known. A holder changes through its methods.
func (s *solver) isAssignedOnce(g *types.Var) bool {
	if !s.budget.numberTables && isListOfNumbers(g.Type()) {
		return false
	}
	w := s.index.Writers(g)
	assigned := len(w.Assignments)
	if s.index.Decl(g) != nil {
		assigned++
	}
	isHolder := shape.Is[*types.Pointer](g.Type()) && s.shapes.IsHolder(shape.Pointee(g.Type()))
	if assigned != 1 || w.Exposed || isHolder {
		return false
	}
	return !w.Entries || s.shapes.Dispatches(g.Type())
}

func isListOfNumbers(t types.Type) bool {
	switch t := t.(type) {
	case *types.Array:
		return shape.IsBasic(t.Elem(), types.IsNumeric)
	case *types.Slice:
		return shape.IsBasic(t.Elem(), types.IsNumeric)
	}
	return false
}

// isChanged reports whether the package may change another package's variable.
func (s *solver) isChanged(g *types.Var) bool {
	w := s.index.Writers(g)
	isAssigned := len(w.Assignments) > 0 || w.Entries
	return isAssigned || w.Exposed || s.mayBeChangedByCallee(g)
}

func (s *solver) mayBeChangedByCallee(g *types.Var) bool {
	return slices.ContainsFunc(s.index.Writers(g).PassedTo, func(callee types.Object) bool {
		if callee == nil {
			return true
		}
		sum := s.Callee(callee).Summary
		return !s.catalog.Models.OnlyReads(callee) && (!sum.Encodes() || len(sum.Escapes)+len(sum.Writes) > 0)
	})
}

// Variable returns the value of a package's variable if all that it is given is in view, or nil.
func (s *solver) Variable(g *types.Var) *value.Value {
	if g.Pkg() != s.index.Pkg {
		if stated := s.catalog.Stated(g); stated != nil && len(stated.Results) == 1 && !s.isChanged(g) {
			return stated.Results[0]
		}
		return nil
	}
	if !s.isAssignedOnce(g) || s.mayBeChangedByCallee(g) {
		return nil
	}
	whole, entries := value.None, value.None
	for _, d := range s.writersOf(g) {
		u := s.read(d)
		if u == s.current || !u.hasResults {
			return nil
		}
		for _, a := range u.result.Assigned {
			switch {
			case a.Variable != g:
			case a.Value.Mentions((*value.Sym).FromCaller):
				return nil
			case a.Entry == nil:
				whole = a.Value
			case entries.Listed(*a.Entry) != nil || a.Value.Open():
				return nil
			default:
				entries = entries.With(*a.Entry, a.Value)
			}
		}
	}
	return withEntries(whole, entries)
}

// withEntries returns a map with more entries, or nil if it is unknown or has one of them already.
func withEntries(whole, entries *value.Value) *value.Value {
	for _, entry := range entries.Parts {
		content := whole.Part(value.Pointee)
		if content.Listed(entry.Step) != nil {
			return nil
		}
		whole = whole.With(value.Pointee, content.With(entry.Step, entry.Value))
	}
	if whole.Plain() || whole.IsNone() {
		return nil
	}
	return whole
}

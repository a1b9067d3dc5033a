package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// wants collects what an interpretation would have liked to know, for the next one.
type wants struct {
	run *run
	pkg *Package
	mem *memory.Memory
}

// sym notes that the outcome depends on a value that more analysis may tell.
func (w *wants) sym(s *value.Sym) {
	var callees []types.Object
	for from := w.mem.OriginOf(s); from != nil; from = from.Before {
		callees = append(callees, from.Callee)
		if bound.Origins.Past(len(callees)) {
			return // one of so many calls is sure to hide it
		}
	}
	w.run.Wants.Results = append(w.run.Wants.Results, callees...)
	if g := w.mem.GlobalOf(s); g != nil {
		w.run.Wants.Variables = append(w.run.Wants.Variables, g)
	}
}

// results is like sym for what a function, which may be nil, returns.
func (w *wants) results(fn types.Object) {
	if fn != nil && w.pkg.Env.Callee(fn).Partial {
		w.run.Wants.Results = append(w.run.Wants.Results, fn)
	}
}

// sources asks for the slots to be tracked from which a value is taken. holders includes those that only say which holder it is.
func (w *wants) sources(v *value.Value, holders bool) {
	shapes := w.pkg.Shapes
	v.Mentions(func(s *value.Sym) bool {
		if s.Type == nil {
			return false
		}
		isWantedHolder := holders && shapes.IsWiring(s.Type) && !w.isAnyNode(s.Type)
		if isWantedHolder || shapes.IsContent(s.Type) {
			w.slots(w.mem.Original(s))
		}
		return false
	})
}

// predicates follows the calls whose results the conditions are on, since those may test the faulty part:
//
//	if result.OK() { json.Marshal(result) }
//	if profile.Validate() == nil { json.Marshal(profile) }
func (w *wants) predicates(when value.When) {
	for _, c := range when {
		t := c.Sym.Type
		if c.Sym.Parent != nil || t == nil {
			continue
		}
		if shape.IsBasic(t, types.IsBoolean) || shape.IsError(t) {
			w.sym(c.Sym)
		}
	}
}

// slots asks for the package's fields and variables on the way to s to be tracked.
func (w *wants) slots(s *value.Sym) {
	for step := s; step != nil; step = step.Parent {
		v, isSlot := w.mem.GlobalOf(step), step.Parent == nil
		if field := step.Field(); field != nil {
			v, isSlot = field.Origin(), w.pkg.Shapes.IsSlot(step.Parent.Type, field)
		}
		if v != nil && isSlot && v.Pkg() == w.pkg.Index.Pkg {
			w.run.Wants.Slots = append(w.run.Wants.Slots, v)
		}
	}
}

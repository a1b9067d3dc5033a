package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// wants collects what an interpretation would have liked to know, for the next one.
type wants struct {
	run *run
	pkg *Package
	mem *memory.Memory
}

// sym notes that the outcome depends on a value that more analysis may tell.
func (w *wants) sym(s *value.Sym) { w.addOrigins(&w.run.Wants.Results, s) }

// wiring is like sym for a value that is only stored, passed on or called.
func (w *wants) wiring(s *value.Sym) {
	switch {
	case w.isKnownByName(s), w.isAnyNode(s.Type):
	case w.isInOutline(s):
		w.addOrigins(&w.run.Wants.Outlines, s)
	default:
		w.sym(s)
	}
}

// isKnownByName reports whether s is a holder that has escaped, or lies in one of its slots. The records of those say what is there.
func (w *wants) isKnownByName(s *value.Sym) bool {
	if !s.Root.Gap.IsEscape() || w.mem.Original(s) == s {
		return false
	}
	first := s.After(value.Field)
	return first == nil || first.Field() != nil && w.pkg.Shapes.IsSlot(first.Parent.Type, first.Field())
}

// isInOutline reports whether the outline of a call tells all that matters of s as wiring.
func (w *wants) isInOutline(s *value.Sym) bool {
	shapes := w.pkg.Shapes
	if s.Type != nil && shapes.IsGraph(shape.Core(s.Type)) {
		return !shape.HasExportedAny(shape.Core(s.Type))
	}
	if part := w.nodeField(s); part != nil {
		return shapes.IsSlot(part.Parent.Type, part.Field()) // its records tell what is there
	}
	return s.Root.Gap == value.Result
}

// nodeField returns the last field of a graph's node on the way to s, or nil.
func (w *wants) nodeField(s *value.Sym) *value.Sym {
	for ; s.Parent != nil; s = s.Parent {
		if s.Field() != nil && w.pkg.Shapes.IsGraph(s.Parent.Type) {
			return s
		}
	}
	return nil
}

func (w *wants) addOrigins(list *[]types.Object, s *value.Sym) {
	var callees []types.Object
	for from := w.mem.OriginOf(s); from != nil; from = from.Before {
		callees = append(callees, from.Callee)
		if bound.Origins.Past(len(callees)) {
			return // one of so many calls is sure to hide it
		}
	}
	*list = append(*list, callees...)
	if g := w.mem.GlobalOf(s); g != nil {
		w.run.Wants.Variables = append(w.run.Wants.Variables, g)
	}
}

// results is like sym for what a function, which may be nil, returns.
func (w *wants) results(fn types.Object) {
	if fn == nil {
		return
	}
	if callee := w.pkg.Env.Callee(fn); callee.Partial || callee.Outline {
		w.run.Wants.Results = append(w.run.Wants.Results, fn)
	}
}

// stored follows the calls that a stored or passed value comes from, and the funcs in it whose results may be encoded.
func (w *wants) stored(v *value.Value) { w.passed(v, false) }

// passed is stored for an argument. Nearly every function gives a logger some node of a graph, which is then judged by its type.
func (w *wants) passed(v *value.Value, toLogger bool) {
	shapes := w.pkg.Shapes
	v.Visit(func(v *value.Value) bool {
		for _, in := range v.From {
			t := in.Sym.Type
			if t == nil || toLogger && (shapes.IsGraph(shape.Core(t)) || w.nodeField(in.Sym) != nil) {
				continue
			}
			if shapes.IsWiring(t) || shape.IsAbstract(t) {
				w.wiring(in.Sym)
			}
		}
		for _, fn := range v.Funcs {
			code := summary.CodeOf(fn).Object
			if code != nil && shape.HasResult(code.Type().Underlying().(*types.Signature), shapes.Carries) {
				w.results(code)
			}
		}
		return true
	})
}

// sources asks for the slots to be tracked from which a value is taken. holders includes those that only say which holder it is.
func (w *wants) sources(v *value.Value, holders bool) {
	shapes := w.pkg.Shapes
	v.Mentions(func(s *value.Sym) bool {
		if s.Type == nil {
			return false
		}
		if shapes.IsContent(s.Type) || holders && shapes.IsWiring(s.Type) && !w.isAnyNode(s.Type) {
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

// isAnyNode reports whether a t, which may be nil, is a node of a graph that has nothing to follow, so that one is as good as another.
func (w *wants) isAnyNode(t types.Type) bool {
	if t == nil {
		return false
	}
	node := shape.Core(t)
	return w.pkg.Shapes.IsGraph(node) && !shape.HasExportedAny(node) && !w.pkg.Env.TellsApart(node)
}

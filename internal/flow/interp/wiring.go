package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// Of a struct that is only stored or called through, it mostly matters which one it is, and not what is in it.
// This file decides how little may be asked for. To ask for all would have a server or a compiler interpreted whole, several times.

// stored follows the calls that a stored value comes from, and the funcs in it whose results may be encoded.
func (w *wants) stored(v *value.Value) {
	v.Visit(func(v *value.Value) bool {
		if len(v.Holds) > 0 {
			w.passed(v)
			return false
		}
		w.eachSource(v, w.wiring)
		for _, fn := range v.Funcs {
			w.resultsOf(fn)
			if shape.Receiver(summary.CodeOf(fn).Object) != nil && len(fn.Bound) > 0 {
				w.passed(fn.Bound[0].Value)
			}
		}
		return true
	})
}

// passed is like stored for a value that goes to unknown code, as an argument, a receiver or in an interface.
// All of it matters, since that code may encode it, or pick a format by one of its fields.
func (w *wants) passed(v *value.Value) {
	v.Visit(func(v *value.Value) bool {
		w.eachSource(v, func(s *value.Sym) {
			if !w.isStateOfGraph(s) {
				w.sym(s)
			}
		})
		for _, fn := range v.Funcs {
			w.resultsOf(fn)
		}
		return true
	})
}

func (w *wants) eachSource(v *value.Value, want func(*value.Sym)) {
	for _, in := range v.From {
		if t := in.Sym.Type; t != nil && (w.pkg.Shapes.IsWiring(t) || shape.IsAbstract(t)) {
			want(in.Sym)
		}
	}
}

func (w *wants) resultsOf(fn value.Func) {
	code := summary.CodeOf(fn).Object
	if code != nil && shape.HasResult(code.Type().Underlying().(*types.Signature), w.pkg.Shapes.Carries) {
		w.results(code)
	}
}

// wiring is like sym for a value that is stored as it is, or called.
func (w *wants) wiring(s *value.Sym) {
	switch {
	case w.liesInNamedHolder(s): // the records of its slots say what is there
	case s.Type != nil && w.pkg.Shapes.ShowsAny(s.Type): // an encoder may get to its content
		w.sym(s)
	case s.After(value.Field) == nil && w.hasEscapedByName(s): // it is known which holder it is
	case !w.isAnyNode(s.Type):
		w.sym(s)
	}
}

// hasEscapedByName reports whether s is the content of a holder that has escaped, or a part of that. It is still known which holder it is.
func (w *wants) hasEscapedByName(s *value.Sym) bool {
	return s.Root.Gap.IsEscape() && w.mem.Original(s) != s
}

// liesInNamedHolder reports whether s is a slot of such a holder, or a part of one:
//
//	s.start()
//	s.logger.Print(v)
func (w *wants) liesInNamedHolder(s *value.Sym) bool {
	first := s.After(value.Field)
	if first == nil || first.Field() == nil {
		return false
	}
	return w.pkg.Shapes.IsSlot(first.Parent.Type, first.Field()) && w.hasEscapedByName(s)
}

// isStateOfGraph reports whether s is an interface in a node that has escaped. Such a field is judged by all that is stored in it.
func (w *wants) isStateOfGraph(s *value.Sym) bool {
	field := s.Field()
	if field == nil || !s.Root.Gap.IsEscape() {
		return false
	}
	return shape.IsCollected(field) && w.pkg.Shapes.IsGraph(s.Parent.Type)
}

// isAnyNode reports whether a t, which may be nil, is a node of a graph that has nothing to follow, so that one is as good as another.
func (w *wants) isAnyNode(t types.Type) bool {
	if t == nil {
		return false
	}
	node := shape.Core(t)
	return w.pkg.Shapes.IsGraph(node) && !w.pkg.Shapes.ShowsAny(node) && !w.pkg.Env.TellsApart(node)
}

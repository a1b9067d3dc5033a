package interp

import (
	"go/token"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// The steps that lead back from a result of reflection to the interface value v that it was made from.
var (
	mirrored        = value.Step{Kind: value.Mirrored}       // from reflect.ValueOf(v) or reflect.TypeOf(v)
	mirroredPointee = value.Step{Kind: value.Mirrored, N: 1} // from the Elem of either
	kindOf          = value.Step{Kind: value.KindOf}         // from the Kind of either
	kindOfPointee   = value.Step{Kind: value.KindOf, N: 1}   // from the Kind of their Elem
)

// reflect follows the reflection that only asks for a value's kind, whether it is nil, or for the value itself. It returns nil for any other.
func (g *guards) reflect(kind intrinsic.Kind, v *value.Value) *value.Value {
	if kind == intrinsic.Mirrors || kind == intrinsic.MirrorType {
		return value.Empty.With(mirrored, v)
	}
	whole, behind := v.Listed(mirrored), v.Listed(mirroredPointee)
	switch {
	case v.Open() || whole == nil && behind == nil:
		return nil
	case kind == intrinsic.AsksKind:
		return withParts(value.Part{Step: kindOf, Value: whole}, value.Part{Step: kindOfPointee, Value: behind})
	case kind == intrinsic.MirrorsElem && whole != nil && isPointer(whole.Under(g.mem.When)):
		return value.Empty.With(mirroredPointee, whole.Under(g.mem.When))
	case behind != nil || kind == intrinsic.MirrorsElem:
		return nil
	case kind == intrinsic.MirrorsPointee:
		tests := []value.Test{value.IsPointer}
		others, pointers := g.where(whole, value.Cond{Not: tests}), g.where(whole, value.Cond{In: tests})
		return withParts(value.Part{Step: mirrored, Value: others}, value.Part{Step: mirroredPointee, Value: pointers})
	case kind == intrinsic.Unmirrors:
		return whole
	case kind == intrinsic.AsksValid:
		return not(g.test(whole, nil, value.IsZero))
	}
	return boolean(nil, nil, true, true) // whether it is nil tells nothing of its type, so it is no guard on that
}

// isPointer reports whether guards have shown an unknown value to be a pointer. The Elem of a slice or map is not followed.
func isPointer(v *value.Value) bool {
	if v.Sym() == nil {
		return false
	}
	c, _ := v.From[0].When.On(v.Sym())
	return slices.Equal(c.In, []value.Test{value.IsPointer})
}

// where returns what v may be if it passes a test, or nil.
func (g *guards) where(v *value.Value, test value.Cond) *value.Value {
	if when, possible := g.mem.Table.Assume(v, nil, test); possible {
		return v.Under(when)
	}
	return nil
}

func withParts(parts ...value.Part) *value.Value {
	v := value.Empty
	for _, p := range parts {
		if p.Value != nil {
			v = v.With(p.Step, p.Value)
		}
	}
	return v
}

// testKind compares a reflect.Kind with a constant.
func (g *guards) testKind(of *value.Value, kind string, op token.Token) *value.Value {
	test, answer := value.Test{Kind: value.OfKind, Text: kind}, value.None
	if kind == "" { // reflect.Invalid
		test = value.IsZero
	}
	if whole := of.Listed(kindOf); whole != nil && !whole.IsNone() {
		answer = g.test(whole, nil, test)
	}
	if behind := of.Listed(kindOfPointee); behind != nil && !behind.IsNone() {
		answer = value.Join(answer, g.test(behind, nil, value.Test{Kind: value.OfPointeeKind, Text: kind}))
	}
	if answer.IsNone() {
		return value.Any
	}
	if op == token.EQL {
		return answer
	}
	return not(answer)
}

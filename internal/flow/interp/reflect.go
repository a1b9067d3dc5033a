package interp

import (
	"go/token"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// The steps that lead back from a result of reflection to the interface value v that it was made from.
var (
	mirrored        = value.Step{Kind: value.Mirrored}       // from reflect.ValueOf(v) or reflect.TypeOf(v)
	mirroredPointee = value.Step{Kind: value.Mirrored, N: 1} // from the Elem of either
	kindOf          = value.Step{Kind: value.KindOf}         // from the Kind of either
	kindOfPointee   = value.Step{Kind: value.KindOf, N: 1}   // from the Kind of their Elem
)

// reflect follows the reflection that only asks for a value's kind, whether it is nil, or for the value itself. It returns nil for any other.
func (f *frame) reflect(behavior model.Behavior, v *value.Value) *value.Value {
	if behavior == model.Mirrors || behavior == model.MirrorType {
		return value.Empty.With(mirrored, v)
	}
	whole, behind := v.Listed(mirrored), v.Listed(mirroredPointee)
	switch {
	case v.Open() || whole == nil && behind == nil:
		return nil
	case behavior == model.AsksKind:
		return withParts(value.Part{Step: kindOf, Value: whole}, value.Part{Step: kindOfPointee, Value: behind})
	case behavior == model.MirrorsElem && whole != nil && isPointer(whole.Under(f.when)):
		return value.Empty.With(mirroredPointee, whole.Under(f.when))
	case behind != nil || behavior == model.MirrorsElem:
		return nil
	case behavior == model.MirrorsPointee:
		tests := []value.Test{value.IsPointer}
		others, pointers := f.where(whole, value.Cond{Not: tests}), f.where(whole, value.Cond{In: tests})
		return withParts(value.Part{Step: mirrored, Value: others}, value.Part{Step: mirroredPointee, Value: pointers})
	case behavior == model.Unmirrors:
		return whole
	case behavior == model.AsksValid:
		return not(f.test(whole, nil, value.IsZero))
	}
	return value.Any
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
func (f *frame) where(v *value.Value, test value.Cond) *value.Value {
	if when, possible := f.table.Assume(v, nil, test); possible {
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
func (f *frame) testKind(of *value.Value, kind string, op token.Token) *value.Value {
	test, answer := value.Test{Kind: value.OfKind, Text: kind}, value.None
	if kind == "" { // reflect.Invalid
		test = value.IsZero
	}
	if whole := of.Listed(kindOf); whole != nil && !whole.IsNone() {
		answer = f.test(whole, nil, test)
	}
	if behind := of.Listed(kindOfPointee); behind != nil && !behind.IsNone() {
		answer = value.Join(answer, f.test(behind, nil, value.Test{Kind: value.OfPointeeKind, Text: kind}))
	}
	if answer.IsNone() {
		return value.Any
	}
	if op == token.EQL {
		return answer
	}
	return not(answer)
}

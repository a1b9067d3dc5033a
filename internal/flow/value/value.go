// Package value holds what is known of a value beyond its type.
//
// It knows nothing of encoders, nor of the code that the knowledge came from.
package value

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
)

// A Value lists what a value may be. It never changes once it is made.
type Value struct {
	Unknown Gap  // it may be anything of its type
	Set     bool // it may be something other than nil that the rest does not describe
	Given   bool // the code plainly put data into this struct, or gave this number or string
	// Instance names the allocation of a struct that keeps values between calls, so that two of one type can be told apart.
	Instance slotpath.Path
	Consts   []Const // a zero struct, or a nil pointer, is the constant ""
	From     []Input
	Refs     []*Sym // the places that it may point to
	Holds    []Held
	Funcs    []Func
	// Parts are in the order of their steps. A part that is not listed follows from Unknown, Consts and From.
	Parts []Part
}

// A Gap is the reason why a value is not known.
type Gap uint8

// The gaps.
const (
	Known   Gap = iota
	Decoded     // a decoder made it, so what only code can set is nil
	Unseen      // it was set out of view
	Result      // it is the result of a function that is not followed
	Escaped     // code that is not followed may have changed it
	Bounded     // it lies past a bound of the analysis
	Guarded     // it lies behind an opaque guard, so even its type may not get there
)

// IsEscape reports whether a value is unknown because a callee could change it.
func (g Gap) IsEscape() bool { return g == Escaped || g == Decoded }

// A Const is a constant that a value may be, spelled as in a Test.
type Const struct {
	Text string
	When When
}

// An Input says that a value may be that of a Sym.
type Input struct {
	Sym  *Sym
	When When
	// Escaped says that code that is not followed may have changed what it points to.
	Escaped bool
}

// A Held is a value with its type: an interface's content, or an argument.
// An interface holds another only where that one's type matters, as an error's does.
type Held struct {
	Type  types.Type
	Value *Value
	When  When
	// Checked says that the type was checked where it was put into the interface, so that only its contents are left.
	Checked bool
}

// A Func is a function, with the values that come before its arguments: captured variables or a receiver.
type Func struct {
	Code  Code
	Bound []Held
	When  When
}

// Code is a function's identity.
type Code interface{ String() string }

// A Part is what is known of a field, an element or a pointee.
type Part struct {
	Step  Step
	Value *Value
}

// The values that need no more than one instance.
var (
	None  = &Value{} // there is no such value
	Any   = &Value{Unknown: Unseen}
	Zero  = &Value{Consts: []Const{{}}}
	Empty = &Value{Set: true} // the content of a new map or channel, or a value of no interest
)

// Of returns the value of a Sym, which may be nil.
func Of(s *Sym) *Value {
	if s == nil {
		return &Value{Unknown: Bounded}
	}
	if s.value == nil {
		s.value = &Value{From: []Input{{Sym: s}}}
	}
	return s.value
}

// Pointer returns a pointer to a place, which may be nil.
func Pointer(place *Sym) *Value {
	if place == nil {
		return &Value{Unknown: Bounded}
	}
	if place.pointer == nil {
		place.pointer = &Value{Refs: []*Sym{place}}
	}
	return place.pointer
}

// Constant returns the constant with that text.
func Constant(text string) *Value {
	if text == "" {
		return Zero
	}
	return &Value{Consts: []Const{{Text: text}}}
}

// Box returns an interface value that holds v.
func Box(t types.Type, v *Value) *Value { return &Value{Holds: []Held{{Type: t, Value: v}}} }

// IsShared reports whether v is one of those four.
func (v *Value) IsShared() bool { return slices.Contains([]*Value{None, Any, Zero, Empty}, v) }

// IsNone reports whether there is no such value.
func (v *Value) IsNone() bool {
	return !v.Open() && len(v.Consts)+len(v.Parts) == 0 && !v.hasNonNil()
}

// Open reports whether v may be something that is not in view.
func (v *Value) Open() bool { return v.Unknown != Known || len(v.From) > 0 }

// Plain reports whether v is Open, and nothing is known of its parts or of what it holds.
func (v *Value) Plain() bool { return v.Open() && len(v.Parts) == 0 && len(v.Holds) == 0 }

// IsOwn reports whether a field's value v may be an unknown of its own, and not just its share of a struct that is not in view.
func (v *Value) IsOwn() bool {
	return slices.ContainsFunc(v.From, func(in Input) bool { return in.Sym.Step.Kind != Field })
}

// hasNonNil reports whether one of the things that v may be is in view and is not nil.
func (v *Value) hasNonNil() bool { return v.Set || len(v.Refs)+len(v.Holds)+len(v.Funcs) > 0 }

func (v *Value) hasZero() bool {
	return slices.ContainsFunc(v.Consts, func(c Const) bool { return c.Text == "" })
}

// MaybeSet reports whether v may be other than zero.
func (v *Value) MaybeSet() bool {
	return v.Open() || v.hasNonNil() ||
		slices.ContainsFunc(v.Consts, func(c Const) bool { return c.Text != "" }) ||
		slices.ContainsFunc(v.Parts, func(p Part) bool { return p.Step.Kind == Deref || p.Value.MaybeSet() })
}

// MaybeZero reports whether v may be zero.
func (v *Value) MaybeZero() bool {
	for _, p := range v.Parts {
		if p.Step.Kind == Field && !p.Value.MaybeZero() {
			return false
		}
	}
	return v.Unknown != Known || v.hasZero() || slices.ContainsFunc(v.From, func(in Input) bool {
		c, _ := in.When.On(in.Sym)
		return !c.NotNil()
	})
}

// Constant returns the text of the one constant that v is.
func (v *Value) Constant() (string, bool) {
	if v.Open() || v.Set {
		return "", false
	}
	if len(v.Parts)+len(v.Refs)+len(v.Funcs) > 0 || len(v.Consts)+len(v.Holds) != 1 {
		return "", false
	}
	if len(v.Holds) == 1 {
		return v.Holds[0].Value.Constant()
	}
	return v.Consts[0].Text, true
}

// Sym returns the one Sym that v stands for, or nil.
func (v *Value) Sym() *Sym {
	mayBeOther := v.Unknown != Known || v.hasNonNil() || len(v.Consts)+len(v.Parts) > 0
	if len(v.From) != 1 || mayBeOther {
		return nil
	}
	return v.From[0].Sym
}

// Visit calls f for v and each value in it, and looks into those for which f is true. A value that has others in it is visited once.
func (v *Value) Visit(f func(*Value) bool) { v.visit(f, map[*Value]bool{}) }

func (v *Value) visit(f func(*Value) bool, seen map[*Value]bool) {
	if len(v.Parts)+len(v.Holds)+len(v.Funcs) > 0 {
		if seen[v] {
			return
		}
		seen[v] = true
	}
	if !f(v) {
		return
	}
	for _, p := range v.Parts {
		p.Value.visit(f, seen)
	}
	for _, h := range v.Holds {
		h.Value.visit(f, seen)
	}
	for _, fn := range v.Funcs {
		for _, h := range fn.Bound {
			h.Value.visit(f, seen)
		}
	}
}

// Contains reports whether v, or any value in it, passes the test.
func (v *Value) Contains(test func(*Value) bool) bool {
	found := false
	v.Visit(func(v *Value) bool {
		found = found || test(v)
		return !found
	})
	return found
}

// Mentions reports whether any part of v is an Input whose Sym passes the test.
func (v *Value) Mentions(test func(*Sym) bool) bool {
	return v.Contains(func(v *Value) bool { return slices.ContainsFunc(v.From, func(in Input) bool { return test(in.Sym) }) })
}

// EachInput calls f for the Inputs in v, whose type is t or nil, but for those in the fields that are skipped.
func (v *Value) EachInput(t types.Type, skips func(owner types.Type, field *types.Var) bool, f func(Input)) {
	seen := map[*Value]bool{}
	var visit func(*Value, types.Type)
	visit = func(v *Value, t types.Type) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, in := range v.From {
			f(in)
		}
		for _, p := range v.Parts {
			if field := p.Step.FieldOf(t); field == nil || !skips(t, field) {
				visit(p.Value, p.Step.Type(t))
			}
		}
		for _, h := range v.Holds {
			visit(h.Value, h.Type)
		}
		for _, fn := range v.Funcs {
			for _, h := range fn.Bound {
				visit(h.Value, h.Type)
			}
		}
	}
	visit(v, t)
}

// Map returns v with f applied to the values directly in it. It is v itself if f changes none.
func (v *Value) Map(f func(*Value) *Value) *Value {
	held := func(h Held) (Held, bool) {
		old := h.Value
		h.Value = f(old)
		return h, h.Value != old
	}
	parts, a := mapped(v.Parts, func(p Part) (Part, bool) {
		next := f(p.Value)
		return Part{p.Step, next}, next != p.Value
	})
	holds, b := mapped(v.Holds, held)
	funcs, c := mapped(v.Funcs, func(fn Func) (_ Func, changed bool) {
		fn.Bound, changed = mapped(fn.Bound, held)
		return fn, changed
	})
	if !a && !b && !c {
		return v
	}
	next := *v
	next.Parts, next.Holds, next.Funcs = parts, holds, funcs
	return &next
}

// mapped applies f to each item, and copies the list only if one changes.
func mapped[T any](list []T, f func(T) (T, bool)) (_ []T, changed bool) {
	for i := range list {
		if next, differs := f(list[i]); differs {
			if !changed {
				list, changed = slices.Clone(list), true
			}
			list[i] = next
		}
	}
	return list, changed
}

// Rewrite applies f to each value in v, the inner ones first, and once to a value that is shared.
func (v *Value) Rewrite(f func(*Value) *Value) *Value {
	if len(v.Parts)+len(v.Holds)+len(v.Funcs) == 0 {
		return f(v)
	}
	done := map[*Value]*Value{}
	var rewrite func(*Value) *Value
	rewrite = func(v *Value) *Value {
		if len(v.Parts)+len(v.Holds)+len(v.Funcs) == 0 {
			return f(v)
		}
		if done[v] == nil {
			done[v] = f(v.Map(rewrite))
		}
		return done[v]
	}
	return rewrite(v)
}

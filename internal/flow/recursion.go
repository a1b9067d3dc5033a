package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// reenters reports whether the encoder calls the method under analysis again, with nothing to make it stop.
func (f *frame) reenters(m culprit.Call, h summary.Hole, c *call) bool {
	if m.Method.Origin() != f.unit.obj || f.fn.Parent() != nil {
		return false
	}
	if f.block == f.fn.Blocks[0] && m.Value.MaybeSet() && f.isReceiver(m) {
		return true
	}
	if m.Codec.Decodes {
		// Any value of the type will do, but other input may take another branch.
		return f.sameInput(c) && (f.isReceiver(m) || len(m.Value.From)+len(m.Value.Parts) == 0) && !f.changedAfterTest(h.When)
	}
	return f.isReceiver(m) && !f.changedAfterTest(h.When)
}

// isReceiver reports whether the value that a marshaler is called on is the function's own receiver, or a copy of it.
func (f *frame) isReceiver(m culprit.Call) bool {
	receiver := value.Held{Type: m.Type, Value: m.Value}
	_, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name())
	for _, i := range embedded {
		if receiver = f.part(receiver, value.Step{Kind: value.Field, N: i}); is[*types.Pointer](receiver.Type) {
			receiver = f.part(receiver, value.Pointee)
		}
	}
	return slices.ContainsFunc(receiver.Value.From, func(in value.Input) bool {
		return in.Sym == f.params[0] || in.Sym.Parent == f.params[0] && in.Sym.Step.Kind == value.Deref
	})
}

// changedAfterTest reports whether the function tested what it was given, and then changed it: a flag may end the recursion.
func (f *frame) changedAfterTest(when value.When) bool {
	return slices.ContainsFunc(when, func(c value.Cond) bool {
		return c.Sym.Root.Kind == value.Global || isParam(c.Sym) && c.Sym.After(value.Field) != nil
	})
}

// sameInput reports whether a decoding call reads what the unmarshaler itself was given.
func (f *frame) sameInput(c *call) bool {
	given := func(v *value.Value) bool { return v.Sym() != nil && slices.Contains(f.params[1:], v.Sym()) }
	return f.block == f.fn.Blocks[0] && len(c.args) > 0 && !is[*types.Slice](c.args[0].Type) ||
		slices.ContainsFunc(c.args, func(arg argument) bool { return given(arg.Value) })
}

// offerRecursion lets a marshaler see that a function which it calls encodes a parameter of the marshaler's own type.
func (f *frame) offerRecursion(m culprit.Call, h summary.Hole, site summary.Site) {
	marshaler := f.unitOf(m.Method.Origin())
	if marshaler == nil || !passesOn(m.Value) || !f.calledBy(f.unit, marshaler, 3) {
		return
	}
	h.Codec, h.Mode, h.Options, h.TypeParam, h.Whole = m.Codec.ID, m.Mode, false, 0, false
	for _, in := range m.Value.From {
		if in.Sym.Type != nil && types.Identical(in.Sym.Type, m.Type) {
			f.addHole(h, in, site)
		}
	}
}

func (p *Package) calledBy(u, caller *unit, depth int) bool {
	return depth > 0 && slices.ContainsFunc(p.usersOf(u.obj), func(user *unit) bool {
		return user == caller || len(p.usersOf(u.obj)) < 8 && p.calledBy(user, caller, depth-1)
	})
}

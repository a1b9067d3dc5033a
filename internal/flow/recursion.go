package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// reenters reports whether the encoder hands the receiver to the method under analysis again, with nothing to make it stop.
func (f *frame) reenters(m culprit.Call, h summary.Hole, c *call) bool {
	if m.Method.Origin() != f.unit.obj || f.fn.Parent() != nil || !f.isReceiver(m) {
		return false
	}
	return f.block == f.fn.Blocks[0] || !f.mayStop(m, h.When) && (!m.Codec.Decodes || f.sameInput(c))
}

// startsOver is like reenters for another value of the receiver's type, which is all that the call encodes or decodes.
func (f *frame) startsOver(m culprit.Call, h summary.Hole, c *call) bool {
	if m.Method.Origin() != f.unit.obj || f.fn.Parent() != nil || m.Value.Open() {
		return false
	}
	return f.block == f.fn.Blocks[0] || m.Codec.Decodes && f.sameInput(c) && !slices.ContainsFunc(h.When, onState)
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

// mayStop reports whether the function tested its state and then changed it, as with a flag that ends the recursion.
func (f *frame) mayStop(m culprit.Call, when value.When) bool {
	return slices.ContainsFunc(when, func(c value.Cond) bool {
		return onState(c) && (c.Sym.Root.Kind == value.Global || len(m.Value.Parts) > 0 && f.tookNewValue(m.Value, c.Sym))
	})
}

func onState(c value.Cond) bool {
	return c.Sym.Root.Kind == value.Global || isParam(c.Sym) && c.Sym.After(value.Field) != nil
}

func (f *frame) tookNewValue(receiver *value.Value, tested *value.Sym) bool {
	field := tested.After(value.Field)
	return receiver.Part(field.Step).Sym() != field
}

// sameInput reports whether a decoding call reads what the unmarshaler itself was given.
func (f *frame) sameInput(c *call) bool {
	given := func(v *value.Value) bool { return v.Sym() != nil && slices.Contains(f.params[1:], v.Sym()) }
	return slices.ContainsFunc(c.args, func(arg argument) bool { return given(arg.Value) })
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

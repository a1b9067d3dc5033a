package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// reenters reports whether the encoder hands the receiver to the method under analysis again, with nothing to make it stop.
func (f *frame) reenters(m culprit.Call, h summary.Hole, c *call) bool {
	if m.Method.Origin() != f.run.job.Decl.Object || f.receiver() == nil || !f.isReceiver(m) {
		return false
	}
	return f.block == f.fn.Blocks[0] || !f.mayStop(m, h.When) && (!m.Codec.Decodes || f.sameInput(c))
}

// startsOver is like reenters for another value of the receiver's type, which is all that the call encodes or decodes.
func (f *frame) startsOver(m culprit.Call, h summary.Hole, c *call) bool {
	if m.Method.Origin() != f.run.job.Decl.Object || f.receiver() == nil || m.Value.Open() {
		return false
	}
	return f.block == f.fn.Blocks[0] || m.Codec.Decodes && f.sameInput(c) && !slices.ContainsFunc(h.When, onState)
}

// isReceiver reports whether the value that a marshaler is called on is the function's own receiver, or a copy of it.
func (f *frame) isReceiver(m culprit.Call) bool {
	receiver := value.Held{Type: m.Type, Value: m.Value}
	_, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name())
	for _, i := range embedded {
		receiver = f.part(receiver, value.Step{Kind: value.Field, N: i})
		if shape.Is[*types.Pointer](receiver.Type) {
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
	return c.Sym.Root.Kind == value.Global || c.Sym.FromCaller() && c.Sym.After(value.Field) != nil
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
	marshaler := f.pkg.Index.Decl(m.Method.Origin())
	if marshaler == nil || !fromCaller(m.Value) || !f.pkg.Index.LeadsTo(marshaler, f.run.job.Decl) {
		return
	}
	h = below(h, culprit.Hole{Query: m.Query}, summary.Contents)
	for _, in := range m.Value.From {
		if in.Sym.Type != nil && types.Identical(in.Sym.Type, m.Type) {
			f.addHole(&Encode{Site: site}, h, in)
		}
	}
}

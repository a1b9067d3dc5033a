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
func (k *sinks) reenters(m culprit.Call, h summary.Hole, c *call) bool {
	f := k.f
	if m.Method.Origin() != f.run.job.Decl.Object || f.receiver() == nil || !k.isReceiver(m) {
		return false
	}
	if f.mem.Block == f.fn.Blocks[0] {
		return true // no test comes before it
	}
	return !k.mayStop(m, h.When) && (!m.Codec.Decodes || k.sameInput(c))
}

// startsOver is like reenters for another value of the receiver's type, which is all that the call encodes or decodes.
func (k *sinks) startsOver(m culprit.Call, h summary.Hole, c *call) bool {
	f := k.f
	if m.Method.Origin() != f.run.job.Decl.Object || f.receiver() == nil || m.Value.Open() {
		return false
	}
	if f.mem.Block == f.fn.Blocks[0] {
		return true
	}
	return m.Codec.Decodes && k.sameInput(c) && !slices.ContainsFunc(h.When, onState)
}

// isReceiver reports whether the value that a marshaler is called on is the function's own receiver, or a copy of it.
func (k *sinks) isReceiver(m culprit.Call) bool {
	f := k.f
	receiver := value.Held{Type: m.Type, Value: m.Value}
	_, embedded := value.Method(types.NewPointer(m.Type), m.Method.Name())
	for _, i := range embedded {
		receiver = f.part(receiver, value.Step{Kind: value.Field, N: i})
		if shape.Is[*types.Pointer](receiver.Type) {
			receiver = f.part(receiver, value.Pointee)
		}
	}
	return slices.ContainsFunc(receiver.Value.From, func(in value.Input) bool {
		return in.Sym == f.params[0] || in.Sym.Parent == f.params[0]
	})
}

// mayStop reports whether the function tested its state and then changed it, as with a flag that ends the recursion.
func (k *sinks) mayStop(m culprit.Call, when value.When) bool {
	return slices.ContainsFunc(when, func(c *value.Cond) bool {
		if c.Sym.Root.Kind == value.Global {
			return true
		}
		return onState(c) && len(m.Value.Parts) > 0 && k.tookNewValue(m.Value, c.Sym)
	})
}

func onState(c *value.Cond) bool {
	return c.Sym.Root.Kind == value.Global || c.Sym.FromCaller() && c.Sym.After(value.Field) != nil
}

func (k *sinks) tookNewValue(receiver *value.Value, tested *value.Sym) bool {
	field := tested.After(value.Field)
	return receiver.Part(field.Step).Sym() != field
}

// sameInput reports whether a decoding call reads what the unmarshaler itself was given.
func (k *sinks) sameInput(c *call) bool {
	return slices.ContainsFunc(c.args, func(arg argument) bool { return slices.Contains(k.f.params[1:], arg.Value.Sym()) })
}

// offerRecursion lets a marshaler see that a function which it calls encodes a parameter of the marshaler's own type.
func (k *sinks) offerRecursion(m culprit.Call, h summary.Hole, site summary.Site) {
	f := k.f
	marshaler := f.pkg.Index.Decl(m.Method.Origin())
	if marshaler == nil || !fromCaller(m.Value) || !f.pkg.Index.LeadsTo(marshaler, f.run.job.Decl) {
		return
	}
	h = below(h, culprit.Hole{Query: m.Query}, summary.Contents)
	for _, in := range m.Value.From {
		if types.Identical(in.Sym.Type, m.Type) {
			k.addHole(&Encode{Site: site}, h, in)
		}
	}
}

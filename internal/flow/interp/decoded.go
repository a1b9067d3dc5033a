package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// fillTargets puts what a decoder makes into the call's decode targets. A wrapper that does more with its target may convert that.
func (b *binding) fillTargets() {
	if !b.f.pkg.Budget.Decoded {
		return
	}
	for _, h := range b.callee.Holes {
		isParameter := h.In != nil && h.In.Parent == nil
		if !isParameter || h.Exposed || !codec.Lookup(h.Codec).Decodes {
			continue
		}
		target := b.sym(h.In)
		if len(target.Value.Holds) == 1 {
			target = target.Value.Holds[0]
		}
		if target.Type == nil || types.IsInterface(target.Type) {
			continue
		}
		if made := b.f.pkg.Library.Decoded(h.Library, target.Type); made != nil && made.Listed(value.Pointee) != nil {
			b.fill(target, made.Listed(value.Pointee))
		}
	}
}

func (b *binding) fill(target value.Held, made *value.Value) {
	put := func(at, v *value.Value) {
		b.f.mem.Store(at, v)
		if !b.f.pkg.Index.MayConvertKeys() { // a slot does not know whether that happens before it is read
			b.f.stores.noteStore(memory.PlacesOf(at), v, false, b.call.site.Pos)
		}
	}
	if !shape.Is[*types.Struct](shape.Pointee(target.Type)) {
		put(target.Value, b.value(made))
		return
	}
	for _, field := range made.Parts { // one by one, so that the struct keeps its identity
		put(memory.Address(target.Value, field.Step), b.value(field.Value))
	}
}

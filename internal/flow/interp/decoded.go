package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// fillTargets puts what a decoder makes into the call's decode targets.
func (b *binding) fillTargets() {
	if !b.f.pkg.Budget.Decoded {
		return
	}
	for h, target := range b.decodeTargets {
		if made := b.f.pkg.Library.Decoded(h.Library, target.Type); made != nil && made.Listed(value.Pointee) != nil {
			b.fill(target, made.Listed(value.Pointee))
		}
	}
}

// blankTargets returns the variables that hold nothing but what the call decodes into them.
func (b *binding) blankTargets() (places []*value.Sym) {
	for _, target := range b.decodeTargets {
		if refs := target.Value.Refs; len(refs) == 1 && b.f.mem.IsBlank(refs[0]) {
			places = append(places, refs[0])
		}
	}
	return places
}

// decodeTargets yields the arguments that the callee only decodes into. A wrapper that does more with its target may convert or set anything.
func (b *binding) decodeTargets(yield func(summary.Hole, value.Held) bool) {
	for _, h := range b.callee.Holes {
		isParameter := h.In != nil && h.In.Parent == nil
		if !isParameter || h.Exposed || !codec.Lookup(h.Codec).Decodes {
			continue
		}
		target := b.sym(h.In)
		if len(target.Value.Holds) == 1 {
			target = target.Value.Holds[0]
		}
		if target.Type != nil && !yield(h, target) {
			return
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

// decoded gives a name to what a callee has decoded, so that later stores into it are seen. What has lain in a slot is just unknown.
func (b *binding) decoded(v *value.Value) *value.Value {
	if b.call.instr == nil {
		return &value.Value{Unknown: value.Unseen, Set: v.Set}
	}
	return &value.Value{From: b.f.mem.Unknown(nil, value.Decoded, nil).From, Set: v.Set}
}

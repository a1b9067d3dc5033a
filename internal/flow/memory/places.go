package memory

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// isInMemory reports whether a Sym names a place, and not a value in a register.
func isInMemory(s *value.Sym) bool {
	return s.Root.Kind == value.Cell || s.Root.Kind == value.Global || s.After(value.Deref) != nil
}

// Split returns the piece of memory that a place is in, and the Syms that lead from that to the place.
func Split(place *value.Sym) (object *value.Sym, within []*value.Sym) {
	for object = place; object.Parent != nil && object.Step.Kind != value.Deref; object = object.Parent {
		within = append(within, object)
	}
	slices.Reverse(within)
	return object, within
}

// PlacesOf returns the places that a reference may point to.
func PlacesOf(ref *value.Value) []*value.Sym {
	places := slices.Clip(ref.Refs)
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place != nil {
			places = append(places, place)
		}
	}
	return places
}

// onlyPlaceOf returns the place that a reference points to if it can be no other, or nil.
func onlyPlaceOf(ref *value.Value) *value.Sym {
	switch {
	case ref.Unknown != value.Known || len(ref.Refs)+len(ref.From) != 1:
		return nil
	case len(ref.Refs) == 1:
		return ref.Refs[0]
	}
	return ref.From[0].Sym.Child(value.Pointee)
}

// MayBeSeveralNodes reports whether a reference may lead to more than one node of a graph.
func (m *Memory) MayBeSeveralNodes(ref *value.Value) bool {
	if len(ref.Refs)+len(ref.From) < 2 {
		return false
	}
	isNode := func(s *value.Sym) bool { return s.Type != nil && m.Shapes.IsGraph(shape.Core(s.Type)) }
	return slices.ContainsFunc(ref.Refs, isNode) || slices.ContainsFunc(ref.From, func(in value.Input) bool {
		return isNode(in.Sym) && !shape.Is[*types.Struct](in.Sym.Type)
	})
}

// Address returns a pointer to a part of what ref points to.
func Address(ref *value.Value, step value.Step) *value.Value {
	if place := onlyPlaceOf(ref); place != nil {
		return value.Pointer(place.Child(step))
	}
	at := &value.Value{Unknown: ref.Unknown}
	for _, place := range PlacesOf(ref) {
		if part := place.Child(step); part != nil {
			at.Refs = append(at.Refs, part)
		} else {
			at.Unknown = value.Bounded
		}
	}
	return at
}

// Typed gives the Syms of v, a value of type t, their types where they have none, and returns v. Syms from a fact have no types.
func Typed(v *value.Value, t types.Type) *value.Value {
	if t == nil {
		return v
	}
	for _, in := range v.From {
		if in.Sym.Type == nil {
			in.Sym.Type = t
		}
	}
	for _, place := range v.Refs {
		if place.Type == nil {
			place.Type = value.Pointee.Type(t)
		}
	}
	return v
}

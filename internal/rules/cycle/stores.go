package cycle

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// watch looks whether a store into a field, or into its map or slice, has made two structs point to each other:
//
//	child.Parent = n
//	n.Children = append(n.Children, child)
func (c *checker) watch(s interp.Stored) (notes []summary.Note) {
	for _, place := range s.Places {
		at := place
		for at.Parent != nil && at.Step.Kind != value.Field {
			at = at.Parent
		}
		field := at.Field()
		if field == nil {
			continue
		}
		for _, other := range c.leadingBack(field.Origin()) {
			core := shape.Core(field.Type())
			closes := func(content *value.Value) bool {
				return pointsTo(s.Memory, content.Part(stepTo(core, other)), other.Type(), at.Parent)
			}
			if stepTo(core, other).N >= 0 && slices.ContainsFunc(structsIn(s, s.Value, place.Type, core), closes) {
				notes = append(notes, noteOn(s, at.Parent.Type, field, other))
			}
		}
	}
	return notes
}

// structsIn returns the contents of the structs of type core that a value of type t is, points to or has as elements.
func structsIn(s interp.Stored, v *value.Value, t, core types.Type) []*value.Value {
	for _, in := range v.From {
		s.Want(in.Sym)
	}
	switch {
	case t == nil || v.IsNone():
		return nil
	case types.Identical(t, core):
		return []*value.Value{v}
	case shape.Is[*types.Pointer](t):
		var contents []*value.Value
		for _, place := range memory.PlacesOf(v) {
			contents = append(contents, structsIn(s, s.Memory.Read(place), shape.Pointee(t), core)...)
		}
		return contents
	}
	return structsIn(s, s.Memory.Element(v), value.AnyElem.Type(t), core)
}

// pointsTo reports whether a value of type t points to a place, or has such a pointer as an element.
func pointsTo(mem *memory.Memory, ref *value.Value, t types.Type, place *value.Sym) bool {
	if !shape.Is[*types.Pointer](t) {
		ref = mem.Element(ref)
	}
	return slices.Contains(memory.PlacesOf(ref), place)
}

// noteOn takes a lone pointer for the way back. Of two it takes a new child's, or else the one that has just closed the cycle.
func noteOn(s interp.Stored, owner types.Type, closing, other *types.Var) summary.Note {
	note := summary.Note{Topic: closed, Subject: shape.FieldKey(owner, closing), Detail: other.Name(), Function: shape.Name(nil, s.In)}
	leadsForward := !shape.Is[*types.Pointer](closing.Type()) || idiom.IsMadeInPlace(s.Reg)
	if leadsForward && shape.Is[*types.Pointer](other.Type()) {
		note.Subject, note.Detail = shape.FieldKey(shape.Core(closing.Type()), other), closing.Name()
	}
	return note
}

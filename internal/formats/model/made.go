package model

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// anyKeyed lists the libraries whose decoders make a map[any]any of each mapping that goes into an any.
var anyKeyed = []string{"gopkg.in/yaml.v2", "go.yaml.in/yaml/v2", "sigs.k8s.io/yaml/goyaml.v2"}

// decodedKey is the constant that stands for the keys of such a map. No Go constant is spelled so.
const decodedKey = "<decoded key>"

func made(t types.Type, outer []types.Type) *value.Value {
	if unmarshaler, _ := value.Method(types.NewPointer(t), "UnmarshalYAML"); unmarshaler != nil || len(outer) > bound.InterfaceDepth || slices.Contains(outer, t) {
		return nil
	}
	if shape.IsAny(t) {
		content := value.Any.With(value.Step{Kind: value.Key}, value.Box(types.Typ[types.String], value.Constant(decodedKey)))
		return value.Join(value.Any, value.Box(types.NewMap(shape.Any, shape.Any), value.Empty.With(value.Pointee, content)))
	}
	outer = append(slices.Clip(outer), t)
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		if pointee := made(u.Elem(), outer); pointee != nil {
			return value.Empty.With(value.Pointee, pointee)
		}
	case *types.Map, *types.Slice:
		if element := made(value.AnyElem.Type(u), outer); element != nil {
			return value.Empty.With(value.Pointee, value.Any.With(value.SomeEntry, element))
		}
	case *types.Struct:
		return madeFields(u, outer)
	}
	return nil
}

func madeFields(structure *types.Struct, outer []types.Type) *value.Value {
	filled := value.Any
	for i, field := range slices.Collect(structure.Fields()) {
		if !field.Exported() || shape.InStandard(field) || reflect.StructTag(structure.Tag(i)).Get("yaml") == "-" {
			continue
		}
		if part := made(field.Type(), outer); part != nil {
			filled = filled.With(value.Step{Kind: value.Field, N: i}, part)
		}
	}
	if filled == value.Any {
		return nil
	}
	return filled
}

// IsMade reports whether a map is one that such a decoder has made.
func IsMade(m *value.Value) bool {
	return slices.ContainsFunc(m.Part(value.Pointee).Part(value.Step{Kind: value.Key}).Holds, func(h value.Held) bool {
		text, _ := h.Value.Constant()
		return text == decodedKey
	})
}

// Decoded returns what a library's decoder leaves in the interfaces of a t that other encoders may reject, or nil.
func (*Table) Decoded(library string, t types.Type) *value.Value {
	if !slices.Contains(anyKeyed, library) {
		return nil
	}
	return made(t, nil)
}

package memory

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/value"
)

// Element returns any one element of a channel, slice or map.
func (m *Memory) Element(ref *value.Value) *value.Value {
	return m.Load(ref).Part(value.Step{Kind: value.Elem, N: -m.NewID()})
}

// ForgetElements stands for a change to some elements that cannot be followed.
func (m *Memory) ForgetElements(ref *value.Value) {
	for _, place := range PlacesOf(ref) {
		if object, within := Split(place); len(within) == 0 {
			m.Sweep(object, &value.Value{Unknown: value.Escaped})
		} else {
			m.Write(place, &value.Value{Unknown: value.Escaped})
		}
	}
}

// FillLiteral drops the zero that stands for an array's other elements once there are none.
func (m *Memory) FillLiteral(array *value.Sym, length int64) {
	if content := m.Read(array); int64(len(content.Parts)) == length && content.Listed(value.AnyElem) == nil && !content.Open() {
		m.Write(array, &value.Value{Set: true, Parts: content.Parts})
	}
}

// ListOf returns a new slice of type t whose elements may each be the one given.
func (m *Memory) ListOf(t types.Type, element *value.Value) *value.Value {
	if element.IsNone() {
		return value.Zero
	}
	return m.Allocate(t, value.Empty.With(value.AnyElem, element))
}

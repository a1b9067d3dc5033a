package culprit

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// Writes reports whether the encoder writes a part of the value that passes the test.
func (w *Walker) Writes(q Query, test func(*value.Value) bool) bool {
	seen := map[*value.Value]bool{}
	for work := []Query{q}; len(work) > 0; work = work[1:] {
		at := work[0]
		if test(at.Value) {
			return true
		}
		if !seen[at.Value] && len(at.Value.Parts)+len(at.Value.Holds) > 0 && !shape.IsTypeParam(at.Type) {
			seen[at.Value] = true
			work = append(work, w.writtenParts(at)...)
		}
	}
	return false
}

func (w *Walker) writtenParts(q Query) (parts []Query) {
	n := w.typeNode(q.Type, q.Codec, q.Mode)
	for _, e := range n.look.Edges {
		add := func(t types.Type, v *value.Value) {
			parts = append(parts, Query{Type: t, Value: v, Codec: codecOf(e, n.Codec), Mode: e.Mode})
		}
		switch {
		case e.Fault.Verdict != codec.Fine:
		case e.Step == codec.Content:
			for _, h := range q.Value.Holds {
				add(h.Type, h.Value)
			}
		case e.Step == codec.Field:
			add(e.Type, fieldValue(q.Type, q.Value, e.Fields))
		case e.Step == codec.Pointee:
			add(e.Type, q.Value.Part(value.Pointee))
		case e.Step == codec.Element:
			add(e.Type, contentOf(q.Type, q.Value).Part(value.AnyElem))
		case e.Step == codec.Same:
			parts = append(parts, w.writtenParts(Query{Type: e.Type, Value: q.Value, Codec: codecOf(e, n.Codec), Mode: e.Mode})...)
		}
	}
	return parts
}

func fieldValue(t types.Type, v *value.Value, fields []*types.Var) *value.Value {
	for _, field := range fields {
		for shape.Is[*types.Pointer](t) {
			t, v = shape.Pointee(t), v.Part(value.Pointee)
		}
		t, v = field.Type(), v.Part(value.Step{Kind: value.Field, N: fieldIndex(t, field)})
	}
	return v
}

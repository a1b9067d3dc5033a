package culprit

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/value"
)

// storedIn returns all that is ever stored in the field that an edge leads to, or nil if that is not known.
func (k *walk) storedIn(n *node, e codec.Edge, steps []Step) (stored []nodeKey) {
	if k.options.Stored == nil {
		return nil
	}
	last := len(steps) - 1
	v := k.options.Stored(Path{n.Type, steps}.Owner(last), steps[last].Field)
	if v == nil {
		return nil
	}
	field := &node{nodeKey: nodeKey{Codec: codecOf(e, n)}}
	for _, content := range field.Codec.Look(types.Unalias(e.Type), e.Mode, k.options.Env).Edges {
		for _, h := range v.Holds {
			if content.Step == codec.Content {
				stored = append(stored, nodeKey{Type: h.Type, Value: h.Value, Codec: codecOf(content, field), Mode: content.Mode})
			}
		}
	}
	return stored
}

// linkStored links a field of unknown content to the types that are stored in it. Their values wait
// for the listing, because a walk over types must not meet a value.
func (k *walk) linkStored(n *node, e codec.Edge, steps []Step) {
	field := &node{nodeKey: nodeKey{Type: e.Type, Value: value.None, Codec: codecOf(e, n)}, stored: k.storedIn(n, e, steps)}
	for _, key := range field.stored {
		key.Value = value.Any
		field.links = append(field.links, link{steps: []Step{{Kind: codec.Content, Type: key.Type}}, to: k.node(key), maybe: true})
	}
	if len(field.links) > 0 {
		k.added = append(k.added, field)
		n.links = append(n.links, link{steps: steps, to: field})
	}
}

// allStoredAreBad reports whether a field is reported wherever its struct is encoded, so that a caller need not be.
func (k *walk) allStoredAreBad(n *node, e codec.Edge, steps []Step) bool {
	stored := k.storedIn(n, e, steps)
	return len(stored) > 0 && !slices.ContainsFunc(stored, func(key nodeKey) bool { return !plainlyBad(k.build(key)) })
}

// unanimous links a field to the values that are stored in it, and reports whether each is bad.
func (w *Walker) unanimous(field *node) bool {
	for i, key := range field.stored {
		if l := &field.links[i]; l.to.Value != key.Value {
			l.to = w.build(key)
		}
	}
	return !slices.ContainsFunc(field.links, func(l link) bool { return !plainlyBad(l.to) })
}

// plainlyBad reports whether a stored value has a fault that does not hang on a registration.
func plainlyBad(n *node) bool {
	for len(n.links) == 1 && len(n.links[0].steps) == 0 && n.fault.Why == "" {
		n = n.links[0].to
	}
	if n.fault.When == codec.IfUnregistered {
		return slices.ContainsFunc(n.links, func(next link) bool { return next.to.marks&bad != 0 })
	}
	return n.marks&bad != 0
}

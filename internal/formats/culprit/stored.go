package culprit

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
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
	c := codecOf(e, n.Codec)
	for _, content := range c.Look(types.Unalias(e.Type), e.Mode, k.options.Env).Edges {
		if content.Step != codec.Content {
			continue
		}
		for _, h := range v.Holds {
			stored = append(stored, nodeKey{Type: h.Type, Value: h.Value, Codec: codecOf(content, c), Mode: content.Mode})
		}
	}
	return stored
}

// onlyStoresTell reports whether the stores into a field are all that can be learned of its value v.
// Where the field is given a parameter, the callers tell more.
func onlyStoresTell(v *value.Value) bool {
	isParameter := func(in value.Input) bool { return in.Sym.Root.Kind == value.Param && in.Sym.Step.Kind != value.Field }
	return v.Plain() && v.Unknown != value.Guarded && !slices.ContainsFunc(v.From, isParameter)
}

// linkStored links a field of unknown content to the types that are stored in it. Their values wait
// for the listing, because a walk over types must not meet a value.
func (k *walk) linkStored(n *node, e codec.Edge, steps []Step) {
	stored := k.storedIn(n, e, steps)
	if len(stored) == 0 {
		return
	}
	field := &node{nodeKey: nodeKey{Type: e.Type, Value: value.None, Codec: codecOf(e, n.Codec)}, stored: stored, marks: hasStored, look: notLooked}
	for _, key := range field.stored {
		key.Value = value.Any
		field.links = append(field.links, link{steps: []Step{{Kind: codec.Content, Type: key.Type}}, to: k.node(key), maybe: true})
	}
	k.added = append(k.added, field)
	n.links = append(n.links, link{steps: steps, to: field})
}

// allStoredAreBad reports whether a field is reported wherever its struct is encoded, so that a caller need not be.
func (k *walk) allStoredAreBad(n *node, e codec.Edge, steps []Step) bool {
	stored := k.storedIn(n, e, steps)
	if len(stored) == 0 || n.Imported && !k.options.StoredAtHome(steps[len(steps)-1].Field.Origin()) {
		return false
	}
	return !slices.ContainsFunc(stored, func(key nodeKey) bool { return !plainlyBad(k.storedNode(key)) })
}

func (w *Walker) storedNode(key nodeKey) *node {
	if w.stored[key] == nil {
		w.stored[key] = w.build(key)
	}
	return w.stored[key]
}

// unanimous links a field to the values that are stored in it, and reports whether each is bad.
func (w *Walker) unanimous(field *node) bool {
	if !field.settled {
		for i, key := range field.stored {
			field.links[i].to = w.storedNode(key)
		}
		field.settled = true
		field.allBad = !slices.ContainsFunc(field.links, func(l link) bool { return !plainlyBad(l.to) })
	}
	return field.allBad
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

// isOutOfView reports whether neither a caller nor a slot can tell more of a value.
func isOutOfView(v *value.Value) bool {
	return !slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Sym.Root.Kind != value.Local })
}

// countsStored reports whether a trail counts, though it may lead through a field in which both good and bad types are stored.
// Such a trail counts only if the struct is out of view: otherwise its supplier knows which type the field holds.
func countsStored(trails []*trail) bool {
	holder := value.Any
	for _, t := range trails {
		if len(t.node.stored) > 0 && !t.node.allBad {
			return isOutOfView(holder)
		}
		if t.node.Value != value.Any {
			holder = t.node.Value
		}
	}
	return !slices.ContainsFunc(trails[1:], func(t *trail) bool { return t.link.forStored })
}

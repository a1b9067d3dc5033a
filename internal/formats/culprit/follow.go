package culprit

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// follow links a node to the parts that one edge leads to.
func (k *walk) follow(n *node, e codec.Edge) {
	v := n.Value
	maybe := e.IfSet && v.MaybeZero()
	switch e.Step {
	case codec.Field:
		k.followField(n, e)
	case codec.Pointee:
		k.link(n, e, nil, v.Part(value.Pointee), maybe)
	case codec.Element:
		elements := contentOf(n.Type, v).Elements(value.AnyElem)
		if array, ok := n.Type.Underlying().(*types.Array); ok && int64(len(elements)) > array.Len() && len(v.Parts) == len(elements)-1 {
			elements = elements[:len(elements)-1] // each one is listed
		}
		if len(elements) == 0 {
			elements = []value.Part{{Value: value.None}}
		}
		for _, p := range elements {
			step := Step{Kind: codec.Element, Type: e.Type}
			if p.Step.Kind == value.Entry {
				step.Text = p.Step.Text
			}
			k.link(n, e, []Step{step}, p.Value, maybe)
		}
	case codec.Key:
		content := contentOf(n.Type, v)
		keys := content.Part(value.Step{Kind: value.Key})
		if keys.IsNone() && content.HasElements() {
			keys = value.Empty
		}
		k.link(n, e, []Step{{Kind: codec.Key, Type: e.Type}}, keys, maybe)
	case codec.Same:
		k.link(n, e, nil, v, false)
	case codec.Elsewhere:
		k.link(n, e, []Step{{Kind: codec.Elsewhere, Type: e.Type, Text: e.Label}}, value.Any, false)
	}
}

func contentOf(t types.Type, v *value.Value) *value.Value {
	if _, isArray := t.Underlying().(*types.Array); isArray {
		return v
	}
	return v.Part(value.Pointee)
}

func (k *walk) followField(n *node, e codec.Edge) {
	v, t, maybe := n.Value, n.Type, false
	steps := make([]Step, len(e.Fields))
	for i, field := range e.Fields {
		for shape.Is[*types.Pointer](t) { // yaml inlines a **T too
			maybe = maybe || !e.Static && v.MaybeZero()
			v, t = v.Part(value.Pointee), shape.Pointee(t)
			if e.Static && v.IsNone() {
				v = value.Zero
			}
		}
		if v.IsNone() || k.ignored(field.Origin()) {
			return
		}
		if named, ok := types.Unalias(t).(*types.Named); ok && k.ignored(named.Obj()) {
			return
		}
		if v != value.Any && v != value.Zero {
			v = v.Part(value.Step{Kind: value.Field, N: fieldIndex(t, field)})
		}
		t = field.Type()
		steps[i] = Step{Kind: codec.Field, Field: field, Type: t}
	}
	if e.IfSet {
		if !HasData(t, v) || e.ByExported && !hasExportedData(t, v) {
			return
		}
		maybe = maybe || v.MaybeZero()
	}
	iface, _ := t.Underlying().(*types.Interface)
	abstract := iface != nil && iface.NumMethods() > 0
	if abstract && n.ContentsOnly && k.allStoredAreBad(n, e, steps) {
		return
	}
	before := len(n.links)
	k.link(n, e, steps, v, maybe)
	if len(n.links) > before && k.isDormant(e.Fields[len(e.Fields)-1], v) {
		n.links[before].dormant = true
	}
	isEncodedHere := !n.ContentsOnly && e.Fault.Verdict == codec.Fine
	if abstract && isEncodedHere && onlyStoresTell(v) {
		k.linkStored(n, e, steps)
	}
}

func (k *walk) isDormant(field *types.Var, v *value.Value) bool {
	if k.options.Unset == nil || !shape.IsError(field.Type()) {
		return false
	}
	return v.Plain() && !v.IsOwn() && k.options.Unset(field.Origin())
}

// fieldIndex returns the index of a field in the struct t, or the number of fields if it is none of them.
// A binary search by position finds where to start; a struct that is rebuilt from a fact has no positions.
func fieldIndex(t types.Type, field *types.Var) int {
	s := t.Underlying().(*types.Struct)
	low, high := 0, s.NumFields()-1
	for low < high {
		if middle := (low + high) / 2; s.Field(middle).Pos() < field.Pos() {
			low = middle + 1
		} else {
			high = middle
		}
	}
	for i := range s.NumFields() {
		if at := (low + i) % s.NumFields(); s.Field(at) == field {
			return at
		}
	}
	return s.NumFields()
}

func (k *walk) link(n *node, e codec.Edge, steps []Step, v *value.Value, maybe bool) {
	if v.IsNone() {
		if e.IfSet || e.Step == codec.Field {
			return
		}
		v = value.Zero
	}
	key := nodeKey{Type: e.Type, Value: v, Codec: codecOf(e, n.Codec), Mode: e.Mode, ContentsOnly: n.ContentsOnly, Imported: n.Imported}
	if e.Fault.Verdict == codec.Fine {
		n.links = append(n.links, link{steps: steps, to: k.node(key), maybe: maybe})
		return
	}
	dropped := &node{nodeKey: key, look: notLooked}
	k.judge(dropped, e.Fault)
	if len(v.From) > 0 {
		dropped.hole = true
		dropped.marks |= loose
	}
	n.links = append(n.links, link{steps: steps, to: dropped, maybe: maybe})
}

// codecOf returns the codec beyond an edge, given the one before it.
func codecOf(e codec.Edge, from *codec.Codec) *codec.Codec {
	if e.Codec != "" {
		return codec.Lookup(e.Codec)
	}
	return from
}

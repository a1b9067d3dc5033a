package culprit

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// linkCycle adds the fault of a field that the program points back at the struct that holds it, if the encoder goes both ways.
func (k *walk) linkCycle(n *node, e codec.Edge, steps []Step, v *value.Value) {
	if k.options.Forward == nil || n.Codec.Decodes || e.Fault.Verdict != codec.Fine {
		return
	}
	last := len(steps) - 1
	name := k.options.Forward(Path{n.Type, steps}.Owner(last), steps[last].Field)
	if name == "" {
		return
	}
	holder := shape.Core(e.Type)
	forward := k.writtenField(e, codecOf(e, n.Codec), name)
	if forward == nil {
		return
	}
	if held := v.Part(value.Pointee); shape.Is[*types.Pointer](e.Type) && !held.IsNone() {
		if !hasData(forward.Type(), held.Part(value.Step{Kind: value.Field, N: fieldIndex(holder, forward)})) {
			return // this one points to a struct that holds nothing
		}
	}
	e.Fault = n.Codec.Cycle(typename.Short(holder, forward.Pkg()) + "." + name)
	k.link(n, e, steps, v, false)
}

// writtenField returns the field of that name in the struct that an edge leads to, if the encoder writes it.
func (k *walk) writtenField(e codec.Edge, c *codec.Codec, name string) *types.Var {
	const maxIndirections = 4
	for range maxIndirections {
		var next []codec.Edge
		for _, inner := range c.Look(types.Unalias(e.Type), e.Mode, k.options.Env).Edges {
			switch {
			case inner.Fault.Verdict != codec.Fine:
			case inner.Step == codec.Field && len(inner.Fields) == 1 && inner.Fields[0].Name() == name:
				return inner.Fields[0]
			case inner.Step == codec.Pointee, inner.Step == codec.Element, inner.Step == codec.Same && inner.Codec == "":
				next = append(next, inner)
			}
		}
		if len(next) == 0 {
			return nil
		}
		e = next[0]
	}
	return nil
}

// linkWriteOnly adds the loss of each unexported field that nothing but the encoder could read, in a struct that it writes field by field.
func (k *walk) linkWriteOnly(n *node) {
	structure, isStruct := n.Type.Underlying().(*types.Struct)
	switch {
	case !isStruct, k.options.WriteOnly == nil, n.Codec.Decodes:
		return
	case n.standard: // its private fields are not the user's
		return
	case n.look.Calls != nil: // the marshaler may read them
		return
	case n.look.Fault.Verdict != codec.Fine: // the struct is a culprit as a whole
		return
	}
	if !slices.ContainsFunc(n.look.Edges, func(e codec.Edge) bool { return e.Step == codec.Field && e.Fault.Verdict == codec.Fine }) {
		return
	}
	for i, field := range slices.Collect(structure.Fields()) {
		taggedForOthers := structure.Tag(i) != "" && !namesFor(structure.Tag(i), n.Codec)
		if field.Exported() || taggedForOthers || !k.options.WriteOnly(field.Origin()) {
			continue
		}
		if !slices.ContainsFunc(n.look.Edges, func(e codec.Edge) bool { return len(e.Fields) > 0 && e.Fields[0] == field }) {
			k.followField(n, codec.Edge{Step: codec.Field, Fields: []*types.Var{field}, Type: field.Type(), Fault: n.Codec.WriteOnly()})
		}
	}
}

// namesFor reports whether a tag gives a field a name in a codec's output.
func namesFor(tag string, c *codec.Codec) bool {
	name := reflect.StructTag(tag).Get(c.Tag)
	return name != "" && name != "-"
}

package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// outline has the binding translate a result of type t without the content of the nodes that its own nodes link to.
// Those keep their names, and whoever needs more of them can ask the callee. inNode says that v lies in a node.
func (b *binding) outline(v *value.Value, t types.Type, inNode bool, callee *memory.Origin) {
	if t == nil || v.IsShared() || !b.f.mem.Spend(1) {
		return
	}
	isNode := len(v.Parts) > 0 && b.f.pkg.Shapes.IsGraph(t)
	if isNode && inNode {
		if b.values == nil {
			b.values = map[*value.Value]*value.Value{}
		}
		b.values[v] = b.f.mem.UnknownInstance(t, b.path(v.Instance), callee)
		return
	}
	for _, h := range v.Holds {
		b.outline(h.Value, h.Type, inNode, callee)
	}
	for _, p := range v.Parts {
		b.outline(p.Value, p.Step.Type(t), inNode || isNode, callee)
	}
}

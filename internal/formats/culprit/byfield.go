package culprit

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/value"
)

// ByField returns each fault once for each field that it is the nearest one to, by the shortest path.
// Unlike Culprits it goes on below a fault, and into a container type that several fields share.
func (g Graph) ByField(prefix Path) (culprits []Culprit) {
	type visit struct {
		node  *node
		field *types.Var
	}
	type pending struct {
		trail *trail
		field *types.Var
	}
	if prefix.Root == nil {
		prefix.Root = g.root.Type
	}
	seen := map[visit]bool{}
	for queue := []pending{{trail: &trail{node: g.root}}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		n := at.trail.node
		if n.fault.Why != "" {
			culprits = append(culprits, Culprit{Fault: n.fault, Codec: n.Codec, Path: at.trail.path(prefix), Value: n.Value, Source: at.trail.source()})
		}
		for i := range n.links {
			next, field := &n.links[i], at.field
			if own := (Path{Steps: next.steps}).Field(); own != nil && !n.standard {
				field = own
			}
			if key := (visit{next.to, field}); next.to.marks&bad != 0 && !next.forStored && !seen[key] {
				seen[key] = true
				queue = append(queue, pending{&trail{at.trail, next, next.to}, field})
			}
		}
	}
	return culprits
}

// source returns the last value on a trail of which anything is known.
func (t *trail) source() *value.Value {
	for t.node.Value == value.Any && t.from != nil {
		t = t.from
	}
	return t.node.Value
}

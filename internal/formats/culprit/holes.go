package culprit

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Hole is a part of a value that is not in view, and on which the outcome depends.
type Hole struct {
	Query
	// Open says that the type has an interface whose content is still to be checked.
	Open bool
	// Bad says that the type has a culprit, which the value may leave out.
	Bad bool
	// NeedsWitness says that one of those counts only where something is seen to set it.
	NeedsWitness bool
	// Param is the type, if it is a type parameter: then all of it is still to be checked.
	Param *types.TypeParam
}

// A Call is a marshaler or unmarshaler that the encoder hands a value to.
type Call struct {
	Query
	Method *types.Func
}

// Loose returns what the walk could not finish.
func (g Graph) Loose() (holes []Hole, calls []Call) {
	g.walker.visit++
	for queue := []*node{g.root}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if n.marks&loose == 0 || n.visit == g.walker.visit {
			continue
		}
		n.visit = g.walker.visit
		if n.hole {
			holes = append(holes, g.holeAt(n))
		}
		if n.look.Calls != nil && (n.Value != value.Any || n.isGenericColumn()) {
			calls = append(calls, Call{Query(n.nodeKey), n.look.Calls})
		}
		for _, l := range n.links {
			queue = append(queue, l.to)
		}
	}
	return holes, calls
}

// FirstCall returns the marshaler that takes over the value as a whole, if there is one.
func (g Graph) FirstCall() (Call, bool) {
	n := g.root
	for range bound.Levels {
		if n.look.Calls != nil {
			return Call{Query(n.nodeKey), n.look.Calls}, true
		}
		if len(n.links) != 1 || len(n.links[0].steps) > 0 && n.links[0].steps[0].Kind != codec.Content {
			break
		}
		n = n.links[0].to
	}
	return Call{}, false
}

func (g Graph) holeAt(n *node) Hole {
	hole := Hole{Query: Query(n.nodeKey), Bad: n.marks&bad != 0, NeedsWitness: n.marks&unproven != 0}
	if param, ok := n.Type.(*types.TypeParam); ok {
		hole.Param = param
	} else if len(n.look.Edges) > 0 && !codec.IsLive(n.Type) {
		hole.Open = g.walker.typeNode(n.Type, n.Codec, n.Mode).marks&hasOpen != 0
	}
	return hole
}

// A Gap is an interface whose content is not known.
type Gap struct {
	Path Path
	Gap  value.Gap
}

// Gaps returns the nearest of them, at most limit. The search is short, and may end above a far one.
func (g Graph) Gaps(prefix Path, limit int) []Gap {
	var gaps []Gap
	g.walker.visit++
	queue := []*trail{{node: g.root}}
	for i := 0; i < len(queue) && len(gaps) < limit; i++ {
		at := queue[i]
		if at.node.marks&hasGap == 0 || at.node.visit == g.walker.visit {
			continue
		}
		at.node.visit = g.walker.visit
		if at.node.gap != value.Known || i > bound.SearchSteps && len(gaps) == 0 {
			gaps = append(gaps, Gap{at.path(prefix), max(at.node.gap, value.Unseen)})
		}
		if i > bound.SearchSteps {
			break
		}
		for j, l := range at.node.links {
			if l.to.marks&hasGap != 0 {
				queue = append(queue, &trail{at, &at.node.links[j], l.to})
			}
		}
	}
	return gaps
}

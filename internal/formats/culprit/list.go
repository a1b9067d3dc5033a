package culprit

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// A Culprit is one verdict on one path.
type Culprit struct {
	codec.Fault
	Codec *codec.Codec
	Path  Path
	// IfSet, unless it is 0, says that the fault needs a value in the part that so many steps lead to.
	IfSet int
	// Value is what is known of the part at the end of the path.
	Value *value.Value
	// Source is the last value on the path of which anything is known, be it only where it comes from.
	Source *value.Value
	// NeedsWitness says that the fault needs a value at the end of the path, and counts only where one is seen to be set.
	NeedsWitness bool
	// Again says that a shorter path leads to the same field.
	Again bool
}

// Optional returns the index of the field that must be set for the fault to occur, or -1 if it needs none.
func (c Culprit) Optional() int { return Path{Steps: c.Path.Steps[:c.IfSet]}.LastField() }

// StartAtContent drops the way to the first interface on the path, unless that is all that says where the culprit is.
func (c *Culprit) StartAtContent() {
	first := slices.IndexFunc(c.Path.Steps, func(step Step) bool { return step.Kind == codec.Content })
	if first >= 0 && first < c.Path.LastField() {
		c.Path = Path{c.Path.Steps[first].Type, c.Path.Steps[first+1:]}
		c.IfSet = max(c.IfSet-first-1, 0)
	}
}

// A Listing says which culprits are wanted.
type Listing struct {
	// Prefix is the way from the argument to the value that was walked.
	Prefix Path
	// Repeats bounds how often a type is entered again by another path. Each field is found whatever the bound.
	Repeats int
	// Dormant asks for all the fields that nothing in view sets. Otherwise only the nearest are listed: each of a thousand
	// entities that refer to one another may have one, and none is reported.
	Dormant bool
	// Unregistered says whether a type is known not to be registered with gob. If it is nil, none is.
	Unregistered func(types.Type) bool
}

// Culprits returns the culprits, shortest path first, and whether those are all the paths.
func (g Graph) Culprits(how Listing) (culprits []Culprit, complete bool) {
	if how.Prefix.Root == nil {
		how.Prefix.Root = g.root.Type
	}
	l := lister{Walker: g.walker, Listing: how, complete: true, fields: map[fieldKey]bool{}}
	l.queue = g.walker.spare
	l.search(g.root)
	g.walker.spare = l.queue // the culprits do not refer to it
	for _, at := range l.found {
		if c, ok := l.culprit(at); ok {
			culprits = append(culprits, c)
		}
	}
	return culprits, l.complete
}

type lister struct {
	*Walker
	Listing
	inside   bool // of a resource
	queue    []trail
	found    []*trail
	fields   map[fieldKey]bool
	complete bool
	asleep   int // counts the links that were followed though they lead only to dormant fields
}

type fieldKey struct {
	field *types.Var
	key   string
	why   string
}

func (l *lister) search(root *node) {
	l.visit++
	queue := append(l.queue[:0], trail{node: root})
	defer func() { l.queue = queue }()
	for head := 0; head < len(queue); head++ {
		l.Work++
		at := &queue[head]
		n := at.node
		if !l.inside && n.resource {
			l.found = append(l.found, at)
			continue
		}
		own, wanted := l.faultOf(n)
		if own {
			l.found = append(l.found, at)
		}
		listsNoRepeat := l.Repeats <= 0 && !l.complete
		if n == root.funnel && n.visit != l.visit && listsNoRepeat {
			queue = queue[:head+1] // the others only lead here again
		}
		if len(n.links) == 0 || !l.enter(at) {
			continue
		}
		for i := range n.links {
			next := &n.links[i]
			if to := next.to; l.isSpareRepeat(to) {
				l.complete = false
			} else if to.marks&bad != 0 && wanted(next) && l.hasRoomFor(next) {
				to.queued = l.visit
				queue = append(queue, trail{at, next, to})
			}
		}
	}
}

func (l *lister) hasRoomFor(next *link) bool {
	if l.Dormant || !next.isAsleep() {
		return true
	}
	l.asleep++
	return l.asleep <= bound.DormantSteps
}

// isSpareRepeat reports whether a node is queued already, and may not be entered again.
func (l *lister) isSpareRepeat(n *node) bool {
	if n.fault.Why != "" || n.resource {
		return false // it is a culprit itself, on each path
	}
	return n.queued == l.visit && l.Repeats <= 0
}

// enter reports whether the search goes on below a node.
func (l *lister) enter(at *trail) bool {
	if n := at.node; n.visit != l.visit {
		n.visit = l.visit
		return true
	}
	if l.Repeats <= 0 {
		l.complete = false
		return false
	}
	l.Repeats--
	for before := at.from; before != nil; before = before.from {
		if before.node == at.node {
			return false
		}
	}
	return true
}

// faultOf says whether a node's own fault is reported, and which of its links are followed.
func (l *lister) faultOf(n *node) (own bool, wanted func(*link) bool) {
	all := func(*link) bool { return true }
	none := func(*link) bool { return false }
	switch {
	case len(n.stored) > 0:
		if !l.unanimous(n) {
			return false, func(next *link) bool { return shape.IsSealed(n.Type) && plainlyBad(next.to) }
		}
	case n.fault.Why == "":
		if n.standard && slices.ContainsFunc(n.links, func(next link) bool { return failsOutright(&next) }) {
			// What else it would drop is moot, and not the user's to fix.
			return false, failsOutright
		}
	case n.fault.When == codec.IfUnregistered:
		return l.Unregistered != nil && l.Unregistered(n.Type), all
	case types.IsInterface(n.Type):
		return true, all
	case slices.ContainsFunc(n.links, func(next link) bool { return next.to.marks&fails != 0 }):
		// The value is written without its marshaler, and a part of it is rejected. That part is the culprit.
	default:
		return true, none
	}
	return false, all
}

func standard(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && named.Obj().Pkg() != nil && typename.IsStandard(named.Obj().Pkg().Path())
}

// failsOutright reports whether a link leads straight to a failure that no value avoids.
func failsOutright(l *link) bool {
	n := l.to
	if len(n.links) == 1 && n.hole {
		n = n.links[0].to
	}
	if l.maybe || n.maybe {
		return false // nil avoids it
	}
	return n.fault.Verdict == codec.Fails && n.fault.When != codec.IfUnregistered
}

func (l *lister) culprit(at *trail) (Culprit, bool) {
	n := at.node
	c := Culprit{Fault: n.fault, Codec: n.Codec, Path: at.path(l.Prefix)}
	steps, maybe := len(l.Prefix.Steps), n.maybe
	trails := at.list()
	c.Value, c.Source = trails[0].node.Value, trails[0].node.Value
	c.NeedsWitness = n.maybe && needsWitness(n.fault, n.Type) && !n.resource
	for _, t := range trails[1:] {
		// What must be set is the field that a link leads to, or else the pointer or container that it starts from.
		ofField := len(t.link.steps) > 0 && t.link.steps[0].Kind == codec.Field
		if t.link.maybe && !ofField {
			c.IfSet = steps
		}
		steps += len(t.link.steps)
		if t.link.maybe && ofField {
			c.IfSet = steps
		}
		if t.node.Value != value.Any {
			c.Source = t.node.Value
		}
		if len(t.link.steps) > 0 {
			c.Value = t.node.Value
		}
	}
	if !countsStored(trails) {
		return c, false
	}
	if !l.inside && n.resource {
		worst, ok := l.worstIn(n)
		if !ok {
			return c, false
		}
		c.Fault, maybe = worst.Fault, worst.IfSet > 0
	}
	if maybe {
		c.IfSet = steps
	}
	if !l.inside {
		c.stopAtStandard()
	}
	key := fieldKey{why: c.Why}
	if i := c.Path.LastField(); i >= 0 {
		key.field = c.Path.Steps[i].Field
	}
	if len(c.Path.Steps) > 0 {
		key.key = c.Path.Steps[len(c.Path.Steps)-1].Text
	}
	c.Again = key.field != nil && l.fields[key]
	l.fields[key] = true
	return c, !c.Again || !at.circles()
}

// worstIn returns the verdict on a resource as a whole.
func (l *lister) worstIn(resource *node) (worst Culprit, ok bool) {
	in := lister{Walker: l.Walker, Listing: Listing{Prefix: Path{Root: resource.Type}, Unregistered: l.Unregistered}, inside: true, fields: map[fieldKey]bool{}}
	in.search(resource)
	for _, at := range in.found {
		c, _ := in.culprit(at)
		if !ok || c.isWorseThan(worst) {
			worst, ok = c, true
		}
	}
	if ok && len(worst.Path.Steps) > 0 {
		worst.blameInside(worst.Path.Steps)
	}
	return worst, ok
}

// isWorseThan goes by the verdict, and then prefers the fault that needs no value.
func (c Culprit) isWorseThan(other Culprit) bool {
	if c.Verdict != other.Verdict {
		return c.Verdict > other.Verdict
	}
	return other.IfSet > 0 && c.IfSet == 0
}

// stopAtStandard ends a path at an embedded resource, or before the private parts of a standard type.
func (c *Culprit) stopAtStandard() {
	for i, step := range c.Path.Steps[:max(len(c.Path.Steps)-1, 0)] {
		inner := c.Path.Steps[i+1].Field
		isPrivate := inner != nil && !inner.Exported() && !inner.Embedded()
		if t := pointee(types.Unalias(step.Type)); codec.IsResource(t) || standard(t) && isPrivate {
			c.blameInside(c.Path.Steps[i+1:])
			c.Path.Steps, c.IfSet = c.Path.Steps[:i+1], min(c.IfSet, i+1)
			return
		}
	}
}

// blameInside rewrites the reason for a path that stops short of the field at fault.
func (c *Culprit) blameInside(rest []Step) {
	var inner strings.Builder
	for _, step := range rest {
		inner.WriteString(step.Spell(nil))
	}
	c.Why += ", in its field " + strings.TrimPrefix(inner.String(), ".")
	if c.Codec.Tag != "" {
		c.Kind = codec.Machinery
	} else {
		c.Kind = codec.Other
	}
}

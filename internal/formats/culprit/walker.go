// Package culprit is the one walk over a type and a value under a codec.
//
// It follows the edges that the codec gives, and holds no encoder's rules.
// Nor does it know where the value came from.
package culprit

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// Options say what a Walker reports.
type Options struct {
	Env           codec.Env
	Loses, Strict bool
	// Ignored, if set, says whether a field or type is left out by a directive.
	Ignored func(types.Object) bool
	// Stored, if set, returns all that is ever stored in a field of interface type, or nil if that is not known.
	// It returns the same value each time.
	Stored func(owner types.Type, field *types.Var) *value.Value
	// StoredAtHome reports whether the package that declares such a field stores into it.
	StoredAtHome func(field *types.Var) bool
	// Extra, if set, returns the faults that rules find in a type outside the standard library, given what a codec does with it.
	Extra func(t types.Type, c *codec.Codec, look codec.Node) []Extra
	// Unset, if set, says whether no code in view sets a field of type error.
	Unset func(field *types.Var) bool
	// Suspect, if set, says whether a type counts as bad though it has no culprit.
	Suspect func(*types.Named) bool
}

// A Walker looks at each type once for each codec and mode. It serves one package.
type Walker struct {
	// Work counts the nodes that were made or searched. Tests hold the shortcuts by it.
	Work int

	options Options
	shared  map[nodeKey]*node // the nodes whose value is value.Any or value.Zero
	stored  map[nodeKey]*node // the walks over what Options.Stored returns, which may lead back to the same field
	spare   []trail           // the last search's queue, for the next
	visit   int32             // numbers the searches of the graph
}

// NewWalker returns a Walker that has seen no type.
func NewWalker(options Options) *Walker {
	return &Walker{options: options, shared: map[nodeKey]*node{}, stored: map[nodeKey]*node{}}
}

// Forget frees what the Walker knows of types. It looks again at those that it is asked about later.
func (w *Walker) Forget() {
	work := w.Work
	*w = *NewWalker(w.options)
	w.Work = work
}

// A Query is a value that meets a codec.
type Query struct {
	Type  types.Type
	Value *value.Value
	Codec *codec.Codec
	Mode  codec.Mode
	// ContentsOnly leaves out what the static type shows, because that was reported where it met the sink.
	ContentsOnly bool
	// Imported says that it met the sink in another package. Of the stores into a field, that one saw only those in the field's own package.
	Imported bool
}

// A Graph holds the paths from a value to its culprits. There may be too many to list.
type Graph struct {
	walker *Walker
	root   *node
}

// Check walks a value.
func (w *Walker) Check(q Query) Graph {
	return Graph{w, w.build(nodeKey(q))}
}

// DependsOnValue reports whether type t has a fault that a value avoids by leaving a field nil or empty.
func (w *Walker) DependsOnValue(t types.Type, c *codec.Codec) bool {
	root := w.typeNode(t, c, codec.Root)
	if root.marks&bad == 0 {
		return false
	}
	w.visit++
	for work := []*node{root}; len(work) > 0; work = work[1:] {
		for _, l := range work[0].links {
			if l.to.marks&bad == 0 || l.to.visit == w.visit {
				continue
			}
			if l.maybe || l.to.maybe {
				return true
			}
			l.to.visit = w.visit
			work = append(work, l.to)
		}
	}
	return false
}

// MayFail reports whether one of the common encoders objects to some value of type t.
// Under a migration, a difference in writing or in reading counts too.
func (w *Walker) MayFail(t types.Type) bool {
	if w.options.Env.Migrating && w.typeNode(t, codec.Lookup(codec.JSONDecode), codec.Root).marks&bad != 0 {
		return true
	}
	return slices.ContainsFunc(codec.Common(), func(c *codec.Codec) bool { return w.typeNode(t, c, codec.Root).marks&bad != 0 })
}

// Settled reports whether the contents of an interface value are fine whatever else is learned of them.
func (g Graph) Settled() bool {
	return !g.Bad() && !slices.ContainsFunc(g.root.links, func(l link) bool { return l.to.marks&(doubtful|hasParam) != 0 })
}

// SettledBehindPointer is like Settled for a pointer that is known not to be nil.
func (g Graph) SettledBehindPointer() bool {
	return !g.Bad() && !slices.ContainsFunc(g.root.links, func(pointer link) bool { return !Graph{g.walker, pointer.to}.Settled() })
}

// Bad reports whether the graph has any culprit.
func (g Graph) Bad() bool { return g.root.marks&bad != 0 }

// nodeKey compares types by identity of their pointers: hashing one can take exponential time.
type nodeKey Query

// A node is a value of one type under one codec.
type node struct {
	links         []link
	visit, queued int32 // the last searches that entered it, and that came to it
	marks         marks
	// resource says that a path stops here, and standard that the type is the standard library's.
	resource, standard bool
	fault              codec.Fault // if it applies to this value; without a Why it ends the walk, but is not reported
	// stored is all that a field ever holds, one for each link. Unless each is bad, the links count only for a value that is out of view.
	stored          []nodeKey
	settled, allBad bool // the links have been given those values, and each is bad

	maybe bool // the fault needs a value that is set, and this one may not be
	hole  bool
	gap   value.Gap
	nodeKey
	look   *codec.Node // shared by the nodes of one type
	extras []Extra
	users  []*node // while marks are still spreading
	// funnel is the node that every path from this one to a fault goes through. It is nil if there is no fault, and manyWays if there is no such node.
	funnel *node
}

var (
	manyWays  = new(node)
	notLooked = new(codec.Node)
)

// pastBound stands for the parts of a value that are too many to walk. Only what their types show is reported.
var pastBound = &value.Value{Unknown: value.Bounded}

func (n *node) isFaulty() bool { return n.fault.Why != "" || n.resource || len(n.stored) > 0 }

// inherit adds what a node below leads to, and reports whether that is news.
func (n *node) inherit(below *node) bool {
	marks, funnel := n.marks, n.funnel
	n.marks |= below.marks
	switch {
	case n.funnel == n || below.marks&bad == 0:
	case n.isFaulty() || below.isFaulty():
		n.funnel = n
	case n.funnel == nil:
		n.funnel = below.funnel
	case below.funnel != nil && below.funnel != n.funnel:
		n.funnel = manyWays
	}
	return n.marks != marks || n.funnel != funnel
}

type link struct {
	steps []Step
	to    *node
	maybe bool // it is followed only if the value is set, and that may not be so
	// forStored says that the type's own faults were reported elsewhere, and only those of a bad type among good ones count.
	forStored bool
	// dormant says that it is a field which is bad only if it is set, and which nothing in view sets.
	dormant bool
}

// isAsleep reports whether each fault beyond a link lies in a dormant field.
func (l *link) isAsleep() bool { return l.dormant || !l.to.isFaulty() && l.to.marks&awake == 0 }

// marks say what a node leads to.
type marks uint16

const (
	fails marks = 1 << iota
	loses
	hasGap    // an interface of unknown content
	hasOpen   // an interface that callers may fill
	hasParam  // a type parameter
	doubtful  // a fault for some value, or an interface
	hasCall   // a marshaler
	loose     // a Hole or a Call
	unproven  // a fault that needs a witness
	hasStored // a field that is judged by what is stored in it
	awake     // a fault below the node, other than in a dormant field

	bad = fails | loses
)

// A walk is the nodes that one query adds. Their marks are final only when it ends, since they may form cycles.
type walk struct {
	*Walker
	typesOnly bool
	own       map[nodeKey]*node // kept from the walks over types that it starts, which would take them for finished
	added     []*node
}

func (w *Walker) build(key nodeKey) *node {
	k := walk{Walker: w, typesOnly: key.Value == value.Any}
	root := k.node(key)
	for i := 0; i < len(k.added); i++ {
		k.expand(k.added[i])
	}
	w.Work += len(k.added)
	k.spreadMarks()
	for key, n := range k.own {
		if key.Value == value.Any || key.Value == value.Zero {
			w.shared[key] = n
		}
	}
	return root
}

func (w *Walker) typeNode(t types.Type, c *codec.Codec, mode codec.Mode) *node {
	key := nodeKey{Type: types.Unalias(t), Value: value.Any, Codec: c, Mode: mode}
	if n := w.shared[key]; n != nil {
		return n
	}
	return w.build(key)
}

func (k *walk) node(key nodeKey) *node {
	key.Type = types.Unalias(key.Type)
	if !k.typesOnly {
		// Walking the type first settles its marks, which tell whether the value can matter.
		whole := k.typeNode(key.Type, key.Codec, key.Mode)
		if whole.marks&(doubtful|hasParam|hasCall) == 0 || key.Value == value.Any && !key.ContentsOnly {
			return whole
		}
		if bound.WalkedValues.Past(len(k.own)) {
			key.Value = pastBound
		}
	}
	if n := k.own[key]; n != nil {
		return n
	}
	if n := k.shared[key]; n != nil {
		return n
	}
	n := &node{nodeKey: key, look: notLooked}
	switch {
	case bound.WalkedTypes.Past(len(k.shared) + 1):
		n.gap, n.marks = value.Bounded, hasGap
		return n
	case k.typesOnly: // no other walk starts before this one ends
		k.shared[key] = n
	case k.own == nil:
		k.own = map[nodeKey]*node{key: n}
	default:
		k.own[key] = n
	}
	k.added = append(k.added, n)
	return n
}

func (k *walk) spreadMarks() {
	const unfinished = -1 // as a visit, it tells this walk's nodes from those whose marks are final
	for _, n := range k.added {
		n.visit = unfinished
	}
	for _, n := range k.added {
		for _, l := range n.links {
			n.inherit(l.to)
			if !l.dormant && l.to.isFaulty() {
				n.marks |= awake
			}
			if l.to.visit == unfinished {
				l.to.users = append(l.to.users, n)
			}
		}
	}
	for work := slices.Clone(k.added); len(work) > 0; {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, user := range n.users {
			if user.inherit(n) {
				work = append(work, user)
			}
		}
	}
	for _, n := range k.added {
		n.users, n.visit = nil, 0
	}
}

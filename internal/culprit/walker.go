// Package culprit is the one walk over a type and a value under a codec.
//
// It follows the edges that the codec gives, and holds no encoder's rules.
// Nor does it know where the value came from.
package culprit

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/value"
)

// Options say what a Walker reports.
type Options struct {
	Env           codec.Env
	Loses, Strict bool
	// Ignored, if set, says whether a field or type is left out by a directive.
	Ignored func(types.Object) bool
	// Stored, if set, returns all that is ever stored in a field of interface type, or nil if that is not known.
	Stored func(owner types.Type, field *types.Var) *value.Value
}

// A Walker looks at each type once for each codec and mode. It serves one package.
type Walker struct {
	options Options
	shared  map[nodeKey]*node // the nodes whose value is value.Any or value.Zero
	spare   []trail           // the last search's queue, for the next
	visit   int               // numbers the searches of the graph
}

// NewWalker returns a Walker that has seen no type.
func NewWalker(options Options) *Walker {
	return &Walker{options: options, shared: map[nodeKey]*node{}}
}

// A Query is a value that meets a codec.
type Query struct {
	Type  types.Type
	Value *value.Value
	Codec *codec.Codec
	Mode  codec.Mode
	// ContentsOnly leaves out what the static type shows, because that was reported where it met the sink.
	ContentsOnly bool
	// OnlyAny also leaves out the exported fields whose interface has methods, because Options.Stored accounts for them.
	OnlyAny bool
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

// Clean reports whether no value of type t can give the codec trouble.
func (w *Walker) Clean(t types.Type, c *codec.Codec, mode codec.Mode) bool {
	return w.typeNode(t, c, mode).marks&(doubtful|hasParam) == 0
}

// Settled reports whether the contents of an interface value are fine whatever else is learned of them.
func (g Graph) Settled() bool {
	return !g.Bad() && !slices.ContainsFunc(g.root.links, func(l link) bool { return l.to.marks&(doubtful|hasParam) != 0 })
}

// Bad reports whether the graph has any culprit.
func (g Graph) Bad() bool { return g.root.marks&bad != 0 }

// nodeKey compares types by identity of their pointers: hashing one can take exponential time.
type nodeKey Query

type node struct {
	nodeKey
	look  codec.Node
	fault codec.Fault // if it applies to this value
	maybe bool        // the fault needs a value that is set, and this one may not be
	links []link
	marks marks
	gap   value.Gap
	hole  bool
	// resource says that a path stops here, and standard that the type is the standard library's.
	resource, standard bool
	// stored is all that a field ever holds, one for each link. The links count only if each is bad.
	stored []nodeKey

	users         []*node // while marks are still spreading
	visit, queued int     // the last searches that entered it, and that came to it
}

type link struct {
	steps []Step
	to    *node
	maybe bool // it is followed only if the value is set, and that may not be so
}

// marks say what a node leads to.
type marks uint8

const (
	fails    marks = 1 << iota
	loses          //
	hasGap         // an interface of unknown content
	hasOpen        // an interface that callers may fill
	hasParam       // a type parameter
	doubtful       // a fault for some value, or an interface
	hasCall        // a marshaler
	forFlow        // a Hole or a Call

	bad = fails | loses
)

const (
	maxTypeNodes  = 1 << 18 // for one package
	maxValueNodes = 1 << 15 // for one value; past it only types are looked at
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
		if len(k.own) > maxValueNodes {
			key.Value = value.Zero
		}
	}
	if n := k.own[key]; n != nil {
		return n
	}
	if n := k.shared[key]; n != nil {
		return n
	}
	n := &node{nodeKey: key}
	switch {
	case len(k.shared) >= maxTypeNodes:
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
	for _, n := range k.added {
		n.visit = -1
	}
	for _, n := range k.added {
		for _, l := range n.links {
			if n.marks |= l.to.marks; l.to.visit == -1 {
				l.to.users = append(l.to.users, n)
			}
		}
	}
	for work := append([]*node(nil), k.added...); len(work) > 0; {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, user := range n.users {
			if n.marks&^user.marks != 0 {
				user.marks |= n.marks
				work = append(work, user)
			}
		}
	}
	for _, n := range k.added {
		n.users, n.visit = nil, 0
	}
}

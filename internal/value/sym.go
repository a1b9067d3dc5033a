package value

import (
	"cmp"
	"go/types"

	"github.com/serialvet/serialvet/internal/typename"
)

// A Step leads from a value to one of its parts.
type Step struct {
	Kind StepKind
	N    int
	Text string
}

// A StepKind is a kind of part.
type StepKind uint8

// The steps. A map, slice or channel is a reference like a pointer: its elements lie behind a Deref.
const (
	Deref    StepKind = iota
	Field             // field number N
	Index             // element number N
	Entry             // the entry of the constant key Text
	EntryAt           // the entry whose key is parameter N
	Elem              // any element; N tells one loop's element from another's
	Tail              // any element from number N on
	Key               // the key or index of the Elem with the same N
	Assert            // an interface's content, if its type has the key Text
	Returned          // result number N of a func, or of an interface's method Text
	Viewed            // the value itself, if it has the methods Text
	Asked             // what code that is not followed makes of the value; N tells the calls apart
)

// The steps that need no number. Last is for reading only.
var (
	Pointee = Step{Kind: Deref}
	AnyElem = Step{Kind: Elem}
	Last    = Step{Kind: Index, N: -1}
)

func (s Step) compare(t Step) int {
	return cmp.Or(cmp.Compare(s.Kind, t.Kind), cmp.Compare(s.N, t.N), cmp.Compare(s.Text, t.Text))
}

// IsElement reports whether the step leads to an element of a container.
func (s Step) IsElement() bool { return s.Kind >= Index && s.Kind <= Tail }

// Type returns the type of that part of a t, or nil if that cannot be told.
func (s Step) Type(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		if s.Kind == Deref {
			return u.Elem()
		}
	case *types.Struct:
		if s.Kind == Field && s.N < u.NumFields() {
			return u.Field(s.N).Type()
		}
	case interface{ Elem() types.Type }:
		switch m, isMap := u.(*types.Map); {
		case s.Kind == Deref:
			return t
		case s.IsElement():
			return u.Elem()
		case s.Kind == Key && isMap:
			return m.Key()
		}
	}
	return nil
}

// FieldOf returns the field of t that the step selects, or nil.
func (s Step) FieldOf(t types.Type) *types.Var {
	if t == nil || s.Kind != Field {
		return nil
	}
	if u, ok := t.Underlying().(*types.Struct); ok && s.N < u.NumFields() {
		return u.Field(s.N)
	}
	return nil
}

// A Sym names a value that is not in view, or a place in memory: a root, and steps from it.
// Within one Table there is one Sym for each name, so that pointers compare.
type Sym struct {
	Root     Root
	Parent   *Sym
	Step     Step
	Type     types.Type // nil if unknown
	Children []*Sym

	ID    int
	depth int
	table *Table
}

// A Root is where a Sym starts.
type Root struct {
	Kind RootKind
	N    int
	Gap  Gap // why a Local is not known
}

// A RootKind is a kind of Root.
type RootKind uint8

// The roots.
const (
	Param   RootKind = iota // parameter N, counting captured variables and the receiver first
	TypeArg                 // type parameter N
	Global                  // a package's variable
	Local                   // a value that came from code not in view
	Cell                    // memory that the function allocates
	Boxes                   // stands for the function's interface values of known type; see Held
)

// maxDepth bounds the steps of a Sym, and so how deep in a parameter a wrapper may reach.
const maxDepth = 14

// A Table holds the Syms of one function or summary.
type Table struct {
	count    int
	children map[childKey]*Sym
	boxes    *Sym
	work     int
}

// TakeWork returns how many conditions on the table's Syms have been merged, or applied to a value, since it was last called.
func (t *Table) TakeWork() int {
	work := t.work
	t.work = 0
	return work
}

type childKey struct {
	parent *Sym
	step   Step
}

// NewRoot returns a Sym that differs from all others.
func (t *Table) NewRoot(root Root, typ types.Type) *Sym {
	t.count++
	return &Sym{Root: root, Type: typ, ID: t.count, table: t}
}

// Box returns the Sym that is nil where no interface value of that type can be.
func (t *Table) Box(typ types.Type) *Sym {
	if t.boxes == nil {
		t.boxes = t.NewRoot(Root{Kind: Boxes}, nil)
	}
	return t.boxes.Child(Step{Kind: Entry, Text: typename.Key(typ)})
}

// Child returns the Sym one step on, or nil past the bound on depth.
func (s *Sym) Child(step Step) *Sym {
	if s == nil || s.depth >= maxDepth {
		return nil
	}
	t := s.table
	if child := t.children[childKey{s, step}]; child != nil {
		return child
	}
	if t.children == nil {
		t.children = map[childKey]*Sym{}
	}
	child := t.NewRoot(s.Root, step.Type(s.Type))
	child.Parent, child.Step, child.depth = s, step, s.depth+1
	t.children[childKey{s, step}] = child
	s.Children = append(s.Children, child)
	return child
}

// Top returns the Sym that s starts from.
func (s *Sym) Top() *Sym {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}

// Chain returns the Syms from the root to s, both included.
func (s *Sym) Chain() []*Sym {
	chain := make([]*Sym, s.depth+1)
	for ; s != nil; s = s.Parent {
		chain[s.depth] = s
	}
	return chain
}

// Within reports whether s is outer or a part of it.
func (s *Sym) Within(outer *Sym) bool {
	for s != nil && s.depth > outer.depth {
		s = s.Parent
	}
	return s == outer
}

// After returns the first Sym on the way to s that is reached by a step of that kind, or nil.
func (s *Sym) After(kind StepKind) *Sym {
	var first *Sym
	for ; s.Parent != nil; s = s.Parent {
		if s.Step.Kind == kind {
			first = s
		}
	}
	return first
}

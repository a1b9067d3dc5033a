package value

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/typename"
)

// A Sym names a value that is not in view, or a place in memory: a root, and steps from it.
// Within one Table there is one Sym for each name, so that pointers compare.
type Sym struct {
	Root     Root
	Parent   *Sym
	Step     Step
	Type     types.Type // nil if unknown
	Children []*Sym

	ID    int // the order in which its Table made it
	depth int32
	// passed has a bit for each kind of step on the way to it.
	passed uint16
	table  *Table
	// value and pointer are what Of and Pointer return, once they have been asked.
	value, pointer *Value
}

// A Root is where a Sym starts.
type Root struct {
	Kind RootKind
	Gap  Gap // why a Local is not known
	N    int
	Path slotpath.Path // of a Slot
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
	Boxes                   // stands for the function's interface values of known type; see Table.Box
	Slot                    // what is stored in a field or variable anywhere in the program
	Updated                 // a struct after funcs that the caller supplies have changed it; N numbers them
)

// A Table holds the Syms of one function or summary.
type Table struct {
	count    int
	children map[childKey]*Sym // those past the first fewChildren of each Sym
	boxes    *Sym
	work     int

	// Implied, if set, returns the name of a method that all values of an interface type have, though it does not list it.
	Implied func(types.Type) string
}

// TakeWork returns how many conditions on the table's Syms have been merged, or applied to a value, since it was last called.
func (tab *Table) TakeWork() int {
	work := tab.work
	tab.work = 0
	return work
}

type childKey struct {
	parent *Sym
	step   Step
}

// NewRoot returns a Sym that differs from all others.
func (tab *Table) NewRoot(root Root, typ types.Type) *Sym {
	tab.count++
	return &Sym{Root: root, Type: typ, ID: tab.count, table: tab}
}

// Box returns the Sym that is nil where no interface value of that type can be.
func (tab *Table) Box(typ types.Type) *Sym {
	if tab.boxes == nil {
		tab.boxes = tab.NewRoot(Root{Kind: Boxes}, nil)
	}
	return tab.boxes.Child(Step{Kind: Entry, Text: typename.Key(typ)})
}

// Child returns the Sym one step on, or nil past a bound.
func (s *Sym) Child(step Step) *Sym {
	if s == nil || bound.Steps.Past(s.Depth()+1) {
		return nil
	}
	tab := s.table
	if child := s.knownChild(step); child != nil {
		if child.Type == nil {
			child.Type = step.Type(s.Type)
		}
		return child
	}
	if field := step.FieldOf(s.Type); field != nil && bound.Repeats.Past(s.timesThrough(field)+1) {
		return nil
	}
	child := tab.NewRoot(s.Root, step.Type(s.Type))
	child.Parent, child.Step, child.depth, child.passed = s, step, s.depth+1, s.passed|1<<step.Kind
	s.Children = append(s.Children, child)
	if len(s.Children) > fewChildren {
		if tab.children == nil {
			tab.children = map[childKey]*Sym{}
		}
		tab.children[childKey{s, step}] = child
	}
	return child
}

// fewChildren are searched faster than a map.
const fewChildren = 8

func (s *Sym) knownChild(step Step) *Sym {
	for _, child := range s.Children[:min(len(s.Children), fewChildren)] {
		if child.Step == step {
			return child
		}
	}
	if len(s.Children) <= fewChildren {
		return nil
	}
	return s.table.children[childKey{s, step}]
}

// timesThrough counts how often the way to s passes a field, since the last interface that it has entered.
func (s *Sym) timesThrough(field *types.Var) (n int) {
	for ; s.Parent != nil && s.Step.Kind != Assert; s = s.Parent {
		if s.Field() == field {
			n++
		}
	}
	return n
}

// Top returns the Sym that s starts from.
func (s *Sym) Top() *Sym {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}

// Depth returns the number of steps from the root to s, which may be nil.
func (s *Sym) Depth() int {
	if s == nil {
		return 0
	}
	return int(s.depth)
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

// Outermost returns the Syms that lie within no other of the list. Two that differ only in which loop reached an element count as one.
func Outermost(syms []*Sym) (outermost []*Sym) {
	for _, s := range syms {
		if !slices.ContainsFunc(outermost, s.withinAlike) {
			outermost = append(slices.DeleteFunc(outermost, func(kept *Sym) bool { return kept.withinAlike(s) }), s)
		}
	}
	return outermost
}

func (s *Sym) withinAlike(outer *Sym) bool {
	for s.depth > outer.depth {
		s = s.Parent
	}
	for s.Parent != nil && (s.Step == outer.Step || s.Step.Kind == Elem && outer.Step.Kind == Elem) {
		s, outer = s.Parent, outer.Parent
	}
	return s == outer
}

// After returns the first Sym on the way to s that is reached by a step of that kind, or nil.
func (s *Sym) After(kind StepKind) *Sym {
	var first *Sym
	for ; s.passed&(1<<kind) != 0; s = s.Parent {
		first = s
	}
	return first
}

// FromCaller reports whether the callers of a function know what s is.
func (s *Sym) FromCaller() bool { return s.Root.Kind == Param || s.Root.Kind == Updated }

// IsParam reports whether s, which may be nil, is a whole parameter.
func (s *Sym) IsParam() bool { return s != nil && s.Parent == nil && s.Root.Kind == Param }

// Field returns the field that s ends in, or nil.
func (s *Sym) Field() *types.Var {
	if s.Parent == nil {
		return nil
	}
	return s.Step.FieldOf(s.Parent.Type)
}

// Fields returns the number of fields on the way to s.
func (s *Sym) Fields() (n int) {
	for ; s.Parent != nil; s = s.Parent {
		if s.Step.Kind == Field {
			n++
		}
	}
	return n
}

// Rebase returns the Sym that the steps from base to s lead to from root, or nil if s does not lie within base.
func Rebase(s, base, root *Sym) *Sym {
	switch s {
	case nil:
		return nil
	case base:
		return root
	}
	child := Rebase(s.Parent, base, root).Child(s.Step)
	if child != nil && child.Type == nil {
		child.Type = s.Type
	}
	return child
}

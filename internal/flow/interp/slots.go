package interp

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// slots names the fields and variables through which functions hand values to one another, and puts values into their terms.
type slots struct {
	run   *run
	pkg   *Package
	fn    *ssa.Function
	sum   *summary.Summary
	mem   *memory.Memory
	wants *wants
}

// A location says which slot a Sym lies in.
type location struct {
	// at is the slot, or nil if there is none.
	at *value.Sym
	// holder is the struct that has the first of the fields, the last of which is the slot.
	holder *value.Sym
	fields []slotpath.Step
}

// locate finds the last slot on the way to s, which may be nil.
func (sl *slots) locate(s *value.Sym) (loc location) {
	if s == nil {
		return loc
	}
	chain := s.Chain()
	if !sl.rootPath(chain[0]).IsZero() && !isHolderName(chain[0].Root.Path) {
		loc.at = chain[0]
	}
	unbroken := true
	for _, step := range chain[1:] {
		field := step.Field()
		switch {
		case step.Step.Kind != value.Field:
			unbroken = unbroken && step.Step.Kind != value.Returned
		case field == nil || !sl.pkg.Env.Tracks(step.Parent.Type, field.Origin()):
			unbroken = false
		default:
			if !unbroken || loc.fields == nil {
				loc.holder, loc.fields = step.Parent, nil
			}
			loc.at, loc.fields, unbroken = step, append(loc.fields, shape.FieldSlot(step.Parent.Type, field).Last()), true
		}
	}
	return loc
}

// rootPath returns the path of a root that is a slot or a tracked variable, or "".
func (sl *slots) rootPath(root *value.Sym) slotpath.Path {
	if g := sl.mem.GlobalOf(root); g != nil && sl.pkg.Env.Tracks(nil, g) {
		return slotpath.New(slotpath.Step{Kind: slotpath.Variable, Name: shape.Key(g)})
	}
	return root.Root.Path
}

// path returns the name of a location's slot. If only the callers know the holder, they are asked to say which it is.
func (sl *slots) path(loc location) slotpath.Path {
	if loc.fields == nil {
		return sl.rootPath(loc.at)
	}
	var path slotpath.Path
	if len(loc.fields) == 1 || !loc.holder.FromCaller() {
		path = sl.holderPath(loc.holder)
	}
	for _, field := range loc.fields {
		path = path.Then(field)
	}
	return path
}

// holderPath names a struct that lies in no field, or returns "".
func (sl *slots) holderPath(holder *value.Sym) slotpath.Path {
	root := holder.Top()
	switch {
	case root.Root.Kind == value.Cell:
		return sl.mem.Read(holder).Instance
	case holder.Fields() > 0 || holder.After(value.Returned) != nil:
		return slotpath.Path{}
	case root.Root.Kind == value.Updated:
		return sl.sum.Updates[root.Root.N].Before.Value.Instance
	case root.Root.Kind != value.Param:
		sl.wants.sym(root) // a constructor's result would tell
		return sl.rootPath(root)
	}
	function := sl.pkg.Index.Key(sl.run.job.Decl)
	if sl.fn.Parent() != nil {
		function += sl.fn.Name()[strings.Index(sl.fn.Name(), "$"):]
	}
	name := slotpath.New(slotpath.Step{Kind: slotpath.Parameter, Name: function, N: root.Root.N})
	if !slices.ContainsFunc(sl.sum.Stores, func(s summary.Store) bool { return s.Slot == name }) {
		sl.sum.Stores = append(sl.sum.Stores, summary.Store{Slot: name, Value: value.Of(holder), Adds: true})
	}
	return name
}

// withoutAsking returns a path for any struct in place of one that the callers pass. It takes back the questions to them, which follow
// the summary's first so many stores: to answer those, they would all be interpreted, and their callers.
func (sl *slots) withoutAsking(path slotpath.Path, stores int) slotpath.Path {
	if !path.Root().Is(slotpath.Parameter) {
		return path
	}
	sl.sum.Stores = sl.sum.Stores[:stores]
	return path.WithRoot(slotpath.Path{})
}

// pathOf names the holder or logger that s is, or points to. It is "" if that cannot be told.
func (sl *slots) pathOf(s *value.Sym) slotpath.Path {
	s = sl.mem.Original(s)
	if s == nil {
		return slotpath.Path{}
	}
	if loc := sl.locate(s); loc.at != nil && s.Fields() == loc.at.Fields() {
		return sl.path(loc)
	}
	return sl.holderPath(s)
}

// inSlot returns a Sym that means the same as s outside the function, by starting at its slot. It is nil if there is none.
func (sl *slots) inSlot(s *value.Sym) *value.Sym {
	s = sl.mem.Original(s)
	loc := sl.locate(s)
	if loc.at == nil {
		return nil
	}
	return value.Rebase(s, loc.at, sl.mem.Slot(sl.path(loc), loc.at.Type))
}

// isHolderName reports whether a path only says which holder is meant, and has no content of its own.
func isHolderName(path slotpath.Path) bool {
	return path.IsInstance() || path.Is(slotpath.Parameter) || path.Is(slotpath.Errors)
}

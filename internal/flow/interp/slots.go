package interp

import (
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// slots is what a frame knows of the fields and variables through which functions hand values to one another.
type slots struct {
	roots map[slotpath.Path]*value.Sym
	// originals gives, for the unknown content of a holder that has escaped, the Sym that still says which holder it is.
	originals map[*value.Sym]*value.Sym
	pending   []pendingStore
	// events counts the records made so far.
	events int
	// unordered says that what is being applied may happen at any later time.
	unordered bool
}

// slot returns the Sym for what is stored at a path anywhere in the program. t may be nil.
func (f *frame) slot(path slotpath.Path, t types.Type) *value.Sym {
	if f.roots == nil {
		f.roots = map[slotpath.Path]*value.Sym{}
	}
	if f.roots[path] == nil {
		f.roots[path] = f.table.NewRoot(value.Root{Kind: value.Slot, Path: path}, t)
	}
	if f.roots[path].Type == nil {
		f.roots[path].Type = t
	}
	return f.roots[path]
}

// instanceName returns the name of the holder that an instruction allocates, or gets from a constructor.
func (f *frame) instanceName(instr ssa.Instruction) string {
	r := f.run
	if r.numbers == nil {
		r.numbers = map[ssa.Instruction]int{}
	}
	if r.numbers[instr] == 0 {
		r.numbers[instr] = len(r.numbers) + 1
	}
	return f.pkg.Index.Key(r.job.Decl) + "#" + strconv.Itoa(r.numbers[instr])
}

// keepIdentity notes that fresh stands for the same holder as old, the former content of a place.
func (f *frame) keepIdentity(fresh, place *value.Sym, old *value.Value) {
	var original *value.Sym
	if !old.Instance.IsZero() {
		original = f.slot(old.Instance, place.Type)
	} else if len(old.From) == 1 && place.Type != nil && f.pkg.Shapes.IsHolder(place.Type) {
		original = f.original(old.From[0].Sym)
	}
	if original == nil {
		return
	}
	if f.originals == nil {
		f.originals = map[*value.Sym]*value.Sym{}
	}
	f.originals[fresh] = original
}

// original returns s as it was named before its holder escaped. It is nil past the bound on steps.
func (f *frame) original(s *value.Sym) *value.Sym {
	top := f.originals[s.Top()]
	if top == nil {
		return s
	}
	if top.Type == nil {
		top.Type = s.Top().Type
	}
	return rebase(s, s.Top(), top)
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
func (f *frame) locate(s *value.Sym) (loc location) {
	if s == nil {
		return loc
	}
	chain := s.Chain()
	if !f.rootPath(chain[0]).IsZero() && !isHolderName(chain[0].Root.Path) {
		loc.at = chain[0]
	}
	unbroken := true
	for _, step := range chain[1:] {
		field := step.Field()
		switch {
		case step.Step.Kind != value.Field:
			unbroken = unbroken && step.Step.Kind != value.Returned
		case field == nil || !f.pkg.Env.Tracks(step.Parent.Type, field.Origin()):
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
func (f *frame) rootPath(root *value.Sym) slotpath.Path {
	if g := f.globalOf(root); g != nil && f.pkg.Env.Tracks(nil, g) {
		return slotpath.New(slotpath.Step{Kind: slotpath.Variable, Name: shape.Key(g)})
	}
	return root.Root.Path
}

// path returns the name of a location's slot. If only the callers know the holder, they are asked to say which it is.
func (f *frame) path(loc location) slotpath.Path {
	if loc.fields == nil {
		return f.rootPath(loc.at)
	}
	var path slotpath.Path
	if len(loc.fields) == 1 || !loc.holder.FromCaller() {
		path = f.holderPath(loc.holder)
	}
	for _, field := range loc.fields {
		path = path.Then(field)
	}
	return path
}

// holderPath names a struct that lies in no field, or returns "".
func (f *frame) holderPath(holder *value.Sym) slotpath.Path {
	root := holder.Top()
	switch {
	case root.Root.Kind == value.Cell:
		return f.read(holder).Instance
	case holder.Fields() > 0 || holder.After(value.Returned) != nil:
		return slotpath.Path{}
	case root.Root.Kind == value.Updated:
		return f.sum.Updates[root.Root.N].Before.Value.Instance
	case root.Root.Kind != value.Param:
		f.wantSym(root) // a constructor's result would tell
		return f.rootPath(root)
	}
	function := f.pkg.Index.Key(f.run.job.Decl)
	if f.fn.Parent() != nil {
		function += f.fn.Name()[strings.Index(f.fn.Name(), "$"):]
	}
	name := slotpath.New(slotpath.Step{Kind: slotpath.Parameter, Name: function, N: root.Root.N})
	if !slices.ContainsFunc(f.sum.Stores, func(s summary.Store) bool { return s.Slot == name }) {
		f.sum.Stores = append(f.sum.Stores, summary.Store{Slot: name, Value: value.Of(holder), Adds: true})
	}
	return name
}

// pathOf names the holder or logger that s is, or points to. It is "" if that cannot be told.
func (f *frame) pathOf(s *value.Sym) slotpath.Path {
	s = f.original(s)
	if s == nil {
		return slotpath.Path{}
	}
	if loc := f.locate(s); loc.at != nil && s.Fields() == loc.at.Fields() {
		return f.path(loc)
	}
	return f.holderPath(s)
}

// inSlot returns a Sym that means the same as s outside the function, by starting at its slot. It is nil if there is none.
func (f *frame) inSlot(s *value.Sym) *value.Sym {
	s = f.original(s)
	loc := f.locate(s)
	if loc.at == nil {
		return nil
	}
	return rebase(s, loc.at, f.slot(f.path(loc), loc.at.Type))
}

// rebase returns the Sym that the steps from base to s lead to from root, or nil if s does not lie within base.
func rebase(s, base, root *value.Sym) *value.Sym {
	switch s {
	case nil:
		return nil
	case base:
		return root
	}
	child := rebase(s.Parent, base, root).Child(s.Step)
	if child != nil && child.Type == nil {
		child.Type = s.Type
	}
	return child
}

// needSlots asks for the package's fields and variables on the way to s to be tracked.
func (f *frame) needSlots(s *value.Sym) {
	if f.pkg.Own {
		return
	}
	for _, step := range s.Chain() {
		if g := f.globalOf(step); g != nil && step.Parent == nil && g.Pkg() == f.pkg.Index.Pkg {
			f.run.Needs.Slots = append(f.run.Needs.Slots, g)
		} else if field := step.Field(); field != nil && field.Pkg() == f.pkg.Index.Pkg && f.pkg.Shapes.IsSlot(step.Parent.Type, field) {
			f.run.Needs.Slots = append(f.run.Needs.Slots, field.Origin())
		}
	}
}

// named returns the content of a holder with its name. What is unknown of it stays that of this instance.
func (f *frame) named(content *value.Value, instance slotpath.Path) *value.Value {
	named := *content
	named.Instance = instance
	if named.Unknown != value.Known && len(named.From) == 0 {
		fresh := f.unknown(nil, named.Unknown, nil)
		f.keepIdentity(fresh.Sym(), fresh.Sym(), &named)
		named.Unknown, named.From = value.Known, fresh.From
	}
	return &named
}

// isHolderName reports whether a path only says which holder is meant, and has no content of its own.
func isHolderName(path slotpath.Path) bool {
	return path.IsInstance() || path.Is(slotpath.Parameter) || path.Is(slotpath.Errors)
}

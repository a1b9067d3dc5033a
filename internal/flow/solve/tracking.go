package solve

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// tracking says which of the package's fields and variables are followed as slots.
//
// Following one has its writers interpreted, and their callers, who know whose slot it is. In a server or a compiler that is
// nearly all the code. So a field is tracked only if code anywhere could use it, or once a use of it is found.
type tracking struct {
	tracked map[*types.Var]bool
	// askedBy lists those who were told that a field is not tracked, or that a struct has no such field. They run again if that changes.
	askedBy map[types.Object]map[*unit]bool
	// untracked is told of a field that is used, and has too many writers.
	untracked bound.Log
	owners    map[*types.Var]*types.Named
	// pointingTo lists the exported fields and the variables that lead to a holder, and wait for it to get a tracked slot.
	pointingTo map[*types.TypeName][]*types.Var
}

// wait adds a unit, which may be nil, to those who have asked about a field or a struct.
func (t *tracking) wait(u *unit, about types.Object) {
	if u == nil {
		return
	}
	if t.askedBy[about] == nil {
		t.askedBy[about] = map[*unit]bool{}
	}
	t.askedBy[about][u] = true
}

func (t *tracking) wake(about types.Object, work *worklist) {
	for u := range t.askedBy[about] {
		work.push(u)
	}
	delete(t.askedBy, about)
}

// live says of a holder that one of its slots is tracked, so that it matters which instance is where.
const live summary.Topic = "live"

// Tracks reports whether a field of owner, or a variable if owner is nil, is a slot.
func (s *solver) Tracks(owner types.Type, v *types.Var) bool {
	switch {
	case s.current != nil && s.current.job.Decl.Test: // what it stores or wires meets nothing
		return false
	case owner == nil && (shape.InStandard(v) || !s.shapes.IsWiring(v.Type())):
		return false
	case owner == nil && s.budget.AllSlots && s.mayBeUsedElsewhere(v):
		return true
	case owner != nil && !s.shapes.IsSlot(owner, v):
		return false
	case v.Pkg() != s.index.Pkg:
		return owner != nil && s.tracksElsewhere(owner, v)
	}
	if !s.slots.tracked[v] {
		s.slots.wait(s.current, v)
	}
	return s.slots.tracked[v]
}

// TellsApart reports whether a graph's struct has a tracked slot.
func (s *solver) TellsApart(node types.Type) bool {
	if named, ok := node.(*types.Named); ok && !s.hasTrackedSlot(named) {
		s.slots.wait(s.current, named.Origin().Obj())
		return false
	}
	return true
}

// mayBeUsedElsewhere reports whether a package's variable is a slot although no use of it has been found here.
func (s *solver) mayBeUsedElsewhere(g *types.Var) bool {
	switch {
	case s.holdsCollaborator(g.Type()):
		return true
	case !g.Exported():
		return g.Pkg() != s.index.Pkg // a summary names it only if its package has found a use
	}
	return s.mattersToImporters(g.Type())
}

func (s *solver) mattersToImporters(t types.Type) bool { return s.shapes.IsContent(t) || s.isLive(t) }

func (s *solver) holdsCollaborator(t types.Type) bool {
	return s.shapes.Dispatches(t) || s.catalog.Models.IsLogger(shape.Core(t)) || isListOfChannels(t)
}

// tracksElsewhere reports whether another package's field, which may be a slot, is one.
// An unexported one is met only in summaries, and those pass through it only if its package has seen a use.
func (s *solver) tracksElsewhere(owner types.Type, field *types.Var) bool {
	if !field.Exported() || s.shapes.KeepsIn(owner, field) {
		return true
	}
	return s.isLive(field.Type()) || s.catalog.IsActive(field)
}

// isLive reports whether a t is, or leads to, a holder with a tracked slot whose instances are told apart wherever they go.
// The nodes of a graph are too many for that, and are followed only on the way to a use.
func (s *solver) isLive(t types.Type) bool {
	holder, ok := shape.Core(t).(*types.Named)
	return ok && s.hasTrackedSlot(holder) && !s.shapes.IsGraph(holder)
}

func (s *solver) hasTrackedSlot(holder *types.Named) bool {
	_, isNoted := s.catalog.Note(holder.Origin().Obj(), live)
	return isNoted
}

// trackWhatOthersMayUse tracks the fields that need no use in this package: those that hold a collaborator, and the exported ones.
func (s *solver) trackWhatOthersMayUse() {
	var needed []*types.Var
	s.index.EachField(func(owner *types.Named, field *types.Var) {
		if !s.shapes.IsSlot(owner, field) {
			return
		}
		switch holder, _ := shape.Core(field.Type()).(*types.Named); {
		case s.holdsCollaborator(field.Type()), field.Exported() && s.tracksElsewhere(owner, field):
			needed = append(needed, field)
		case field.Exported() && holder != nil:
			s.slots.pointingTo[holder.Origin().Obj()] = append(s.slots.pointingTo[holder.Origin().Obj()], field)
		}
	})
	for _, d := range s.index.Decls() {
		s.trackVariable(d.Object)
	}
	for v := range s.index.Written() {
		s.trackVariable(v)
	}
	for _, field := range needed {
		s.track(field)
	}
}

// trackVariable has the stores into a package's variable interpreted if it is a slot, or once the holder in it has one.
func (s *solver) trackVariable(obj types.Object) {
	g, ok := obj.(*types.Var)
	if !ok || g.IsField() {
		return
	}
	if s.Tracks(nil, g) {
		s.interpret(s.writersOf(g)...)
	} else if holder, ok := shape.Core(g.Type()).(*types.Named); ok && g.Exported() && g.Pkg() == s.index.Pkg {
		s.slots.pointingTo[holder.Origin().Obj()] = append(s.slots.pointingTo[holder.Origin().Obj()], g)
	}
}

// isListOfChannels reports whether t is a slice or map of channels, whose other ends are handed out before they are put there.
func isListOfChannels(t types.Type) bool {
	for range bound.Levels {
		switch u := t.Underlying().(type) {
		case *types.Map:
			if shape.Is[*types.Chan](u.Key()) {
				return true
			}
			t = u.Elem()
		case *types.Slice:
			t = u.Elem()
		default:
			return false
		}
		if shape.Is[*types.Chan](t) {
			return true
		}
	}
	return false
}

// trackWhatIsHandedOut tracks the fields whose content an exported function returns or writes, since an importer may encode or call that.
func (s *solver) trackWhatIsHandedOut() {
	// What only moves to another slot of the package is tracked once that one is.
	isPrivateSlot := func(owner types.Type, field *types.Var) bool {
		return !field.Exported() && !field.Embedded() && s.shapes.IsSlot(owner, field)
	}
	for _, u := range s.analyzed() {
		if u.summary == nil || !u.job.Decl.Object.Exported() {
			continue
		}
		for i, result := range u.summary.Results {
			result.EachInput(u.job.Decl.Signature().Results().At(i).Type(), isPrivateSlot, s.trackWayTo)
		}
		for _, w := range u.summary.Writes {
			if !w.Value.Mentions(func(from *value.Sym) bool { return from.Top() == w.Through.Top() }) {
				w.Value.EachInput(value.Pointee.Type(w.Through.Type), isPrivateSlot, s.trackWayTo) // otherwise it only rearranges what the struct has
			}
		}
	}
}

func (s *solver) trackWayTo(in value.Input) {
	part := in.Sym
	if part.Type == nil || !s.mattersToImporters(part.Type) {
		return
	}
	for _, step := range part.Chain() {
		if field := step.Field(); field != nil && field.Pkg() == s.index.Pkg && s.shapes.IsSlot(step.Parent.Type, field) {
			s.track(field.Origin())
		}
	}
}

// track makes a slot of one of the package's fields or variables, and reports whether it is new.
func (s *solver) track(slot *types.Var) bool {
	if s.slots.tracked[slot] || !slot.IsField() && !s.shapes.IsWiring(slot.Type()) {
		return false
	}
	writers := s.writersOf(slot)
	if !s.budget.AllSlots && bound.DependencyFieldWriters.Past(len(writers)) {
		return false
	}
	if s.shapes.IsGraph(shape.Core(slot.Type())) && s.slots.untracked.Past(bound.GraphWriters, len(writers)) {
		return false
	}
	s.slots.tracked[slot] = true
	s.interpret(writers...)
	s.slots.wake(slot, &s.work)
	owner := s.ownerOf(slot)
	if owner == nil || s.hasTrackedSlot(owner) {
		return true
	}
	s.catalog.Tell(owner.Obj(), summary.Note{Topic: live})
	s.slots.wake(owner.Obj(), &s.work)
	if s.isLive(owner) {
		for _, field := range s.slots.pointingTo[owner.Obj()] {
			s.track(field)
		}
	}
	return true
}

// ownerOf returns the named struct that declares a field, or nil.
func (s *solver) ownerOf(field *types.Var) *types.Named {
	if s.slots.owners == nil {
		s.slots.owners = map[*types.Var]*types.Named{}
		s.index.EachField(func(owner *types.Named, field *types.Var) { s.slots.owners[field] = owner })
	}
	return s.slots.owners[field]
}

// Collects reports whether the stores into an exported field of an interface with methods are of any use.
// They are not once one of them is unknown, unless only the interface's own package can implement it.
func (s *solver) Collects(owner types.Type, field *types.Var) bool {
	named := shape.Named(owner)
	if named == nil || !shape.IsCollected(field) {
		return false
	}
	if field.Pkg() == s.index.Pkg {
		return s.isCollected(named, field) || shape.IsSealed(field.Type()) && !s.hasTooManyWriters(field)
	}
	return !s.isOpenAtHome(field) && (s.budget.AllSlots || named.Obj().Exported())
}

package interp

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// stores turns the function's stores into slots into records, or leaves them to its callers.
type stores struct {
	f       *frame
	pending []pendingStore
	// left gives the place of each of the summary's Stores, by its key.
	left map[string]int
	// events counts the records made so far.
	events int
	// unordered says that what is being applied may happen at any later time.
	unordered bool
}

// A pendingStore is a store into a slot. It is recorded at the next branch or call, by when it may have been undone.
type pendingStore struct {
	summary.Store
	// place is the slot, or nil if the store is a callee's.
	place *value.Sym
	site  summary.Site
	when  value.When
	// holder is the place of a struct that was not made here, and whose slot is to be read through the records from now on.
	holder *value.Sym
	// initial says that it is the first value of a new struct's field, or of a variable.
	initial bool
	// by is the call whose summary has it, if it brings a value. Two of one call may lie on different ways through it, so neither undoes the other.
	by *binding
	// sink is the summary of a library's field that encodes what it is given.
	sink *summary.Summary
}

// placesIn returns the places that a store to a part of a map, slice or channel writes.
// One that is read from a field for this store is named by that field, even where its content is known.
func (st *stores) placesIn(container ssa.Value, step value.Step) []*value.Sym {
	ref := st.f.get(container)
	if load, ok := container.(*ssa.UnOp); ok && load.Op == token.MUL {
		if from := memory.PlacesOf(st.f.get(load.X)); len(from) == 1 && (from[0].Field() != nil || from[0].Root.Kind == value.Global) {
			ref = value.Of(from[0])
		}
	}
	return memory.Address(ref, step).Refs
}

// noteStore remembers a store of v, which is value.None for a removal, if the places lie in a slot.
func (st *stores) noteStore(places []*value.Sym, v *value.Value, adds bool, pos token.Pos) {
	f := st.f
	if !f.final {
		return
	}
	for _, place := range places {
		to := f.mem.Original(place)
		if to == nil {
			continue
		}
		p := pendingStore{Store: summary.Store{Value: v, Adds: adds}, site: summary.Site{Pos: pos}, when: f.mem.When}
		at := f.slots.locate(to).at
		if field, sink := st.encodingField(to); field != nil {
			at, p.sink = field, sink
			p.site.Callee = typename.Short(field.Parent.Type, nil) + "." + field.Field().Name()
		} else if st.isCollected(to) {
			at, p.Collected = to, at != to
		}
		if at == nil || at.Type == nil {
			continue
		}
		if p.sink == nil && st.liesInOtherHolder(to, at) {
			continue
		}
		p.place = at
		for _, step := range to.Chain()[len(at.Chain()):] {
			p.At = append(p.At, step.Step)
			p.Picked = p.Picked || isEntryOfUnknownKey(step)
		}
		if at.Parent == nil {
			p.Slot = f.slots.rootPath(at)
			p.initial = f.run.job.Decl.Signature() == nil
			if shape.HoldsAny(at.Type) {
				p.holder = at
			}
		} else {
			p.Slot, p.Owner = shape.FieldSlot(at.Parent.Type, at.Field()), f.mem.Identity(at.Parent)
			p.Data = !at.Field().Exported() && st.keepsData(at.Type)
			p.initial = place.Root.Kind == value.Cell
			if p.Data && !p.initial {
				p.holder = ancestor(place, len(to.Chain())-len(at.Parent.Chain()))
			}
		}
		st.addPending(p)
	}
}

// liesInOtherHolder reports whether a place below a slot is a field of a holder or graph that the slot only points to.
// If that field mattered, it would be a slot itself.
func (st *stores) liesInOtherHolder(place, slot *value.Sym) bool {
	shapes := st.f.pkg.Shapes
	for s := place; s != slot; s = s.Parent {
		field := s.Field()
		if field == nil {
			continue
		}
		if shapes.IsHolder(s.Parent.Type) && !field.Exported() {
			return true
		}
		if shapes.IsGraph(s.Parent.Type) && !shapes.Carries(field.Type()) {
			return true
		}
	}
	return false
}

func isEntryOfUnknownKey(s *value.Sym) bool {
	return s.Step.Kind == value.Elem && s.Parent.Type != nil && shape.Is[*types.Map](s.Parent.Type)
}

func ancestor(s *value.Sym, steps int) *value.Sym {
	for ; steps > 0 && s != nil; steps-- {
		s = s.Parent
	}
	return s
}

// encodingField returns the field on the way to a place whose content a library encodes, and the summary that says how.
func (st *stores) encodingField(place *value.Sym) (*value.Sym, *summary.Summary) {
	for s := place; s != nil; s = s.Parent {
		field := s.Field()
		if field != nil && !shape.Is[*types.Signature](field.Type()) && st.f.pkg.Library.Encodes(field.Origin()) {
			return s, st.f.pkg.Env.Stated(field.Origin())
		}
	}
	return nil, nil
}

func (st *stores) isCollected(place *value.Sym) bool {
	field := place.Field()
	return field != nil && st.f.pkg.Env.Collects(place.Parent.Type, field.Origin())
}

// added returns what a store adds to what it keeps, or all that it stores:
//
//	q.items = append(q.items, v)
//	c.handler = middleware(c.handler)
func (st *stores) added(stored ssa.Value) (v *value.Value, adds bool) {
	f := st.f
	list, more := ssafn.Appended(stored)
	switch list.(type) {
	case *ssa.UnOp, *ssa.Lookup:
		return f.mem.ListOf(stored.Type(), f.mem.Element(f.get(more))), true
	}
	return f.get(stored), ssafn.Wraps(stored)
}

// keepsData reports whether a slot of type t has values in it, and not just one collaborator.
func (st *stores) keepsData(t types.Type) bool {
	f := st.f
	switch t.Underlying().(type) {
	case *types.Signature, *types.Pointer, *types.Interface:
		isCollaborator := f.pkg.Shapes.Dispatches(t) || f.pkg.Shapes.IsHolder(shape.Pointee(t))
		return f.pkg.Shapes.Carries(t) && !isCollaborator
	}
	return true
}

// flushBeforeRead records the stores into a field before its content goes elsewhere, where a fault would be found again.
func (st *stores) flushBeforeRead(load *ssa.UnOp) {
	if !ssafn.OnlyFills(load) && slices.ContainsFunc(st.pending, func(p pendingStore) bool {
		return p.holder != nil && slices.ContainsFunc(memory.PlacesOf(st.f.get(load.X)), func(read *value.Sym) bool { return read.Within(p.holder) })
	}) {
		st.flushStores()
	}
}

// addPending adds a store, in place of the earlier ones that it overwrites.
func (st *stores) addPending(p pendingStore) {
	unknownKey := slices.ContainsFunc(p.At, func(step value.Step) bool { return step.Kind == value.Elem })
	if !p.Adds && !unknownKey {
		// A long run of stores is a table that is being filled, and is not searched again for each.
		recent := max(len(st.pending)-bound.RecentStores, 0)
		kept := slices.DeleteFunc(st.pending[recent:], p.overwrites)
		st.pending = st.pending[:recent+len(kept)]
	}
	st.pending = append(st.pending, p)
}

func sameHolder(a, b *value.Value) bool {
	if a == nil || b == nil {
		return a == b
	}
	isKnown := !a.Instance.IsZero() || a.Sym() != nil
	return isKnown && a.Instance == b.Instance && a.Sym() == b.Sym()
}

func (p pendingStore) overwrites(old pendingStore) bool {
	if old.Slot != p.Slot || !sameHolder(old.Owner, p.Owner) {
		return false
	}
	if p.by != nil && p.by == old.by {
		return false
	}
	return len(old.At) >= len(p.At) && slices.Equal(old.At[:len(p.At)], p.At)
}

// applyStore does a callee's store.
func (b *binding) applyStore(s summary.Store) {
	f := b.f
	p := pendingStore{Store: s, site: b.siteOf(firstParam(s.Value)), when: f.mem.When}
	p.Slot, p.Value, p.At = b.path(s.Slot), b.value(s.Value), slices.Clone(s.At)
	p.Hops++
	if !s.Value.IsNone() {
		p.by = b
	}
	if !s.Slot.Is(slotpath.Parameter) {
		p.Value = f.freezeForSlot(p.Value)
	}
	if s.Owner != nil {
		if param := s.Owner.Sym(); param != nil && param.Root.Kind == value.Param && param.Root.N >= len(b.call.args) {
			return // it is a closure that is not called here, such as an option
		}
		p.Owner = memory.IdentityOf(b.value(s.Owner))
	}
	if p.Owner != nil && p.Owner.Sym() != nil {
		owner := p.Owner.Sym()
		if s.Data && owner.Step.Kind == value.Deref && owner.Parent != nil {
			p.holder = owner
		}
		p.Owner = value.Of(f.mem.Original(owner))
	}
	if s.Slot.Is(slotpath.Parameter) && !hasFormat(p.Value) {
		p.Value = memory.IdentityOf(p.Value)
	}
	for i, step := range s.At {
		if step.Kind == value.EntryAt {
			p.At[i] = b.step(step)
			p.Picked = p.Picked || p.At[i].Kind == value.Elem
		}
	}
	f.stores.addPending(p)
}

// firstParam returns a parameter that v is made from, or nil.
func firstParam(v *value.Value) (found *value.Sym) {
	v.Mentions(func(s *value.Sym) bool {
		if s.FromCaller() {
			found = s
		}
		return found != nil
	})
	return found
}

package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// completeRecords adds what only the package as a whole shows of its slots.
func (s *solver) completeRecords(records []*summary.Record) []*summary.Record {
	if s.budget.sinksOnly {
		return nil
	}
	drains := map[slotpath.Path][]*summary.Record{}
	for _, r := range records {
		if r.Unasked {
			drains[r.Slot.Slot()] = append(drains[r.Slot.Slot()], r)
		}
	}
	s.index.EachField(func(owner *types.Named, field *types.Var) {
		if len(drains) == 0 && !shape.IsCollected(field) {
			return
		}
		key := shape.FieldSlot(owner, field)
		mayBeAsked := s.budget.AllSlots || owner.Obj().Exported()
		if mayBeAsked && shape.IsCollected(field) && !s.isCollected(owner, field) {
			records = append(records, &summary.Record{Header: summary.Header{Slot: key, Open: true}})
		}
		if len(drains[key]) > 0 && s.isOnlyEncoded(field, drains[key]) {
			nearest := slices.MinFunc(drains[key], func(a, b *summary.Record) int { return len(a.Use.Holes[0].Route) - len(b.Use.Holes[0].Route) })
			nearest.Sole = true
		}
	})
	return slices.Concat(records, s.settableSlots(), s.implementations())
}

// isOnlyEncoded reports whether nothing is ever done with a field's content but to encode it, with one codec.
func (s *solver) isOnlyEncoded(field *types.Var, drains []*summary.Record) bool {
	encoders := map[types.Object]bool{}
	for _, r := range drains {
		if r.Use.Holes[0].Codec != drains[0].Use.Holes[0].Codec {
			return false
		}
		encoders[r.Decl] = true
	}
	return !slices.ContainsFunc(s.index.Users(field), func(d *index.Decl) bool { return !d.Test && !encoders[d.Object] && s.index.Reads(d, field) })
}

// settableSlots returns a record for each slot into which an exported function stores what its callers give it.
func (s *solver) settableSlots() (records []*summary.Record) {
	seen := map[slotpath.Path]bool{}
	for _, u := range s.analyzed() {
		if u.summary == nil || !u.job.Decl.Object.Exported() || u.job.Decl.Test {
			continue
		}
		for _, store := range u.summary.Stores {
			if !store.Value.IsNone() && !store.Slot.Is(slotpath.Parameter) && !seen[store.Slot] {
				seen[store.Slot] = true
				records = append(records, &summary.Record{Header: summary.Header{Kind: summary.Offers, Slot: store.Slot}})
			}
		}
	}
	return records
}

// implementations returns a put for each type that implements an interface of a dependency in that interface's own package.
// A library often hands out such a value in a way that cannot be followed, as through a request's context.
func (s *solver) implementations() (records []*summary.Record) {
	if s.budget.Wiring || !s.catalog.Program.HasAny(summary.Encoding) {
		return nil
	}
	declared := slices.DeleteFunc(slices.Clone(s.index.Types()), func(t *types.Named) bool { return t.TypeParams().Len() > 0 })
	for _, iface := range declared {
		if !types.IsInterface(iface) || !iface.Obj().Exported() || !s.shapes.Dispatches(iface) {
			continue
		}
		var puts []*summary.Record
		hidden := false
		for _, t := range declared {
			pointer := types.NewPointer(t)
			if s.index.InTest(t.Obj().Pos()) || !types.Implements(pointer, iface.Underlying().(*types.Interface)) {
				continue
			}
			if s.onlyPassesOn(t, iface) {
				continue
			}
			hidden = hidden || !t.Obj().Exported() && s.hasMethod(t, (*summary.Summary).Encodes)
			slot := shape.InterfaceSlot(iface)
			puts = append(puts, &summary.Record{Header: summary.Header{Slot: slot, Picked: true}, Content: value.Held{Value: value.Box(pointer, value.Any)}})
		}
		if hidden {
			records = append(records, puts...)
		}
	}
	return records
}

// onlyPassesOn reports whether t is a decorator: it has a field of the interface, and its methods only forward their values to that.
// Whether they are encoded is then up to the implementation that it wraps.
func (s *solver) onlyPassesOn(t, iface *types.Named) bool {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok || !slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool { return types.Identical(field.Type(), iface) }) {
		return false
	}
	for method := range t.Methods() {
		if method.Exported() && s.shapes.MayEncode(method.Type()) && !s.summaryOf(method).Encodes() {
			return false
		}
	}
	return true
}

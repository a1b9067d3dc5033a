package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// flushStores records the pending stores, or leaves them to the callers if those supply the value.
func (f *frame) flushStores() {
	pending := f.pending
	f.pending = nil
	var holders []*value.Sym
	for _, p := range pending {
		if p.sink != nil {
			f.storeInSink(p)
			continue
		}
		// A plain setter stays a write, which callers follow exactly.
		isSetter := f.storeInSlot(p) && !p.Adds && len(p.At) == 0
		f.shareChannel(p)
		if p.holder != nil && !isSetter && !p.Value.IsNone() && !slices.Contains(holders, p.holder) {
			holders = append(holders, p.holder)
		}
	}
	for _, holder := range holders {
		f.forgetHolder(holder)
	}
}

// storeInSink treats a store into a library's field as a call of a sink.
func (f *frame) storeInSink(p pendingStore) {
	c, _ := call{site: p.site}.with([]value.Held{{Type: p.place.Type, Value: wrapped(p.Value, p.At)}}, nil)
	b := &binding{f: f, call: c, name: p.site.Callee, callee: p.sink}
	for _, h := range p.sink.Holes {
		h.Exposed = true
		b.applyHole(h)
	}
}

// wrapped returns the content of a slot that has only v, at the end of some steps.
func wrapped(v *value.Value, steps []value.Step) *value.Value {
	for _, step := range slices.Backward(steps) {
		v = value.Empty.With(step, v)
	}
	return v
}

// storeInSlot records a store, or leaves it to the callers, and reports whether it does the latter.
func (f *frame) storeInSlot(p pendingStore) bool {
	v := f.freezeForSlot(p.Value).Under(p.when)
	if len(p.At) == 0 && f.isCopyOf(v.Sym(), p.Slot) {
		return false // a copy adds nothing to what the field may hold
	}
	f.wantStored(v)
	forCallers := p.Store
	if p.Owner != nil {
		forCallers.Owner = f.exported(p.Owner)
	}
	if !p.Slot.Is(slotpath.Parameter) && f.dependsOnCallers(v) && len(f.sum.Stores) < bound.Stores {
		if marked := f.checkedHere(v); p.Data && marked != nil {
			f.put(p, v)
			v = marked
		}
		forCallers.Value = f.exported(v)
		f.sum.Stores = append(f.sum.Stores, forCallers)
		return true
	}
	if p.place != nil && !p.Adds && p.Owner != nil && fromCaller(p.Owner) && len(f.sum.Stores) < bound.Stores/2 {
		forCallers.Value = value.None
		f.sum.Stores = append(f.sum.Stores, forCallers)
	}
	if v.MaybeSet() || !v.Instance.IsZero() {
		f.put(p, v)
	}
	return false
}

// isCopyOf reports whether s, which may be nil, is read from the collected field that it is stored in.
func (f *frame) isCopyOf(s *value.Sym, slot slotpath.Path) bool {
	if s == nil || s.Field() == nil || !shape.IsCollected(s.Field()) || f.pkg.Shapes.Dispatches(s.Type) {
		return false
	}
	return shape.FieldSlot(s.Parent.Type, s.Field()) == slot
}

// put records a store whose value does not depend on the callers.
func (f *frame) put(p pendingStore, v *value.Value) {
	r := &summary.Record{Header: summary.Header{Kind: summary.Puts, Picked: p.Picked, Adds: p.Adds || len(p.At) > 0, Initial: p.initial}}
	v = f.closed(v, nil)
	f.describe(&r.Header, v)
	if len(r.Refers) == 0 && !r.Open && !matters(v) {
		return
	}
	steps := slices.Clone(p.At)
	for i, step := range steps {
		switch step.Kind {
		case value.Entry:
			r.Key = step.Text
		case value.EntryAt:
			steps[i], r.Picked = value.AnyElem, true
		case value.Key:
			steps[i].N = 0
		}
	}
	r.Slot, r.Content = p.Slot, value.Held{Value: wrapped(v, steps)}
	if p.Owner != nil {
		owner := p.Owner.Instance
		if s := p.Owner.Sym(); s != nil {
			owner = f.pathOf(s)
		}
		r.Slot = p.Slot.WithRoot(owner)
	}
	f.record(r, p.site)
}

// shareChannel makes a new channel that goes into a list or set in a slot deliver what is sent to all of those:
//
//	b.subscribers = append(b.subscribers, events)
//	return events
func (f *frame) shareChannel(p pendingStore) {
	if p.place == nil || p.initial || !f.pkg.Own {
		return
	}
	stored, steps := p.Value, p.At
	if p.Adds {
		stored, steps = f.element(stored), append(slices.Clip(steps), value.Pointee, value.AnyElem)
	}
	if len(steps) == 0 || len(stored.Refs) != 1 || stored.Refs[0].Root.Kind != value.Cell {
		return
	}
	channel := stored.Refs[0]
	if channel.Type == nil || !shape.Is[*types.Chan](channel.Type) || !f.pkg.Shapes.Carries(channel.Type) || !f.pkg.Index.Broadcasts(channel.Type) {
		return
	}
	shared := p.place
	for _, step := range steps {
		shared = shared.Child(step)
	}
	f.write(channel, value.Of(shared.Child(value.Pointee)))
}

// forgetHolder makes later reads of a holder's slots go through their records, so that a fault is not found twice.
func (f *frame) forgetHolder(place *value.Sym) {
	f.forgetWritesBelow(place)
	if place.Root.Kind == value.Global && place.Parent == nil {
		f.heap = f.heap.set(place, nil)
		return
	}
	if !isInMemory(place) {
		return // it is a struct that is passed by value, so only what it points to could change
	}
	old := f.read(place)
	fresh := f.unknown(place.Type, value.Escaped, nil)
	f.keepIdentity(fresh.Sym(), place, old)
	f.write(place, fresh)
	if object, _ := split(place); object.Parent != nil && object.FromCaller() && !slices.ContainsFunc(f.escaped, object.Parent.Within) {
		f.escaped = append(f.escaped, object.Parent)
	}
}

func (f *frame) forgetWritesBelow(place *value.Sym) {
	for _, part := range place.Children {
		if f.written[part] {
			f.heap = f.heap.set(part, nil)
			delete(f.renamed, part)
			f.forgetWritesBelow(part)
		}
	}
}

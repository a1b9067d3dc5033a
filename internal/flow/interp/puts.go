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
func (st *stores) flushStores() {
	pending := st.pending
	st.pending = nil
	var holders []*value.Sym
	for _, p := range pending {
		if p.sink != nil {
			st.storeInSink(p)
			continue
		}
		// A plain setter stays a write, which callers follow exactly.
		isSetter := st.storeInSlot(p) && !p.Adds && len(p.At) == 0
		st.shareChannel(p)
		if isSetter || p.Value.IsNone() {
			continue
		}
		if p.holder != nil && !slices.Contains(holders, p.holder) {
			holders = append(holders, p.holder)
		}
	}
	for _, holder := range holders {
		st.f.mem.ForgetHolder(holder)
	}
}

// storeInSink treats a store into a library's field as a call of a sink.
func (st *stores) storeInSink(p pendingStore) {
	c, _ := call{site: p.site}.with([]value.Held{{Type: p.place.Type, Value: wrapped(p.Value, p.At)}}, nil)
	b := &binding{f: st.f, call: c, name: p.site.Callee, callee: p.sink}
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
func (st *stores) storeInSlot(p pendingStore) bool {
	f := st.f
	v := f.freezeForSlot(p.Value).Under(p.when)
	if len(p.At) == 0 && st.isCopyOf(v.Sym(), p) {
		return false // a copy adds nothing to what the field may hold
	}
	f.wants.stored(v)
	if f.pkg.Budget.AllSlots && !p.Collected {
		eachSurface(v, func(v *value.Value) { f.wants.sources(&value.Value{From: v.From}, true) })
		f.wants.sources(v, false)
	}
	forCallers := p.Store
	if p.Owner != nil {
		forCallers.Owner = f.slots.exported(p.Owner)
	}
	if !p.Slot.Is(slotpath.Parameter) && f.slots.dependsOnCallers(v, false) && !f.past(f.pkg.Budget.Stores, len(f.sum.Stores)+1) {
		if marked := st.checkedHere(v); p.Data && marked != nil {
			st.put(p, v)
			v = marked
		}
		forCallers.Value = f.slots.exported(v)
		st.leaveToCallers(forCallers)
		return true
	}
	if p.replacesCallersValue() && len(f.sum.Stores) < bound.RecentStores/2 { // it can only undo one of a caller's recent stores
		forCallers.Value = value.None
		st.leaveToCallers(forCallers)
	}
	if v.MaybeSet() || !v.Instance.IsZero() {
		st.put(p, v)
	}
	return false
}

// replacesCallersValue reports whether a store in this function overwrites a slot of a struct that the callers pass.
func (p pendingStore) replacesCallersValue() bool {
	if p.place == nil || p.Adds {
		return false
	}
	return p.Owner != nil && fromCaller(p.Owner)
}

// leaveToCallers adds a store to the summary. One that only adds is not said twice, or each level of calls could double them.
// It keeps its fewest hops: if those depended on the order, the summaries in a cycle might never settle.
func (st *stores) leaveToCallers(s summary.Store) {
	key := s.Key()
	st.f.mem.Spend(len(key))
	if i, isLeft := st.left[key]; isLeft && (s.Adds || s.Hops > 0) {
		st.f.sum.Stores[i].Hops = min(st.f.sum.Stores[i].Hops, s.Hops)
		return
	}
	if st.left == nil {
		st.left = map[string]int{}
	}
	st.left[key] = len(st.f.sum.Stores)
	st.f.sum.Stores = append(st.f.sum.Stores, s)
}

// isCopyOf reports whether s, which may be nil, is read from the place that it is stored in, or from that field of another struct if it is collected.
func (st *stores) isCopyOf(s *value.Sym, p pendingStore) bool {
	if s == nil || s.Field() == nil {
		return false
	}
	if s == p.place {
		return true
	}
	if !shape.IsCollected(s.Field()) || st.f.pkg.Shapes.Dispatches(s.Type) {
		return false
	}
	return shape.FieldSlot(s.Parent.Type, s.Field()) == p.Slot
}

// put records a store whose value does not depend on the callers.
func (st *stores) put(p pendingStore, v *value.Value) {
	f := st.f
	r := &summary.Record{Header: summary.Header{Kind: summary.Puts, Picked: p.Picked, Adds: p.Adds || len(p.At) > 0, Initial: p.initial}}
	v = f.slots.closed(v, nil)
	f.slots.describe(&r.Header, v)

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
	if p.Owner != nil && !p.Collected {
		r.Slot = p.Slot.WithRoot(st.ownerOf(p, v))
	}
	if p.Owner != nil && isContentOf(v.Sym(), p.Slot) {
		return // a copy from an unknown struct of the same type, as in a Clone method, says nothing of what is there
	}
	st.record(r, p.site)
}

// shareChannel makes a new channel that goes into a list or set in a slot deliver what is sent to all of those:
//
//	b.subscribers = append(b.subscribers, events)
//	return events
func (st *stores) shareChannel(p pendingStore) {
	f := st.f
	if p.place == nil || p.initial || !f.pkg.Budget.Wiring {
		return
	}
	stored, steps := p.Value, p.At
	if p.Adds {
		stored, steps = f.mem.Element(stored), append(slices.Clip(steps), value.Pointee, value.AnyElem)
	}
	if len(steps) == 0 || len(stored.Refs) != 1 || stored.Refs[0].Root.Kind != value.Cell {
		return
	}
	channel := stored.Refs[0]
	if !f.pkg.Shapes.Carries(channel.Type) || !shape.Is[*types.Chan](channel.Type) || !f.pkg.Index.Broadcasts(channel.Type) {
		return
	}
	shared := p.place
	for _, step := range steps {
		shared = shared.Child(step)
	}
	f.mem.Write(channel, value.Of(shared.Child(value.Pointee)))
}

// checkedHere returns a frozen value with its faulty types marked as checked, or nil if it has none.
// A value that goes to the callers for the sake of its contents would otherwise never be checked where no caller is in view:
//
//	func (c *Client) Create(r Request) { c.codec.Encode(r) } // Request has a channel and an any
func (st *stores) checkedHere(v *value.Value) *value.Value {
	if !st.f.pkg.Budget.Wiring {
		return nil
	}
	isNews := func(h value.Held) bool {
		if h.Checked || types.IsInterface(h.Type) {
			return false
		}
		return !shape.IsGeneric(h.Type) && st.f.pkg.Walker.MayFail(h.Type)
	}
	marked := v.Rewrite(func(v *value.Value) *value.Value {
		if !slices.ContainsFunc(v.Holds, isNews) {
			return v
		}
		next := *v
		next.Holds = slices.Clone(v.Holds)
		for i, h := range next.Holds {
			next.Holds[i].Checked = h.Checked || isNews(h)
		}
		return &next
	})
	if marked == v {
		return nil
	}
	return marked
}

// ownerOf names the struct whose slot gets a value.
func (st *stores) ownerOf(p pendingStore, v *value.Value) slotpath.Path {
	f, s := st.f, p.Owner.Sym()
	if s == nil {
		return p.Owner.Instance
	}
	f.wants.slots(f.mem.Original(s))
	asked := len(f.sum.Stores)
	owner := f.slots.pathOf(s)
	if p.Data && !v.Contains(f.pkg.mayGoWrong) {
		return f.slots.withoutAsking(owner, asked)
	}
	return owner
}

// mayGoWrong reports whether v, taken alone, is something that an encoder may object to, or that may lead to one.
func (p *Package) mayGoWrong(v *value.Value) bool {
	return len(v.From) > 0 || !v.Instance.IsZero() || p.holdsTrouble(v)
}

// isContentOf reports whether s, which may be nil, is all that a slot holds.
func isContentOf(s *value.Sym, slot slotpath.Path) bool {
	return s != nil && s.Parent == nil && s.Root.Path == slot
}

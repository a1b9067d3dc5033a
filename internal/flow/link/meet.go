package link

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// A meeting is a put with a call, or with the drains of one effect.
type meeting struct {
	key     string
	records [2]*record
	// slot is where it takes place. It is zero for the key which says that a value has been reported.
	slot slotpath.Path
}

func (l *Links) meetAll(s *slot) {
	nearestFirst := func(a, b []*record) int { return a[0].Distance - b[0].Distance } // a report names the first route to an encoder
	for _, alike := range slices.SortedStableFunc(slices.Values(s.drains), nearestFirst) {
		if alike[0].Picked {
			alike = slices.DeleteFunc(slices.Clone(alike), func(drain *record) bool { return l.holdsManyKinds(s, drain) })
		}
		if len(alike) == 0 {
			continue
		}
		for _, put := range s.puts {
			key := hash(put.ID, alike[0].Effect)
			if l.done[key] {
				continue
			}
			if i := slices.IndexFunc(alike, func(drain *record) bool { return l.relate(drain, put) == same }); i >= 0 {
				l.markDone(key, alike[i], put)
				l.keep(alike[i], put, l.meet(alike[i], put))
			}
		}
	}
	for _, call := range s.calls {
		if !l.isWaiting(call) {
			l.meetCall(s, call, l.candidatesFor(s, call))
		}
	}
}

// holdsManyKinds reports whether a drain of one entry, whose key is not known, may well be meant for other entries than the bad ones.
func (l *Links) holdsManyKinds(s *slot, drain *record) bool {
	return slices.ContainsFunc(s.puts, func(put *record) bool {
		if !put.Adds || l.relate(drain, put) == different {
			return false
		}
		return put.Open || !l.pkg.FindsFault(l.meet(drain, put).Encodes)
	})
}

func (l *Links) meetCall(s *slot, call *record, puts *candidates) {
	l.meetEach(call, puts.added)
	owner := call.Slot.Owner()
	settled := l.whole || isClosed(s, call)
	// A value that has a subscriber under its own key is meant for that, and not for those whose keys are unknown.
	isByKey := call.Picked || call.Key != "" && !puts.anyAdded
	onlyDefaults := len(puts.defaults) > 0 && len(puts.maybe) == 0
	switch {
	case len(puts.set) > 0:
		l.meetByOwner(call, puts.set)
	case onlyDefaults && (settled || l.holders.at(owner).isMade):
		l.meetByOwner(call, puts.defaults)
	case len(puts.defaults)+len(puts.maybe) == 0:
	case settled, isByKey && owner.IsInstance():
		l.meetIfAllFail(call, slices.Concat(puts.defaults, puts.maybe))
	}
}

// meetEach lets a call meet puts that it surely gets. Where one adds nothing to those before it, all calls of that effect pass it by:
// a list that is copied from slot to slot would otherwise cost its calls times its puts.
func (l *Links) meetEach(call *record, puts []*record) {
	derived := map[string]bool{}
	for _, put := range puts {
		key, idle := hash(put.ID, call.ID), hash("idle", put.ID, call.Effect)
		if l.done[key] || l.done[idle] {
			continue
		}
		result, before := l.meet(call, put), len(derived)
		for _, id := range l.keep(call, put, result) {
			derived[id] = true
		}
		if len(derived) == before && len(result.Encodes)+len(result.Cuts) == 0 {
			l.markDone(idle, nil, put)
		} else {
			l.markDone(key, call, put)
		}
	}
}

// meetByOwner handles a call of a slot that holds one value. Of two that are put into one struct, which is there at the call is not known.
func (l *Links) meetByOwner(call *record, puts []*record) {
	var owners []slotpath.Path
	rivals := map[slotpath.Path][]*record{}
	for _, put := range puts {
		if rivals[put.Slot] == nil {
			owners = append(owners, put.Slot)
		}
		rivals[put.Slot] = append(rivals[put.Slot], put)
	}
	var alone []*record
	for _, owner := range owners {
		if len(rivals[owner]) == 1 {
			alone = append(alone, rivals[owner][0])
		} else {
			l.meetIfAllFail(call, rivals[owner])
		}
	}
	l.meetEach(call, alone)
}

// isClosed reports whether only the package that declares a slot can store there.
func isClosed(s *slot, call *record) bool {
	if s.has&hasOffers != 0 {
		return false
	}
	name := call.Slot.Last().Name // empty for an interface, which nothing else can add to
	return !token.IsExported(name[strings.LastIndex(name, ".")+1:])
}

// meetIfAllFail handles a call of which it is not known which of some puts it gets.
func (l *Links) meetIfAllFail(call *record, puts []*record) {
	var first interp.Result
	key := hash(puts[0].ID, call.ID)
	for i, put := range puts {
		harmless := hash("harmless", put.ID, call.Effect)
		if put.Open || l.done[hash(put.ID, call.ID)] {
			return
		}
		if l.done[harmless] && len(puts) > 1 { // another call of that effect has shown it
			return
		}
		result := l.meet(call, put)
		if len(result.Encodes)+len(result.Cuts) == 0 && len(puts) > 1 {
			l.markDone(harmless, nil, put)
		}
		if result.Spared || !l.pkg.FindsFault(result.Encodes) && len(puts) > 1 {
			return
		}
		if i == 0 {
			first = result
		}
	}
	if len(puts) > 1 {
		first.Records = nil // it is not sure that this meeting takes place
	}
	l.markDone(key, call, puts[0])
	l.keep(call, puts[0], first)
}

func (l *Links) meet(use, put *record) interp.Result {
	if l.decoded(put) == nil || l.decoded(use) == nil {
		return interp.Result{}
	}
	l.meetings++
	var log bound.Log
	if log.Past(bound.Meetings, l.meetings) || log.Past(bound.LinkWork, l.work) {
		cut := interp.Cut{Pos: cmp.Or(use.body.Site.Pos, put.body.Site.Pos), Bound: log.Hit[0]}
		l.cut(cut)
		return interp.Result{Cuts: []interp.Cut{cut}}
	}
	result := interp.Meet(l.pkg, use.body, put.body)
	l.work += result.Work
	l.cut(result.Cuts...)
	return result
}

func (l *Links) cut(cuts ...interp.Cut) {
	for _, cut := range cuts {
		if !l.isCut[cut] {
			l.isCut[cut], l.Cuts = true, append(l.Cuts, cut)
		}
	}
}

// markDone spares this package and its importers a meeting. use is nil if the key is for all the calls of one effect.
func (l *Links) markDone(key string, use, put *record) {
	l.done[key] = true
	l.newDone = append(l.newDone, meeting{key, [2]*record{use, put}, put.Slot.Slot()})
}

// keep takes the findings of a meeting and the records that follow from it, and returns the IDs of those.
func (l *Links) keep(use, put *record, result interp.Result) (ids []string) {
	source, wiring := put, use
	if use.Kind == summary.Calls {
		source, wiring = use, put
	}
	for _, e := range result.Encodes {
		if source.InDependency && wiring.InDependency {
			break // neither end is the user's to mend
		}
		found := hash(source.Origin, string(e.Target.Codec))
		if l.done[found] {
			continue // an import has reported this value
		}
		if l.pkg.Walker.Check(e.Query).Bad() {
			l.newDone = append(l.newDone, meeting{key: found})
		}
		l.Findings = append(l.Findings, Finding{Encode: e, Source: source.Header, Wiring: wiring.Header, At: l.wiringOf(put, use)})
	}
	for _, derived := range result.Records {
		from := source
		if derived.Kind == summary.Drains && use.Kind == summary.Drains { // the put copies another slot
			from = use
			derived.Use.Holes[0].Route = use.body.Use.Holes[0].Route
		}
		derived.Slot = l.inSameStruct(derived.Slot, use, put)
		derived.Function, derived.Callee, derived.Anchor = from.Function, from.Callee, from.Anchor
		if !derived.Site.Pos.IsValid() {
			derived.Decl, derived.Wiring = nil, l.wiringOf(put, use)
		}
		ids = append(ids, l.addLocal(derived, from))
	}
	return ids
}

// inSameStruct keeps the fields of one struct together. Where a call of one field leads to a use of another, that is
// the field of the struct which the put has filled, and not of any that the call may be on:
//
//	route.render(route.load())
func (l *Links) inSameStruct(slot slotpath.Path, call, put *record) slotpath.Path {
	if !slot.Is(slotpath.Field) || call.Kind != summary.Calls {
		return slot
	}
	owner, filled := slot.Owner(), put.Slot.Owner()
	if owner == call.Slot.Owner() && filled.IsInstance() && l.holders.at(owner).isMade {
		return filled.Then(slot.Last())
	}
	return slot
}

// wiringOf returns a record of this package that has a part in bringing some records together, or nil.
func (l *Links) wiringOf(records ...*record) *summary.Record {
	for _, r := range records {
		if r.local && r.body.Site.Pos.IsValid() {
			return r.body
		}
		if r.local && r.body.Wiring != nil {
			return r.body.Wiring
		}
	}
	for _, r := range records {
		if found := l.Wiring(r.Slot.Owner()); found != nil {
			return found
		}
	}
	return nil
}

// Wiring returns a record of this package that stores the holder or logger at a path, or nil.
func (l *Links) Wiring(path slotpath.Path) *summary.Record {
	l.load()
	wanted := l.holders.at(path)
	isWanted := func(stored slotpath.Path) bool { return wanted.overlaps(l.holders.at(stored)) }
	for ; l.holders.wirings[path] < len(l.local); l.holders.wirings[path]++ {
		r := l.local[l.holders.wirings[path]]
		if r.Kind == summary.Puts && r.body.Site.Pos.IsValid() && slices.ContainsFunc(r.Refers, isWanted) {
			return r.body
		}
	}
	return nil
}

package link

import (
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// A relation says whether two records are of the same struct's slot.
type relation uint8

const (
	different relation = iota
	unsure
	same
)

func (l *Links) relate(use, put *record) relation {
	useOwner, name, isField := use.Slot.Cut()
	putOwner, _, _ := put.Slot.Cut()
	switch {
	case use.Key != "" && put.Key != "" && use.Key != put.Key, happensBefore(use, put), areSiblings(useOwner, putOwner):
		return different
	case !isField, useOwner == putOwner && useOwner.IsParameter():
		return same
	case use.Unasked:
		// Only a caller's own drain says which struct is encoded. But where a slot has no other use, a store is meant for it.
		if use.Sole && put.local && putOwner.IsParameter() && len(l.holders.at(putOwner).instances) == 0 {
			return same
		}
		return different
	}
	used, filled := l.holders.at(useOwner), l.holders.at(putOwner)
	owner := name[:strings.LastIndex(name, ".")]
	if overlap(used.instances, filled.instances) {
		if used.mixed || filled.mixed {
			return unsure
		}
		return same
	}
	if used.isMade() && filled.isMade() {
		return different
	}
	if l.holders.coversAll(used, owner) || l.holders.coversAll(filled, owner) || l.whole && l.holders.isSingle(owner) {
		return same
	}
	if len(used.instances) > 0 && len(filled.instances) > 0 {
		return different
	}
	return unsure
}

// areSiblings reports whether two holders lie in different fields of one type of struct, which hardly ever share one.
func areSiblings(a, b summary.Path) bool {
	_, first, isField := a.Cut()
	_, second, isFieldToo := b.Cut()
	ownerOf := func(field string) string { return field[:strings.LastIndex(field, ".")+1] }
	return isField && isFieldToo && first != second && ownerOf(first) == ownerOf(second)
}

// happensBefore reports whether a function uses the slot of a struct that it makes only before it stores there.
func happensBefore(use, put *record) bool {
	return use.local && put.local && use.body.Decl == put.body.Decl && use.body.Order > 0 && use.body.Order < put.body.Order
}

// holders works out which instances a path may lead to. It is a points-to analysis over the puts.
type holders struct {
	slots map[string]*slot
	known map[summary.Path]*pointsTo
	// made lists the instances of each type.
	made map[string][]summary.Path
}

// pointsTo is a set of instances. A field or variable into which nothing in view is put stands for its own content.
type pointsTo struct {
	instances []summary.Path
	// mixed says that they are those of several structs, and which of those is meant is not known.
	mixed bool
}

func (p *pointsTo) add(other pointsTo) {
	p.instances = append(p.instances, other.instances...)
	p.mixed = p.mixed || other.mixed
}

func (p pointsTo) isMade() bool { return slices.ContainsFunc(p.instances, summary.Path.IsInstance) }

func (h *holders) at(path summary.Path) pointsTo {
	if path == "" {
		return pointsTo{}
	}
	if path.IsInstance() || model.IsFormat(string(path)) {
		return pointsTo{instances: []summary.Path{path}}
	}
	if known := h.known[path]; known != nil {
		return *known
	}
	if h.known == nil {
		h.known = map[summary.Path]*pointsTo{}
	}
	h.known[path] = new(pointsTo) // for a cycle
	found := h.follow(path)
	slices.Sort(found.instances)
	found.instances = slices.Compact(found.instances)
	h.known[path] = &found
	return found
}

func (h *holders) follow(path summary.Path) (found pointsTo) {
	ownerPath, name, isField := path.Cut()
	s := h.slots[name]
	if s == nil || len(s.puts) == 0 {
		if !path.IsParameter() && !strings.HasPrefix(name, summary.ErrorPrefix) {
			found.instances = []summary.Path{summary.Path(name)}
		}
		return found
	}
	owner := h.at(ownerPath)
	found.mixed = owner.mixed
	var first *record
	var firstFilled pointsTo
	for _, put := range s.puts {
		putOwner, _, _ := put.Slot.Cut()
		filled := h.at(putOwner)
		if owner.isMade() && filled.isMade() && !overlap(owner.instances, filled.instances) {
			continue
		}
		referred := h.referredBy(put)
		found.add(referred)
		if first == nil {
			first, firstFilled = put, filled
		}
		ofAnother := !put.Adds || filled.isMade() && firstFilled.isMade() && !overlap(filled.instances, firstFilled.instances)
		if isField && !owner.isMade() && ofAnother && !slices.Equal(referred.instances, h.referredBy(first).instances) {
			found.mixed = true
		}
	}
	return found
}

func (h *holders) referredBy(put *record) (found pointsTo) {
	for _, path := range put.Refers {
		found.add(h.at(path))
	}
	return found
}

func overlap(a, b []summary.Path) bool {
	return slices.ContainsFunc(a, func(x summary.Path) bool {
		return slices.ContainsFunc(b, func(y summary.Path) bool { return standsFor(x, y) || standsFor(y, x) })
	})
}

// standsFor reports whether two instances are one, or the first is what a constructor calls the second.
func standsFor(general, particular summary.Path) bool {
	rest, ok := strings.CutPrefix(string(particular), string(general))
	return ok && (rest == "" || strings.HasPrefix(rest, summary.InstanceSeparator))
}

func (h *holders) instancesOf(owner string) []summary.Path {
	if h.made == nil {
		h.made = map[string][]summary.Path{}
		note := func(r *record) {
			for _, path := range append([]summary.Path{r.Slot}, r.Refers...) {
				if root, _ := path.Root(); root.IsInstance() {
					h.made[root.InstanceType()] = append(h.made[root.InstanceType()], root)
				}
			}
		}
		for _, s := range h.slots {
			for _, r := range slices.Concat(s.puts, s.calls, slices.Concat(s.drains...)) {
				note(r)
			}
		}
	}
	return h.made[owner]
}

// coversAll reports whether some instances stand for all of their type, as the one in its only constructor does.
func (h *holders) coversAll(some pointsTo, owner string) bool {
	inConstructor := summary.Instance(owner, summary.ConstructorPrefix+owner[:strings.LastIndex(owner, ".")+1])
	return slices.ContainsFunc(some.instances, func(general summary.Path) bool {
		return strings.HasPrefix(string(general), string(inConstructor)) && !strings.Contains(string(general), summary.InstanceSeparator) &&
			!slices.ContainsFunc(h.instancesOf(owner), func(other summary.Path) bool { return !standsFor(general, other) })
	})
}

// isSingle reports whether there is exactly one struct of a type in view.
func (h *holders) isSingle(owner string) bool {
	all := h.instancesOf(owner)
	if len(all) == 0 {
		return false
	}
	longest := slices.MaxFunc(all, func(a, b summary.Path) int { return len(a) - len(b) })
	return !slices.ContainsFunc(all, func(other summary.Path) bool { return !standsFor(other, longest) })
}

// Formats reports which formats the loggers at a path are known to write.
func (l *Links) Formats(path summary.Path) (json, text bool) {
	if path == "" {
		return false, false
	}
	l.load()
	found := l.holders.at(path)
	json, text = slices.Contains(found.instances, model.JSONLogger), slices.Contains(found.instances, model.TextLogger)
	return json && (!text || !found.mixed), text
}

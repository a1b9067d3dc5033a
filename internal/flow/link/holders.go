package link

import (
	"maps"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
)

// holders works out which instances a path may lead to. It is a points-to analysis over the puts.
type holders struct {
	// slot returns the records of a slot, or nil.
	slot  func(name slotpath.Path) *slot
	known map[slotpath.Path]*pointsTo
	// wirings holds how far the package's records have been searched for one that stores the holder at a path.
	wirings map[slotpath.Path]int
}

// pointsTo is a set of instances. A field or variable into which nothing in view is put stands for its own content.
type pointsTo struct {
	instances map[slotpath.Path]bool
	// generals holds the instances, and what their constructors call them.
	generals map[slotpath.Path]bool
	// isMade says that one of them is allocated in view.
	isMade bool
	// mixed says that they are those of several structs, and which of those is meant is not known.
	mixed bool
}

var nowhere = new(pointsTo)

func only(instance slotpath.Path) *pointsTo {
	p := new(pointsTo)
	p.insert(instance)
	return p
}

func (p *pointsTo) insert(instance slotpath.Path) {
	if p.instances == nil {
		p.instances, p.generals = map[slotpath.Path]bool{}, map[slotpath.Path]bool{}
	}
	p.instances[instance] = true
	p.isMade = p.isMade || instance.IsInstance()
	for ; !instance.IsZero() && !p.generals[instance]; instance = instance.General() {
		p.generals[instance] = true
	}
}

func (p *pointsTo) add(other *pointsTo) {
	for instance := range other.instances {
		p.insert(instance)
	}
	p.mixed = p.mixed || other.mixed
}

// overlaps reports whether an instance of one set stands for an instance of the other.
func (p *pointsTo) overlaps(other *pointsTo) bool {
	if len(p.instances) > len(other.instances) {
		p, other = other, p
	}
	for instance := range p.instances {
		if other.generals[instance] {
			return true
		}
		for general := instance.General(); !general.IsZero(); general = general.General() {
			if other.instances[general] {
				return true
			}
		}
	}
	return false
}

// isApartFrom reports whether both sets are allocated in view, and at different places.
func (p *pointsTo) isApartFrom(other *pointsTo) bool {
	return p.isMade && other.isMade && !p.overlaps(other)
}

func (h *holders) at(path slotpath.Path) *pointsTo {
	if path.IsZero() {
		return nowhere
	}
	if known := h.known[path]; known != nil {
		return known
	}
	if h.known == nil {
		h.known = map[slotpath.Path]*pointsTo{}
	}
	h.known[path] = nowhere // for a cycle
	found := h.follow(path)
	h.known[path] = found
	return found
}

func (h *holders) follow(path slotpath.Path) *pointsTo {
	if path.IsInstance() || path.Is(slotpath.Logger) {
		return only(path)
	}
	s := h.slot(path.Slot())
	if s != nil && len(s.puts) > 0 {
		return h.putInto(s, path)
	}
	if path.Is(slotpath.Parameter) || path.Is(slotpath.Errors) {
		return nowhere
	}
	return only(path.Slot())
}

// putInto returns the instances that a slot's puts store at a path.
func (h *holders) putInto(s *slot, path slotpath.Path) *pointsTo {
	owner := h.at(path.Owner())
	found := &pointsTo{mixed: owner.mixed}
	var firstFilled, firstReferred *pointsTo
	for _, put := range s.puts {
		filled := h.at(put.Slot.Owner())
		if owner.isApartFrom(filled) {
			continue
		}
		referred := h.referredBy(put)
		found.add(referred)
		if firstFilled == nil {
			firstFilled, firstReferred = filled, referred
		}
		if !path.Is(slotpath.Field) || owner.isMade {
			continue // it is known whose slot is meant
		}
		isOfAnother := !put.Adds || filled.isApartFrom(firstFilled)
		if isOfAnother && !maps.Equal(referred.instances, firstReferred.instances) {
			found.mixed = true
		}
	}
	return found
}

func (h *holders) referredBy(put *record) *pointsTo {
	if len(put.Refers) == 1 {
		return h.at(put.Refers[0])
	}
	found := new(pointsTo)
	for _, path := range put.Refers {
		found.add(h.at(path))
	}
	return found
}

// Formats reports which formats the loggers at a path are known to write.
func (l *Links) Formats(path slotpath.Path) (json, text bool) {
	if path.IsZero() {
		return false, false
	}
	l.load()
	found := l.holders.at(path)
	has := func(format string) bool {
		return found.instances[slotpath.New(slotpath.Step{Kind: slotpath.Logger, Name: format})]
	}
	json, text = has(intrinsic.JSONLogger), has(intrinsic.TextLogger)
	if text && found.mixed {
		return false, true // which of them is meant is not known
	}
	return json, text
}

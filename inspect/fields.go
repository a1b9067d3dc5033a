package inspect

import (
	"reflect"
	"slices"
)

// visitFields visits the fields of a struct whose zero value passes, so that a field is left out by setting it to zero.
func (s *search) visitFields(at spot) bool {
	v := at.value
	var set []int
	for i, read := range s.sight.viewOf(v.Type(), at.seat).read {
		if read && !v.Field(i).IsZero() {
			set = append(set, i)
		}
	}
	if len(set) == 0 {
		return false
	}
	only := func(indexes []int) candidate {
		partial := s.sight.blank(v, at.seat)
		for _, i := range indexes {
			field(partial, i).Set(field(v, i))
		}
		return at.place(partial)
	}
	child := func(i int) spot { return s.child(at, step{from: v, index: i}, field(v, i)) }

	// If the others pass, the field that is likely to be large need not be encoded just to learn that it fails.
	suspect := set[0]
	for _, i := range set {
		if t := v.Field(i).Type(); hasElements(t) || t.Kind() == reflect.Interface {
			suspect = i
		}
	}
	others := slices.DeleteFunc(slices.Clone(set), func(i int) bool { return i == suspect })
	if len(others) == 0 || !s.judge.fails(only(others)) {
		return s.visit(child(suspect))
	}

	var good []int
	for _, i := range set {
		if !s.judge.fails(child(i).whole()) || !s.visit(child(i)) {
			good = append(good, i)
		}
	}
	// Some fields fail only together.
	jointly := len(good) > 1 && s.blame(at.path, only(good))
	return jointly || len(good) < len(set)
}

// visitMovedFields visits the fields of a struct whose zero value fails, in twins that lack the other fields.
func (s *search) visitMovedFields(at spot) bool {
	addressable := at.path.addressable()
	return s.visitMembers(at.path, s.sight.membersOf(at.value, at.seat), "", func(kept []member) candidate {
		return s.judge.moved(twinOf(at.value.Type(), kept), addressable)
	})
}

// visitMembers visits the members of the struct at a path. The route names the embedded fields that lead to it.
// The root that place returns has just the given members there.
func (s *search) visitMembers(p path, members []member, route string, place func([]member) candidate) bool {
	only := func(kept ...member) candidate { return place(withFiller(kept, route)) }
	sound, bad := s.sortOut(members, route, only)
	for _, m := range bad {
		to := append(p, step{from: m.from, index: m.Index[0]})
		isOwn := func(other member) bool { return other.Name == m.Name }
		hasStandIn := slices.ContainsFunc(sound, isOwn)
		switch {
		case len(bad) > 1 && isEmptyLink(m.value, to):
			// Gob rejects a nil "Next *List" only for the faults of List, which the other members show.
		case !isPublic(m.StructField):
			s.blame(to, only(m))
		case !hasStandIn && pointee(m.Type).Kind() == reflect.Struct:
			// A harmless struct fails here too, so the content is not the cause: XML takes no struct as an attribute, say.
			s.blame(to, only(m))
		case m.promoted != nil:
			others := slices.Clip(slices.DeleteFunc(slices.Clone(sound), isOwn))
			s.visitEmbedded(to, m, route+"_"+m.Name, func(m member) candidate { return only(append(others, m)...) })
		default:
			s.visit(spot{m.value, to, s.sight.seatAt(to), func(v reflect.Value) candidate {
				m.value = v
				return only(m)
			}})
		}
	}
	// Some fields fail only together, as when two have one name.
	jointly := len(sound) > 1 && s.blame(p, only(sound...))
	return jointly || len(bad) > 0
}

// sortOut returns the members that pass, with a stand-in for each other one if that passes, and those that fail, in order.
func (s *search) sortOut(members []member, route string, only func(...member) candidate) (sound, bad []member) {
	sortOne := func(m member, fails bool) {
		if !fails {
			sound = append(sound, m)
			return
		}
		bad = append(bad, m)
		if substitute := standIn(m, route); !s.judge.fails(only(substitute)) {
			sound = append(sound, substitute)
		}
	}
	var embedded []member
	for _, m := range members {
		if m.promoted != nil {
			embedded = append(embedded, m)
		} else {
			sortOne(m, s.judge.fails(only(m)))
		}
	}
	// A promoted field may be hidden by a field of the outer struct, or by one of another embedded struct.
	if len(embedded) == 0 || !s.judge.fails(only(slices.Concat(sound, embedded)...)) {
		return append(sound, embedded...), bad
	}
	for _, m := range embedded {
		sortOne(m, s.judge.fails(only(m)) && s.judge.fails(only(append(slices.Clip(sound), m)...)))
	}
	slices.SortFunc(bad, func(a, b member) int { return a.Index[0] - b.Index[0] })
	return sound, bad
}

// standIn returns a member with the same name and tag, and a harmless value.
func standIn(m member, route string) member {
	filler := withFiller(nil, route+"_"+m.Name)
	switch {
	case m.promoted != nil:
		m.promoted = filler
	case pointee(m.Type).Kind() == reflect.Struct:
		m.value = twinOf(m.Type, filler).value
	default:
		m.value = reflect.ValueOf(harmless)
	}
	return m
}

// visitEmbedded visits the fields that an embedded struct promotes, beside the outer ones that may hide them.
func (s *search) visitEmbedded(p path, embedded member, route string, place func(member) candidate) {
	inside := p
	if embedded.Type.Kind() == reflect.Pointer {
		inside = append(p, step{from: embedded.value})
	}
	with := func(kept []member) candidate {
		partial := embedded
		partial.promoted = kept
		return place(partial)
	}
	if !s.visitMembers(inside, embedded.promoted, route, with) {
		s.blame(p, place(embedded))
	}
}

// isEmptyLink reports whether v is a nil pointer or empty container for a struct type that its path has been through.
func isEmptyLink(v reflect.Value, p path) bool {
	if !hasElements(v.Type()) {
		return false
	}
	linked := pointee(v.Type().Elem())
	if !slices.ContainsFunc(p, func(at step) bool { return at.from.Type() == linked }) {
		return false
	}
	return v.IsZero() || v.Kind() != reflect.Pointer && v.Len() == 0
}

package inspect

import (
	"reflect"
	"strings"
)

// A search narrows a failure down to its smallest parts, in two passes. The first cuts the value's cycles.
// The second goes down from the root, and at each level tries which children fail when their siblings are left out.
//
// A part is tried in its place, inside otherwise empty values of the real types around it. Where even such an
// empty value fails, its children are moved to a twin. So are those of a pinned value, which cannot be emptied.
type search struct {
	root    reflect.Value
	judge   *judge
	sight   *sight
	speller *speller
	parts   []Part
	// closers holds the stubs that stand for the parts that close a cycle.
	closers map[reference]bool
	// gaveUp says that a part was too deep to look into, or had to be left out with a cycle.
	gaveUp bool
}

// A spot is a part of the value in its place.
type spot struct {
	// value is detached, unless it is pinned.
	value reflect.Value
	path  path
	seat  seat
	// place returns a root to try, with another value of the same type in this spot. For a pinned value there is no other.
	place func(reflect.Value) candidate
}

func newSearch(v any, marshal func(any) ([]byte, error)) *search {
	j := &judge{marshal: marshal}
	sight := newSight(j)
	return &search{root: reflect.ValueOf(v), judge: j, sight: sight, speller: newSpeller(reflect.TypeOf(v), sight)}
}

func (s *search) result() Result {
	return Result{Parts: s.parts, Incomplete: s.judge.spent || s.gaveUp}
}

func (at spot) whole() candidate { return at.place(at.value) }

func (s *search) traitsAt(at spot) traits {
	if !at.value.IsValid() {
		return traits{}
	}
	return s.sight.traitsOf(at.value.Type(), at.seat)
}

// below returns the spot that a step leads to, without its place.
func (s *search) below(at spot, to step, value reflect.Value) spot {
	child := spot{value: value, path: append(at.path, to)}
	child.seat = s.sight.seatAt(child.path)
	if !s.traitsAt(child).pinned {
		child.value = s.sight.detached(value, child.seat)
	}
	return child
}

// child returns the spot that a step leads to.
func (s *search) child(at spot, to step, value reflect.Value) spot {
	child := s.below(at, to, value)
	switch {
	case !s.traitsAt(child).pinned:
		if s.traitsAt(at).keepsOpaque {
			to.blank = s.sight.blank(at.value, at.seat)
		}
		child.place = func(v reflect.Value) candidate { return at.place(to.around(v)) }
	case at.value.Kind() == reflect.Slice:
		child.place = func(reflect.Value) candidate { return at.place(at.value.Slice3(to.index, to.index+1, to.index+1)) }
	default: // a pointer, since a struct or array around it would be pinned too
		child.place = func(reflect.Value) candidate { return at.whole() }
	}
	return child
}

// movedChild is like child, for one that is tried out of its place.
func (s *search) movedChild(at spot, to step, value reflect.Value) spot {
	child := s.below(at, to, value)
	addressable := child.path.addressable()
	child.place = func(v reflect.Value) candidate { return s.judge.moved(plain(v), addressable) }
	if s.traitsAt(child).pinned {
		child.place = func(reflect.Value) candidate { return s.judge.moved(plain(value.Addr()), false) }
	}
	return child
}

// explain finds the parts of a root that is known to fail. If no part fails again, the root stands for them.
func (s *search) explain(root spot, cause error) {
	if len(s.parts) == 0 || s.judge.fails(root.whole()) {
		s.visit(root)
	}
	if len(s.parts) == 0 {
		s.report(nil, cause)
	}
}

func (s *search) report(p path, err error) { s.parts = append(s.parts, s.speller.part(p, err)) }

// visit reports the smallest failing parts at a spot that is likely to fail, and returns whether there are any.
func (s *search) visit(at spot) bool {
	if s.judge.spent {
		return false
	}
	if s.traitsAt(at).opaque {
		return s.blame(at.path, at.whole())
	}
	if ref, ok := referenceOf(at.value); ok && s.closers[ref] {
		return true
	}
	if len(at.path) >= maxDepth {
		s.gaveUp = true
		return s.blame(at.path, at.whole())
	}
	return s.visitChildren(at) || s.blame(at.path, at.whole())
}

// blame reports the part at the end of the path if the candidate fails, and returns whether it does.
func (s *search) blame(p path, c candidate) bool {
	err := s.judge.try(c).err
	if err != nil {
		s.report(p, err)
	}
	return err != nil
}

func (s *search) visitChildren(at spot) bool {
	v := at.value
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return !v.IsNil() && s.visit(s.child(at, step{from: v}, v.Elem()))
	case reflect.Struct, reflect.Slice, reflect.Array, reflect.Map:
	default:
		return false
	}
	if s.traitsAt(at).pinned {
		return s.judge.canMove() && s.judge.fails(at.whole()) && s.visitMoved(at)
	}
	if hasMethods(v.Type()) && (!s.judge.fails(at.whole()) || s.encodesItself(at)) {
		return false
	}
	refusal := s.tryEmpty(at)
	switch {
	case refusal == nil && v.Kind() == reflect.Struct:
		return s.visitFields(at)
	case refusal == nil:
		return s.visitElements(at)
	case !s.judge.fails(at.whole()) || !s.followsType(at, refusal):
		return false
	}
	return s.visitMoved(at)
}

func (s *search) visitMoved(at spot) bool {
	if at.value.Kind() == reflect.Struct {
		return s.visitMovedFields(at)
	}
	return s.visitMovedElements(at)
}

// tryEmpty returns the encoder's error on an empty value in a spot.
func (s *search) tryEmpty(at spot) error {
	nothing := s.sight.blank(at.value, at.seat)
	err := s.judge.try(at.place(nothing)).err
	// A tag such as omitzero lets a zero struct pass unseen, although any other value of its type fails.
	isZero := nothing.Kind() == reflect.Struct || nothing.Kind() == reflect.Array
	if err != nil || !isZero {
		return err
	}
	if at.path.endsInNamedField() && s.judge.canMove() {
		return s.tryEmptyMoved(at)
	}
	return nil
}

// tryEmptyMoved is like tryEmpty, out of the spot's place. It may be called only if the judge can move parts.
func (s *search) tryEmptyMoved(at spot) error {
	return s.judge.try(s.judge.moved(plain(s.sight.blank(at.value, at.seat)), at.path.addressable())).err
}

// followsType reports whether the refusal of an empty value is also met out of its place, where it can be narrowed down.
// It is not if gob refuses an unregistered type in an interface, say, whatever else is wrong with that type.
func (s *search) followsType(at spot, refusal error) bool {
	if !s.judge.canMove() {
		return false
	}
	elsewhere := s.tryEmptyMoved(at)
	if elsewhere == nil {
		return false
	}
	return !at.path.inInterface() || strings.HasSuffix(refusal.Error(), lastClause(elsewhere))
}

// lastClause returns the end of an error's text, without what the encoder says of the way there.
func lastClause(err error) string {
	text := err.Error()
	return text[strings.LastIndex(text, ":")+1:]
}

// empty returns a value with nothing in it. It is not nil, since encoders pass over a nil unseen.
func empty(t reflect.Type) reflect.Value {
	switch t.Kind() {
	case reflect.Slice:
		return reflect.MakeSlice(t, 0, 0)
	case reflect.Map:
		return reflect.MakeMap(t)
	}
	return reflect.New(t).Elem()
}

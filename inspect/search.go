package inspect

import (
	"reflect"
	"strings"
)

// A search narrows a failure down to its smallest parts, in two passes. The first cuts the value's cycles.
// The second goes down from the root, and at each level tries which children fail when their siblings are left out.
//
// A part is tried in its place, inside otherwise empty values of the real types around it. Where even such an
// empty value fails, its children are moved to a twin.
type search struct {
	root    reflect.Value
	judge   *judge
	speller *speller
	parts   []Part
	// closers holds the stubs that stand for the parts that close a cycle.
	closers map[reference]bool
	tooDeep bool
}

// A spot is a part of the value in its place.
type spot struct {
	value reflect.Value
	path  path
	// place returns a root to try, with another value of the same type in this spot.
	place func(reflect.Value) candidate
}

func newSearch(v any, marshal func(any) ([]byte, error)) *search {
	return &search{root: reflect.ValueOf(v), judge: &judge{marshal: marshal}, speller: newSpeller(reflect.TypeOf(v))}
}

func (s *search) result() Result {
	return Result{Parts: s.parts, Incomplete: s.judge.spent || s.tooDeep}
}

func (at spot) whole() candidate { return at.place(at.value) }

// child returns the spot that a step leads to.
func (at spot) child(to step, value reflect.Value) spot {
	return spot{value, append(at.path, to), func(v reflect.Value) candidate { return at.place(to.around(v)) }}
}

// movedChild is like child, for one that is tried out of its place.
func (s *search) movedChild(at spot, to step, value reflect.Value) spot {
	path := append(at.path, to)
	addressable := path.addressable()
	return spot{value, path, func(v reflect.Value) candidate { return s.judge.moved(plain(v), addressable) }}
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
	if ref, ok := referenceOf(at.value); ok && s.closers[ref] {
		return true
	}
	if len(at.path) >= maxDepth {
		s.tooDeep = true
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
		return !v.IsNil() && s.visit(at.child(step{from: v}, v.Elem()))
	case reflect.Struct, reflect.Slice, reflect.Array, reflect.Map:
	default:
		return false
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
	case v.Kind() == reflect.Struct:
		return s.visitMovedFields(at)
	}
	return s.visitMovedElements(at)
}

// tryEmpty returns the encoder's error on an empty value in a spot.
func (s *search) tryEmpty(at spot) error {
	nothing := empty(at.value.Type())
	err := s.judge.try(at.place(nothing)).err
	// A tag such as omitzero lets a zero struct pass unseen, although any other value of its type fails.
	isZero := nothing.Kind() == reflect.Struct || nothing.Kind() == reflect.Array
	if err == nil && isZero && at.path.endsInNamedField() && s.judge.canMove() {
		return s.tryEmptyMoved(at)
	}
	return err
}

// tryEmptyMoved is like tryEmpty, out of the spot's place. It may be called only if the judge can move parts.
func (s *search) tryEmptyMoved(at spot) error {
	return s.judge.try(s.judge.moved(plain(empty(at.value.Type())), at.path.addressable())).err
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

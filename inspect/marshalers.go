package inspect

import (
	"bytes"
	"reflect"
	"slices"
)

// encodesItself reports whether the encoder treats the value otherwise than it would without its methods.
// It is for a method that the sight did not take for a hook.
func (s *search) encodesItself(at spot) bool {
	if !s.judge.canMove() {
		return false
	}
	addressable := at.path.addressable()
	withTwin := func(v reflect.Value, in seat) (real, twin candidate) {
		return s.judge.moved(plain(v), addressable), s.judge.moved(s.sight.withoutMethods(v, in), addressable)
	}
	nothing := s.sight.blank(at.value, at.seat)
	if !s.fareAlike(withTwin(nothing, at.seat)) || !s.fareAlike(withTwin(at.value, at.seat)) {
		return true
	}
	// A marshaler may hand on its fields and their error, and still show in the output. That proves
	// nothing where a twin is written differently anyway: if it embeds others, or the encoder writes the names of types.
	differs := func(v reflect.Value) bool {
		real, twin, ok := s.judge.outputs(withTwin(v, seat{held: at.seat.held}))
		return ok && !bytes.Equal(real, twin)
	}
	return !embeds(nothing.Type()) && differs(nothing) && !differs(reflect.ValueOf(namedType{harmless}))
}

// A namedType is written like its twin, unless the encoder writes the names of types.
type namedType struct{ Value int32 }

func embeds(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && slices.ContainsFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Anonymous })
}

// fareAlike reports whether two candidates both pass, or fail for the same cause.
func (s *search) fareAlike(a, b candidate) bool {
	first, other := s.judge.try(a).err, s.judge.try(b).err
	if first == nil || other == nil {
		return first == nil && other == nil
	}
	// An encoder that takes a map in random order may meet any of several faults first.
	// So two errors prove a difference only if neither candidate ever gives another.
	const retries = 12
	for range retries {
		if first.Error() == other.Error() || !sameText(first, s.judge.try(a).err) || !sameText(other, s.judge.try(b).err) {
			return true
		}
	}
	return false
}

func sameText(a, b error) bool { return b != nil && a.Error() == b.Error() }

func hasMethods(t reflect.Type) bool { return reflect.PointerTo(t).NumMethod() > 0 }

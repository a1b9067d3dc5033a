package inspect

import "reflect"

// shapes remembers which types can lead to a cycle, so that the walk passes over the rest.
type shapes map[reflect.Type]shape

type shape struct {
	// loops says that the type leads to an interface or to a recursive type, through public fields, elements or keys.
	loops bool
	// loopFields holds the indexes of the fields that do.
	loopFields []int
}

func (s shapes) of(t reflect.Type) shape {
	if t.Kind() != reflect.Struct && !hasElements(t) {
		return shape{loops: t.Kind() == reflect.Interface}
	}
	if known, ok := s[t]; ok {
		return known
	}
	s[t] = shape{loops: true} // what meets t again on the way down is recursive
	var result shape
	if t.Kind() == reflect.Struct {
		for i := range t.NumField() {
			if f := t.Field(i); isPublic(f) && s.of(f.Type).loops {
				result = shape{true, append(result.loopFields, i)}
			}
		}
	} else {
		result.loops = s.of(t.Elem()).loops || t.Kind() == reflect.Map && s.of(t.Key()).loops
	}
	s[t] = result
	return result
}

// mayLoop reports whether there may be a cycle below v.
func (s shapes) mayLoop(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Interface:
		return !v.IsNil() && s.mayLoop(v.Elem())
	case reflect.Pointer:
		return !v.IsNil() && s.of(v.Type()).loops
	case reflect.Slice, reflect.Map:
		return v.Len() > 0 && s.of(v.Type()).loops
	}
	return s.of(v.Type()).loops
}

// stub returns a new pointer, map or slice like v that leads to no cycle.
// It is not nil, since some encoders and marshalers fail on a nil.
func (s shapes) stub(v reflect.Value) reflect.Value {
	switch v.Kind() {
	case reflect.Pointer:
		return step{from: v}.around(s.withoutLoops(v.Elem()))
	case reflect.Slice:
		return reflect.MakeSlice(v.Type(), 0, 1) // the room gives it an address of its own
	}
	return empty(v.Type())
}

// withoutLoops returns a copy of v in which all that could lead to a cycle is zero.
func (s shapes) withoutLoops(v reflect.Value) reflect.Value {
	if !s.of(v.Type()).loops {
		return v
	}
	if v.Kind() != reflect.Struct {
		return reflect.Zero(v.Type())
	}
	result := clone(v)
	for _, i := range s.of(v.Type()).loopFields {
		field(result, i).Set(s.withoutLoops(field(v, i)))
	}
	return result
}

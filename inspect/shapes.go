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

// mayLoop reports whether there may be a cycle below v. It follows no pointer, and does not look into a map.
func (s shapes) mayLoop(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Interface:
		return !v.IsNil() && s.mayLoop(v.Elem())
	case reflect.Pointer, reflect.Map:
		return !v.IsNil() && s.of(v.Type()).loops
	case reflect.Slice:
		return v.Len() > 0 && s.of(v.Type()).loops
	}
	return s.of(v.Type()).loops
}

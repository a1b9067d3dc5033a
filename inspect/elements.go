package inspect

import "reflect"

// visitElements visits the elements of a slice, array or map that passes when it is empty.
func (s *search) visitElements(at spot) bool {
	v := at.value
	only := func(low, high int) reflect.Value { return v.Slice3(low, high, high) }
	visit := func(i int) bool { return s.visit(s.child(at, step{from: v, index: i}, v.Index(i))) }
	switch v.Kind() {
	case reflect.Array:
		only = func(low, high int) reflect.Value {
			partial := s.sight.blank(v, at.seat)
			for i := low; i < high; i++ {
				partial.Index(i).Set(v.Index(i))
			}
			return partial
		}
	case reflect.Map:
		// Keys are tried out of their place, so before one is blamed the map must be known to fail in its own.
		if v.Type().Key().Kind() != reflect.String && s.keyTypeError(v.Type()) != nil {
			return s.judge.fails(at.whole()) && s.visitMovedEntries(at)
		}
		if v.Len() == 1 && !s.judge.fails(at.whole()) {
			return false
		}
		entries := s.sight.sortedEntries(v)
		only = func(low, high int) reflect.Value {
			partial := reflect.MakeMapWithSize(v.Type(), high-low)
			for _, e := range entries[low:high] {
				partial.SetMapIndex(e.key, e.value)
			}
			return partial
		}
		visit = func(i int) bool { return s.visitEntry(at, entries[i]) }
	}

	// bisect returns whether anything in a range is to blame. Elements that fail only together are the container's fault.
	var bisect func(low, high int) bool
	var together error
	bisect = func(low, high int) bool {
		if high-low == 1 {
			return visit(low)
		}
		middle := (low + high) / 2
		found := false
		for _, half := range [][2]int{{low, middle}, {middle, high}} {
			if err := s.tryRange(at, only, half[0], half[1]); err != nil {
				found = true
				if !bisect(half[0], half[1]) && !s.judge.spent {
					together = err
				}
			}
		}
		return found
	}
	found := v.Len() > 0 && bisect(0, v.Len())
	if together != nil {
		s.report(at.path, together)
	}
	return found
}

func (s *search) tryRange(at spot, only func(low, high int) reflect.Value, low, high int) error {
	if s.judge.spent {
		return nil // spares building the range
	}
	return s.judge.try(at.place(only(low, high))).err
}

// visitEntry visits the key and the value of an entry of the map at a spot.
func (s *search) visitEntry(at spot, e entry) bool {
	to := step{from: at.value, key: e.key}
	if s.blameKey(at, e.key) {
		s.visitIfFailing(s.movedChild(at, to, e.value))
		return true
	}
	return s.visit(s.child(at, to, e.value))
}

// blameKey reports a key of the map at a spot if it fails, and returns whether it does.
func (s *search) blameKey(at spot, key reflect.Value) bool {
	err := s.keyError(at.value.Type(), key)
	if err != nil {
		s.report(append(at.path, step{from: at.value, key: key, toKey: true}), err)
	}
	return err != nil
}

// keyTypeError returns the encoder's error on a map if it takes no key of that type.
func (s *search) keyTypeError(mapType reflect.Type) error {
	t := mapType.Key()
	isReference := t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface
	if isReference || hasMethods(t) || s.sight.traitsOf(t, seat{}).keepsOpaque {
		return s.keyError(mapType, reflect.Value{}) // a zero key may fail where others pass
	}
	return s.keyError(mapType, reflect.Zero(t))
}

// keyError returns the encoder's error on a map that has the key, with a harmless value.
// Without a key, the map is empty. It returns nil if a map with a plain key fails too.
func (s *search) keyError(mapType reflect.Type, key reflect.Value) error {
	if !s.judge.canMove() {
		return nil
	}
	twin := reflect.MakeMap(reflect.MapOf(mapType.Key(), reflect.TypeOf(harmless)))
	if key.IsValid() {
		twin.SetMapIndex(key, reflect.ValueOf(harmless))
	}
	err := s.judge.try(s.judge.moved(candidate{twin, []alias{{twin.Type(), mapType}}}, false)).err
	if err == nil || !s.takesKind(reflect.Map) {
		return nil
	}
	return err
}

// takesKind reports whether the encoder accepts any slice, array or map as a field. XML takes no map, say.
func (s *search) takesKind(kind reflect.Kind) bool {
	sample := reflect.ValueOf([]int32{harmless})
	switch kind {
	case reflect.Array:
		sample = reflect.ValueOf([1]int32{harmless})
	case reflect.Map:
		sample = reflect.ValueOf(map[string]int32{"key": harmless})
	}
	return !s.judge.fails(s.judge.moved(plain(sample), false)) && !s.judge.spent
}

// visitMovedElements visits the elements of a slice, array or map that fails even when it is empty, each on its own.
func (s *search) visitMovedElements(at spot) bool {
	v := at.value
	if !s.takesKind(v.Kind()) {
		return false
	}
	if v.Kind() == reflect.Map {
		return s.visitMovedEntries(at)
	}
	found := false
	for i := 0; i < v.Len() && !s.judge.spent; i++ {
		if s.visitIfFailing(s.movedChild(at, step{from: v, index: i}, v.Index(i))) {
			found = true
		}
	}
	return found
}

func (s *search) visitMovedEntries(at spot) bool {
	v := at.value
	typeErr := s.keyTypeError(v.Type())
	found := typeErr != nil
	if found {
		s.report(at.path, typeErr)
	}
	for _, e := range s.sight.sortedEntries(v) {
		if s.judge.spent {
			break
		}
		if typeErr == nil && s.blameKey(at, e.key) {
			found = true
		}
		if s.visitIfFailing(s.movedChild(at, step{from: v, key: e.key}, e.value)) {
			found = true
		}
	}
	return found
}

func (s *search) visitIfFailing(at spot) bool { return s.judge.fails(at.whole()) && s.visit(at) }

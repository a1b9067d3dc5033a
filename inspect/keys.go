package inspect

import (
	"cmp"
	"reflect"
	"slices"
)

// An entry is a key of a map with its value. The two are kept together since a NaN cannot be looked up.
type entry struct {
	key, value reflect.Value
	// rank stands for a key that is a pointer. It is not valid for other keys.
	rank reflect.Value
}

func (s *sight) entryAt(it *reflect.MapIter) entry {
	e := entry{key: it.Key(), value: it.Value()}
	key, target := e.key, seat{held: byPointer}
	if key.Kind() == reflect.Interface {
		key = key.Elem()
	}
	switch {
	case key.Kind() != reflect.Pointer || key.IsNil():
	case s.isOpaqueKey(key):
		e.rank = reflect.ValueOf(s.marshaledText(key))
	case s.entersKeys() && !s.traitsOf(key.Type().Elem(), target).pinned:
		e.rank = s.detached(key.Elem(), target)
	}
	return e
}

func (s *sight) sortedEntries(m reflect.Value) []entry {
	entries := make([]entry, 0, m.Len())
	for it := m.MapRange(); it.Next(); {
		entries = append(entries, s.entryAt(it))
	}
	slices.SortFunc(entries, compareEntries)
	return entries
}

// compareEntries gives an order that is the same in every run, so it goes by no address.
func compareEntries(a, b entry) int {
	if order := compareValues(a.key, b.key); order != 0 {
		return order
	}
	return cmp.Or(compareContents(a.rank, b.rank), compareValues(a.value, b.value))
}

// compareValues orders two values of one type. It takes all pointers, slices, maps, channels and funcs for equal.
func compareValues(a, b reflect.Value) int {
	switch kind := a.Kind(); {
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case kind == reflect.Bool || a.CanComplex():
		return cmp.Compare(describeLeaf(a), describeLeaf(b))
	case kind == reflect.Struct || kind == reflect.Array:
		others := componentsOf(b)
		for i, component := range componentsOf(a) {
			if order := compareValues(component, others[i]); order != 0 {
				return order
			}
		}
	case kind == reflect.Interface:
		return compareContents(a.Elem(), b.Elem())
	}
	return 0
}

// compareContents orders what two interfaces hold, which may be nothing.
func compareContents(a, b reflect.Value) int {
	switch {
	case !a.IsValid() || !b.IsValid():
		return cmp.Compare(a.Kind(), b.Kind())
	case a.Type() != b.Type():
		return cmp.Compare(a.Type().String(), b.Type().String())
	}
	return compareValues(a, b)
}

// componentsOf returns the fields of a struct or the elements of an array.
func componentsOf(v reflect.Value) []reflect.Value {
	var list []reflect.Value
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			list = append(list, v.Field(i))
		}
		return list
	}
	for i := range v.Len() {
		list = append(list, v.Index(i))
	}
	return list
}

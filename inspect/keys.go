package inspect

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// An entry is a key of a map with its value. The two are kept together since a NaN cannot be looked up.
type entry struct{ key, value reflect.Value }

func sortedEntries(m reflect.Value) []entry {
	entries := make([]entry, 0, m.Len())
	for it := m.MapRange(); it.Next(); {
		entries = append(entries, entry{it.Key(), it.Value()})
	}
	slices.SortFunc(entries, compareEntries)
	return entries
}

// compareEntries gives an order that is the same in every run. So it goes by what a pointer leads to, not by its address.
func compareEntries(a, b entry) int {
	const pointers = 2 // how many to follow
	if order := compareValues(a.key, b.key, pointers); order != 0 {
		return order
	}
	return compareValues(a.value, b.value, pointers)
}

// compareValues orders two values of one type. It takes all slices, maps, channels and funcs for equal.
func compareValues(a, b reflect.Value, pointers int) int {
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
		return cmp.Compare(describe(a), describe(b))
	case kind == reflect.Struct || kind == reflect.Array:
		others := componentsOf(b)
		for i, component := range componentsOf(a) {
			if order := compareValues(component, others[i], pointers); order != 0 {
				return order
			}
		}
	case kind == reflect.Interface:
		return compareContents(a.Elem(), b.Elem(), pointers)
	case kind == reflect.Pointer && pointers > 0:
		return compareContents(a.Elem(), b.Elem(), pointers-1)
	}
	return 0
}

// compareContents orders what two interfaces or pointers hold, which may be nothing.
func compareContents(a, b reflect.Value, pointers int) int {
	switch {
	case !a.IsValid() || !b.IsValid():
		return cmp.Compare(a.Kind(), b.Kind())
	case a.Type() != b.Type():
		return cmp.Compare(a.Type().String(), b.Type().String())
	}
	return compareValues(a, b, pointers)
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

// spellKey returns a key as it stands in a path: a number or truth value as it is, all else shortened and quoted.
func spellKey(key reflect.Value) string {
	if key.Kind() == reflect.Interface && !key.IsNil() {
		key = key.Elem()
	}
	text := describe(key)
	switch key.Kind() {
	case reflect.Struct, reflect.Array:
		// The fields of a time or an address would tell the reader nothing.
		if printer, ok := key.Interface().(fmt.Stringer); ok {
			text = fmt.Sprint(printer)
		}
	case reflect.String:
	default:
		return text
	}
	return strconv.Quote(shorten(text, maxKeyLength))
}

// describe prints a key without calling its methods, and without addresses or what they lead to.
func describe(v reflect.Value) string {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Bool:
		return fmt.Sprint(v.Bool())
	case v.CanInt():
		return fmt.Sprint(v.Int())
	case v.CanUint():
		return fmt.Sprint(v.Uint())
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return fmt.Sprint(v.Complex())
	case kind == reflect.Struct || kind == reflect.Array:
		var texts []string
		for _, component := range componentsOf(v) {
			texts = append(texts, describe(component))
		}
		return "{" + strings.Join(texts, " ") + "}"
	case v.IsNil():
		return "nil"
	case kind == reflect.Interface:
		return describe(v.Elem())
	}
	return "…"
}

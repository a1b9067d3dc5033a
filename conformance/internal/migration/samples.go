//go:build go1.27 && goexperiment.jsonv2

package migration

import (
	"encoding/json"
	"errors"
	"reflect"
	"time"
)

// samples returns values of a type: zero, and each part in turn nil, empty and filled. The last is filled throughout.
func samples(t reflect.Type) []reflect.Value {
	list := []reflect.Value{reflect.Zero(t)}
	add := func(fill func(reflect.Value)) {
		v := reflect.New(t).Elem()
		fill(v)
		list = append(list, v)
	}
	constants := func(values ...any) {
		for _, c := range values {
			list = append(list, reflect.ValueOf(c).Convert(t))
		}
	}
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time]():
		constants(time.Unix(1e9, 0).UTC())
	case t == reflect.TypeFor[json.Number]():
		constants("1")
	case t == reflect.TypeFor[error]():
		constants(errors.New("a"))
	case kind == reflect.Interface:
		constants("", "a")
	case kind == reflect.String:
		constants("a")
	case kind == reflect.Bool:
		constants(true)
	case kind == reflect.Pointer:
		for _, part := range samples(t.Elem()) {
			add(func(v reflect.Value) { v.Set(reflect.New(t.Elem())); v.Elem().Set(part) })
		}
	case kind == reflect.Slice:
		list = append(list, reflect.MakeSlice(t, 0, 0))
		for _, part := range samples(t.Elem()) {
			list = append(list, reflect.Append(reflect.Zero(t), part))
		}
	case kind == reflect.Map:
		list = append(list, reflect.MakeMap(t))
		for _, part := range samples(t.Elem()) {
			add(func(v reflect.Value) { v.Set(reflect.MakeMap(t)); v.SetMapIndex(filled(t.Key()), part) })
		}
	case kind == reflect.Array:
		for _, part := range samples(t.Elem()) {
			if t.Len() > 0 {
				add(func(v reflect.Value) { v.Index(0).Set(part); v.Index(t.Len() - 1).Set(filled(t.Elem())) })
			}
		}
	case kind == reflect.Struct:
		return append(list, structSamples(t)...)
	default:
		constants(1)
	}
	return list
}

func filled(t reflect.Type) reflect.Value {
	list := samples(t)
	return list[len(list)-1]
}

// structSamples varies each field, beside zero ones and beside filled ones.
func structSamples(t reflect.Type) (list []reflect.Value) {
	set := func(v reflect.Value, i int, part reflect.Value) { // an unexported field too
		reflect.NewAt(part.Type(), v.Field(i).Addr().UnsafePointer()).Elem().Set(part)
	}
	full := reflect.New(t).Elem()
	for i := range t.NumField() {
		set(full, i, filled(t.Field(i).Type))
	}
	bases := []reflect.Value{reflect.Zero(t), full}
	for _, base := range bases[:min(t.NumField(), len(bases))] {
		for i := range t.NumField() {
			for _, part := range samples(t.Field(i).Type) {
				v := reflect.New(t).Elem()
				v.Set(base)
				set(v, i, part)
				list = append(list, v)
			}
		}
	}
	return append(list, full)
}

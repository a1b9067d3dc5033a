package inspect

import (
	"reflect"
	"unsafe"
)

// A step leads from a struct, list, map, pointer or interface to something that it holds.
type step struct {
	from  reflect.Value
	index int           // of a field or element
	key   reflect.Value // of a map's entry
	toKey bool          // it leads to the key of the entry, not to its value
	// blank is what a struct or array holds when its other parts are left out. If it is not valid, they are zero.
	blank reflect.Value
}

// A path leads from the inspected value to a part. Paths share their arrays, so only a walk in progress may keep one.
type path []step

// target returns the type that the step leads to.
func (s step) target() reflect.Type {
	switch {
	case s.toKey:
		return s.from.Type().Key()
	case s.from.Kind() == reflect.Struct:
		return s.from.Type().Field(s.index).Type
	case s.from.Kind() == reflect.Interface:
		return s.from.Elem().Type()
	}
	return s.from.Type().Elem()
}

// isVisible reports whether the step goes into a field, element or entry, which an output can show.
func (s step) isVisible() bool {
	return s.from.Kind() != reflect.Pointer && s.from.Kind() != reflect.Interface
}

// around returns a value of the type that the step starts from, which holds v and nothing else.
func (s step) around(v reflect.Value) reflect.Value {
	t := s.from.Type()
	outer := reflect.New(t).Elem()
	if s.blank.IsValid() {
		outer.Set(s.blank)
	}
	switch t.Kind() {
	case reflect.Struct:
		field(outer, s.index).Set(v)
	case reflect.Array:
		outer.Index(s.index).Set(v)
	case reflect.Slice:
		outer.Set(reflect.Append(outer, v))
	case reflect.Map:
		outer.Set(reflect.MakeMap(t))
		outer.SetMapIndex(s.key, v)
	case reflect.Pointer:
		outer.Set(clone(v).Addr())
	default:
		outer.Set(v)
	}
	return outer
}

// addressable reports whether an encoder can take the address of the part, and so call the methods of its pointer.
func (p path) addressable() bool {
	for i := len(p) - 1; i >= 0; i-- {
		if kind := p[i].from.Kind(); kind != reflect.Struct && kind != reflect.Array {
			return kind == reflect.Pointer || kind == reflect.Slice
		}
	}
	return false
}

// withoutPointers returns the path without the pointers at its end.
func (p path) withoutPointers() path {
	for len(p) > 0 && p[len(p)-1].from.Kind() == reflect.Pointer {
		p = p[:len(p)-1]
	}
	return p
}

// inInterface reports whether the part, or a pointer to it, is the content of an interface.
func (p path) inInterface() bool {
	p = p.withoutPointers()
	return len(p) > 0 && p[len(p)-1].from.Kind() == reflect.Interface
}

// endsInNamedField reports whether the part is a field that is not embedded.
func (p path) endsInNamedField() bool {
	if len(p) == 0 {
		return false
	}
	last := p[len(p)-1]
	return last.from.Kind() == reflect.Struct && !last.from.Type().Field(last.index).Anonymous
}

// clone returns a shallow copy that can be set.
func clone(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}

// field is like v.Field, but lets an embedded struct with an unexported name be copied and set,
// which reflect forbids although the fields in it are promoted.
func field(v reflect.Value, index int) reflect.Value {
	f := v.Field(index)
	if f.CanInterface() {
		return f
	}
	if !f.CanAddr() {
		f = clone(v).Field(index)
	}
	return reflect.NewAt(f.Type(), unsafe.Pointer(f.UnsafeAddr())).Elem()
}

// isPublic reports whether a field is exported, or may promote some that are.
// What other fields hold is their package's own, and may be under a lock.
func isPublic(f reflect.StructField) bool {
	return f.IsExported() || f.Anonymous && pointee(f.Type).Kind() == reflect.Struct
}

// pointee returns the type behind any unnamed pointers.
func pointee(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer && t.Name() == "" {
		t = t.Elem()
	}
	return t
}

func hasElements(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return true
	}
	return false
}

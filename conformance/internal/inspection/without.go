package inspection

import (
	"encoding/gob"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unsafe"
)

// without returns v, which the fields of path lead to, with a string in place of each of the given fields.
// All types around such a field are made anew, since an encoder may reject a field whatever it holds.
func without(v reflect.Value, path string, fields []string) reflect.Value {
	if !slices.ContainsFunc(fields, func(field string) bool { return isWithin(field, path) }) {
		return v
	}
	switch v.Kind() {
	case reflect.Struct:
		return structWithout(v, path, fields)
	case reflect.Pointer:
		return pointerTo(without(v.Elem(), path, fields))
	case reflect.Interface:
		content := without(v.Elem(), path, fields)
		register(content)
		return pointerTo(content.Convert(reflect.TypeFor[any]())).Elem()
	case reflect.Slice:
		element := without(v.Index(0), path, fields)
		return reflect.Append(reflect.Zero(reflect.SliceOf(element.Type())), element)
	case reflect.Array:
		element := without(v.Index(0), path, fields)
		array := reflect.New(reflect.ArrayOf(1, element.Type())).Elem()
		array.Index(0).Set(element)
		return array
	}
	key := v.MapKeys()[0]
	element := without(v.MapIndex(key), path, fields)
	m := reflect.MakeMap(reflect.MapOf(v.Type().Key(), element.Type()))
	m.SetMapIndex(key, element)
	return m
}

// tagOptions matches the options in a tag, which may not suit a string.
var tagOptions = regexp.MustCompile(`,[^"]*`)

func structWithout(v reflect.Value, path string, fields []string) reflect.Value {
	v = pointerTo(v).Elem()
	var declared []reflect.StructField
	var values []reflect.Value
	for f, value := range v.Fields() {
		value = reflect.NewAt(f.Type, unsafe.Pointer(value.UnsafeAddr())).Elem()
		inner := path + "." + f.Name
		switch {
		case slices.Contains(fields, inner) || isLinkBack(value, v.Type()):
			// The name stays, since it may hide a promoted field.
			value, f.Anonymous, f.Tag = reflect.ValueOf("gone"), false, reflect.StructTag(tagOptions.ReplaceAllString(string(f.Tag), ""))
		case f.Anonymous && reflect.Indirect(value).Kind() == reflect.Struct && !isStandard(reflect.Indirect(value).Type()):
			// reflect.StructOf embeds no type with methods, and no name that starts with a small ASCII letter.
			value = structWithout(reflect.Indirect(value), inner, fields)
			if f.Type.Kind() == reflect.Pointer {
				value = pointerTo(value)
			}
			if !f.IsExported() {
				f.Name, f.PkgPath = "ß"+f.Name, ""
			}
		default:
			value, f.Anonymous = without(value, inner, fields), false
		}
		declared = append(declared, reflect.StructField{Name: f.Name, PkgPath: f.PkgPath, Type: value.Type(), Tag: f.Tag, Anonymous: f.Anonymous})
		values = append(values, value)
	}
	result := reflect.New(reflect.StructOf(declared)).Elem()
	for i, value := range values {
		if declared[i].IsExported() {
			result.Field(i).Set(value)
		}
	}
	return result
}

// isLinkBack reports whether v is an empty reference to the struct around it. To mend the struct's type mends that too.
func isLinkBack(v reflect.Value, outer reflect.Type) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() && v.Type().Elem() == outer
	case reflect.Slice, reflect.Map:
		return v.Len() == 0 && v.Type().Elem() == outer
	}
	return false
}

func isStandard(t reflect.Type) bool { return t.PkgPath() != "" && !strings.Contains(t.PkgPath(), ".") }

func pointerTo(v reflect.Value) reflect.Value {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// register lets gob take a new type in an interface, as it took the old one.
func register(v reflect.Value) {
	t := v.Type()
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	gob.Register(reflect.Zero(t).Interface())
}

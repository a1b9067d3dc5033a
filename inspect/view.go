package inspect

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
)

// A view says which fields of a struct the encoder reads. It does not read one that a tag skips, or that another field hides.
type view struct {
	read []bool
	// embedded holds the view of each embedded struct whose fields count as the outer one's, and nil for other fields.
	embedded []*view
}

func (s *sight) viewOf(t reflect.Type, at seat) *view {
	if at.embedded != nil {
		return at.embedded
	}
	if s.views[t] == nil {
		s.views[t] = s.learnView(t, nil, []reflect.Type{t})
	}
	return s.views[t]
}

// learnView returns the view of the struct that the indexes lead to from the outermost one. The types are those on that way.
func (s *sight) learnView(outermost reflect.Type, indexes []int, types []reflect.Type) *view {
	t := types[len(types)-1]
	result := &view{make([]bool, t.NumField()), make([]*view, t.NumField())}
	for i := range t.NumField() {
		f, way := t.Field(i), append(slices.Clip(indexes), i)
		if !promotes(f, types) {
			result.read[i] = isPublic(f) && s.reads(outermost, way)
			continue
		}
		inner := s.learnView(outermost, way, append(slices.Clip(types), pointee(f.Type)))
		result.read[i] = slices.Contains(inner.read, true)
		if hooked, _ := s.hooksOf(pointee(f.Type), byPointer); !hooked || s.flattens(f) {
			result.embedded[i] = inner
		}
	}
	return result
}

// promotes reports whether a field embeds a struct that has public fields, and is none of the outer ones.
func promotes(f reflect.StructField, outer []reflect.Type) bool {
	inner := pointee(f.Type)
	if !f.Anonymous || inner.Kind() != reflect.Struct {
		return false
	}
	return hasPublicFields(inner) && !slices.Contains(outer, inner)
}

// reads reports whether a field shows in the output of a twin that has the same names and tags, and holds only numbers.
func (s *sight) reads(outermost reflect.Type, way []int) bool {
	for _, alone := range []bool{false, true} { // the tag of another field may not fit a number
		with := func(value int32) []member { return numbered([]reflect.Type{outermost}, way, value, alone) }
		if differs, known := s.shows(outermost, with); known {
			return differs
		}
	}
	// The encoder does not tell, so go by the convention that all encoders share.
	for end := range way {
		if strings.Contains(string(outermost.FieldByIndex(way[:end+1]).Tag), `:"-"`) {
			return false
		}
	}
	return true
}

// numbered returns members for the last of the types. The one that the way leads to holds the value, and the others are harmless or left out.
func numbered(types []reflect.Type, way []int, value int32, alone bool) (list []member) {
	t := types[len(types)-1]
	for i := range t.NumField() {
		m := member{StructField: t.Field(i), value: reflect.ValueOf(harmless)}
		var onward []int
		if len(way) > 0 && way[0] == i {
			m.value, onward = reflect.ValueOf(value), way[1:]
		} else if alone {
			continue
		}
		if promotes(m.StructField, types) {
			m.promoted = numbered(append(slices.Clip(types), pointee(m.Type)), onward, value, alone)
		}
		list = append(list, m)
	}
	return list
}

// shows reports whether a number in a twin shows in the output. That is not known if the encoder
// refuses the twin, or if its output is not the same each time, or is the same for all values.
func (s *sight) shows(real reflect.Type, with func(int32) []member) (differs, known bool) {
	if !s.judge.hasTellingOutput() {
		return false, false
	}
	twin := func(value int32) candidate { return s.judge.moved(twinOf(real, withFiller(with(value), "")), false) }
	one, other, ok := s.judge.outputs(twin(harmless), twin(harmless+1))
	return !bytes.Equal(one, other), ok && !s.judge.spent
}

// flattens reports whether the encoder writes the fields of an embedded struct as the outer one's, and so calls none of its methods.
// It then lets an outer field hide one of them, or refuses the clash.
func (s *sight) flattens(embedded reflect.StructField) bool {
	named := func(value int32) member {
		return member{StructField: reflect.StructField{Name: "InspectClash"}, value: reflect.ValueOf(value)}
	}
	differs, known := s.shows(embedded.Type, func(value int32) []member {
		return []member{{StructField: embedded, promoted: []member{named(value)}}, named(harmless)}
	})
	return s.judge.hasTellingOutput() && (!known || !differs)
}

// omitsAsZero reports whether the encoder leaves out a field for being zero, as under omitzero. It does not if it is given the field's address.
func (s *sight) omitsAsZero(f reflect.StructField, v reflect.Value) bool {
	if _, decidesItself := reflect.PointerTo(f.Type).MethodByName("IsZero"); decidesItself || !s.judge.hasTellingOutput() {
		return false
	}
	zero := member{StructField: f, value: reflect.ValueOf(int32(0))}
	if f.Type.Kind() == reflect.Struct || f.Type.Kind() == reflect.Array {
		zero.value = reflect.ValueOf(namedType{})
	}
	twin := func(members ...member) candidate {
		return s.judge.moved(twinOf(f.Type, withFiller(members, "")), false)
	}
	with, without, ok := s.judge.outputs(twin(zero), twin())
	if !ok || s.judge.spent || !bytes.Equal(with, without) {
		return false
	}
	return v.IsZero() // the encoder reads it for the same question
}

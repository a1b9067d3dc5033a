package inspect

import (
	"reflect"
	"slices"
)

// A twin is a type made at run time that has some or all of the fields of a real one, and none of its methods.
// Twins serve where setting a field to zero is not enough to leave it out: JSON rejects even a nil channel.

// harmless is a value that every encoder takes, also one that wants a fixed size.
const harmless = int32(1)

// A member is a field of a twin.
type member struct {
	reflect.StructField
	value reflect.Value
	// from is the real struct that has the field.
	from reflect.Value
	// promoted holds the members of an embedded struct, which needs a twin of its own. It is nil for other fields.
	promoted []member
}

// membersOf returns the members that a struct's twin has if nothing is left out.
// A field that the encoder does not read has a stand-in, and one that is pinned is there by its address.
func (s *sight) membersOf(v reflect.Value, at seat) []member {
	fields := s.viewOf(v.Type(), at)
	list := make([]member, v.NumField())
	for i := range list {
		m := member{StructField: v.Type().Field(i), from: v}
		list[i] = s.filled(m, fields.read[i], at.field(fields, i))
	}
	return list
}

// filled returns a member with the value of its field.
func (s *sight) filled(m member, isRead bool, at seat) member {
	if !isRead {
		m.value = reflect.ValueOf(harmless)
		if pointee(m.Type).Kind() == reflect.Struct {
			m.value = reflect.ValueOf(namedType{harmless})
		}
		return m
	}
	m.value = field(m.from, m.Index[0])
	switch {
	case at.embedded != nil && m.Type.Kind() == reflect.Struct:
		m.promoted = s.membersOf(m.value, at)
	case at.embedded != nil && !m.value.IsNil():
		m.promoted = s.membersOf(m.value.Elem(), at.pointee())
	case !s.traitsOf(m.Type, at).pinned:
		m.value = s.detached(m.value, at)
	case s.omitsAsZero(m.StructField, m.value):
		return s.filled(m, false, at)
	default:
		m.value = m.value.Addr()
	}
	return m
}

func hasPublicFields(t reflect.Type) bool {
	for i := range t.NumField() {
		if isPublic(t.Field(i)) {
			return true
		}
	}
	return false
}

// withFiller adds a harmless field, since gob rejects a struct that has no other.
// The suffix keeps its name apart from those of the fillers in embedded structs.
func withFiller(members []member, suffix string) []member {
	filler := member{value: reflect.ValueOf(harmless)}
	filler.Name = "InspectFiller" + suffix
	return append(slices.Clip(members), filler)
}

// twinOf returns a value with just these members, of a twin of the real type.
func twinOf(real reflect.Type, members []member) candidate {
	var aliases []alias
	fields := make([]reflect.StructField, len(members))
	values := make([]reflect.Value, len(members))
	for i, m := range members {
		// A field that stayed embedded as it is would bring its methods along.
		fields[i] = reflect.StructField{Name: m.Name, PkgPath: m.PkgPath, Tag: m.Tag}
		values[i] = m.value
		if m.promoted != nil {
			inner := twinOf(pointee(m.Type), m.promoted)
			aliases = append(aliases, inner.aliases...)
			fields[i], values[i] = embeddedField(m.StructField), inner.value
			if m.Type.Kind() == reflect.Pointer {
				values[i] = inner.value.Addr()
			}
		}
		fields[i].Type = values[i].Type()
	}
	twin := reflect.New(reflect.StructOf(fields)).Elem()
	for i, v := range values {
		if fields[i].IsExported() {
			twin.Field(i).Set(v)
		}
	}
	return candidate{twin, append(aliases, alias{twin.Type(), real})}
}

// embeddedField returns a field like f that reflect.StructOf accepts as embedded.
// StructOf refuses an unexported one, but looks for a lower case only in ASCII. With another small letter
// in front, the name stays unexported to an encoder that goes by its first letter, as gob does.
func embeddedField(f reflect.StructField) reflect.StructField {
	if !f.IsExported() {
		f.Name = "ǝ" + f.Name
	}
	return reflect.StructField{Name: f.Name, Tag: f.Tag, Anonymous: true}
}

// withoutMethods returns a struct, slice, array or map as a value of its twin.
func (s *sight) withoutMethods(v reflect.Value, at seat) candidate {
	var twin reflect.Type
	switch t := v.Type(); t.Kind() {
	case reflect.Struct:
		return twinOf(t, s.membersOf(v, at))
	case reflect.Slice:
		twin = reflect.SliceOf(t.Elem())
	case reflect.Array:
		twin = reflect.ArrayOf(t.Len(), t.Elem())
	default:
		twin = reflect.MapOf(t.Key(), t.Elem())
	}
	return candidate{v.Convert(twin), []alias{{twin, v.Type()}}}
}

// wrap returns a struct that holds c in a field, or a pointer to one.
func wrap(c candidate, addressable bool) candidate {
	content := member{value: c.value}
	content.Name = "Value"
	outer := twinOf(c.value.Type(), withFiller([]member{content}, ""))
	outer.aliases = append(slices.Clip(c.aliases), outer.aliases...)
	if addressable {
		outer.value = outer.value.Addr()
	}
	return outer
}

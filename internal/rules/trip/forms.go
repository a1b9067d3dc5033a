package trip

import (
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A form is a kind of value on the wire, as messages give it. The zero form is not known.
type form string

const (
	text     form = "text"
	number   form = "a number"
	fraction form = "a fraction"
	boolean  form = "a bool"
	list     form = "a list"
	object   form = "an object"
	binary   form = "bytes"
	null     form = "null"
)

// whole returns the form without regard to whether a number has a fraction.
func (f form) whole() form {
	if f == fraction {
		return number
	}
	return f
}

// formOf returns the form in which a format writes a type, or from which it reads one.
func formOf(t types.Type, format *codec.Format, reads bool) form {
	if t == nil {
		return ""
	}
	t = shape.Pointee(t)
	takesOver := format.Marshaler(t)
	if reads {
		takesOver = format.Unmarshaler(t)
	}
	switch {
	case codec.QualifiedName(t) == "time.Time" && format == codec.JSONFormat:
		return text
	case takesOver != nil || shape.IsStandard(t) && !isJSONDuration(t, format):
		return ""
	}
	return formOfKind(t)
}

func isJSONDuration(t types.Type, format *codec.Format) bool {
	return format == codec.JSONFormat && codec.QualifiedName(t) == "time.Duration"
}

// formOfKind returns the form that a type has without its methods.
func formOfKind(t types.Type) form {
	switch under := t.Underlying().(type) {
	case *types.Struct, *types.Map:
		return object
	case *types.Slice, *types.Array:
		if elem, ok := under.(interface{ Elem() types.Type }).Elem().Underlying().(*types.Basic); ok && elem.Kind() == types.Byte {
			return "" // text, a list or bytes, as the format and the kind have it
		}
		return list
	}
	switch {
	case shape.IsBasic(t, types.IsString):
		return text
	case shape.IsBasic(t, types.IsBoolean):
		return boolean
	case shape.IsBasic(t, types.IsFloat):
		return fraction
	case shape.IsBasic(t, types.IsNumeric):
		return number
	}
	return ""
}

// keysOf returns the form of each key of a struct.
func (c *checker) keysOf(t types.Type, format *codec.Format, reads bool) map[string]form {
	keys := map[string]form{}
	for _, m := range c.membersOf(t, format) {
		keys[m.Key] = formOf(m.Field().Type(), format, reads)
		if _, options, _ := strings.Cut(m.Tags.Get(format.Tag), ","); strings.Contains(options, "string") {
			keys[m.Key] = ""
		}
	}
	return keys
}

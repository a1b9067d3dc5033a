package inspect

import (
	"bytes"
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// hidden stands for a key, or a part of one, that the encoder would not write as text.
const hidden = "…"

// spellKey returns a key as it stands in a path: a number or truth value as it is, all else shortened and quoted.
// It shows only what the encoder would write, since a key may keep a password from it.
func (s *sight) spellKey(key reflect.Value) string {
	if key.Kind() == reflect.Interface && !key.IsNil() {
		key = key.Elem()
	}
	text := hidden
	switch kind := key.Kind(); {
	case s.isOpaqueKey(key):
		text = s.writtenText(key)
	case kind == reflect.Struct || kind == reflect.Array:
		if s.takesKeysLike(namedType{harmless}) {
			text = s.describe(key, seat{})
		}
	case kind == reflect.String:
		text = key.String()
	default:
		return describeLeaf(key)
	}
	if text == hidden || key.CanInt() && text == describeLeaf(key) {
		return text
	}
	return strconv.Quote(shorten(text, maxKeyLength))
}

func (s *sight) isOpaqueKey(key reflect.Value) bool {
	if key.Kind() == reflect.Pointer {
		return !key.IsNil() && s.traitsOf(key.Type().Elem(), seat{held: byPointer}).opaque
	}
	return s.traitsOf(key.Type(), seat{}).opaque
}

// writtenText returns the text of a key that has a marshaler, if the encoder's output holds it.
func (s *sight) writtenText(key reflect.Value) string {
	if !s.judge.canMove() {
		return hidden
	}
	written := s.judge.try(s.judge.moved(plain(mapWith(key)), false))
	if written.err != nil {
		return hidden
	}
	output := bytes.Clone(written.output) // the marshaler may share the encoder's buffer
	if text := s.marshaledText(key); bytes.Contains(output, []byte(text)) {
		return text
	}
	// encoding/json passes over the marshaler of a key that is a string.
	if key.Kind() == reflect.String && bytes.Contains(output, []byte(key.String())) {
		return key.String()
	}
	return hidden
}

// marshaledText calls a key's MarshalText, if the encoder calls such methods too.
func (s *sight) marshaledText(key reflect.Value) string {
	marshaler, ok := key.Interface().(encoding.TextMarshaler)
	if !ok || s.ask(question{reflect.TypeOf(textProbe{}), byPointer}) != called {
		return hidden
	}
	text, err := call(func(any) ([]byte, error) { return marshaler.MarshalText() }, nil)
	if err != nil {
		return hidden
	}
	return string(text)
}

// describe prints those parts of a key that the encoder reads, without addresses or what they lead to.
func (s *sight) describe(v reflect.Value, at seat) string {
	if s.traitsOf(v.Type(), at).opaque {
		return hidden
	}
	var texts []string
	switch v.Kind() {
	case reflect.Struct:
		fields := s.viewOf(v.Type(), at)
		for i, read := range fields.read {
			if read {
				texts = append(texts, s.describe(v.Field(i), at.field(fields, i)))
			}
		}
	case reflect.Array:
		for i := range v.Len() {
			texts = append(texts, s.describe(v.Index(i), at.element()))
		}
	case reflect.Interface:
		if v.IsNil() {
			return "nil"
		}
		return s.describe(v.Elem(), seat{})
	default:
		return describeLeaf(v)
	}
	return "{" + strings.Join(texts, " ") + "}"
}

// describeLeaf prints a key that is no struct or array, without calling its methods.
func describeLeaf(v reflect.Value) string {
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
	case v.IsNil():
		return "nil"
	}
	return hidden
}

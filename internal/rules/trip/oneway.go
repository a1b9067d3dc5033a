package trip

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// OneWay is the rule for a type that is written in a form which cannot be read.
var OneWay = newRule(rule.Rule{
	Name: oneWay, Verdicts: []string{rule.Fails, rule.Loses},
	Summary: "A type is written in a form that its own decoder rejects or misreads.",
	Help: "A struct with `MarshalText` and no `UnmarshalText` is written as text, and read only from an object. A number whose " +
		"`UnmarshalJSON` wants \"30s\" is still written as a number. An interface with methods, such as a protobuf oneof, is written " +
		"as its content, and no decoder knows what type to make of that. It is reported where the program both writes and reads the " +
		"type in that format. Add the missing method, or use a field of a concrete type.",
})

// A side is how a type is written, or how it is read.
type side struct {
	*method
	// by is the method, or nil if the format goes by the type's kind.
	by *types.Func
}

func (s side) name(format *codec.Format) string {
	if s.by == nil {
		return format.Name
	}
	return "its " + s.by.Name()
}

func (c *checker) sideOf(t types.Type, format *codec.Format, by *types.Func, reads bool) side {
	if by != nil {
		return side{c.methodOf(by), by}
	}
	m := &method{Plain: true}
	if kind := formOfKind(t); kind != "" {
		m.Forms = []form{kind}
	}
	if shape.Is[*types.Struct](t) {
		m.Keys, m.Closed = c.keysOf(t, format, reads), true
	}
	return side{method: m}
}

// hazardsOfMethods compares the two sides of a type that has a marshaler, an unmarshaler or both.
func (c *checker) hazardsOfMethods(t *types.Named, format *codec.Format) []hazard {
	marshaler, unmarshaler := format.Marshaler(t), format.Unmarshaler(t)
	isPromoted := func(fn *types.Func) bool { return fn != nil && shape.Receiver(fn).Origin() != t.Origin() }
	if marshaler == nil && unmarshaler == nil || len(format.Marshalers) == 0 {
		return nil
	}
	if isPromoted(marshaler) || isPromoted(unmarshaler) {
		return c.hazardsBesideTime(t, format, marshaler, unmarshaler)
	}
	writer, reader := c.sideOf(t, format, marshaler, false), c.sideOf(t, format, unmarshaler, true)
	remedy := "make the two methods agree"
	if marshaler == nil || unmarshaler == nil {
		remedy = "give the type the " + counterpart(cmp.Or(marshaler, unmarshaler).Name(), format) + " to match"
	}
	if verdict, why := compareForms(t, format, writer, reader); verdict != codec.Fine {
		return []hazard{{Fault: fault(oneWay, verdict, why, remedy), needs: bothEnds}}
	}
	if !shape.Is[*types.Struct](t) {
		return nil
	}
	return append(c.hazardsOfKeys(t, format, writer, reader, remedy), c.forgottenFields(t, format, writer, reader)...)
}

// hazardsBesideTime judges a struct that embeds a time.Time and overrides one of its two JSON methods.
func (c *checker) hazardsBesideTime(t types.Type, format *codec.Format, marshaler, unmarshaler *types.Func) []hazard {
	if format != codec.JSONFormat || marshaler == nil || unmarshaler == nil {
		return nil
	}
	sideOf := func(fn *types.Func) side {
		if codec.QualifiedName(shape.Receiver(fn)) == "time.Time" {
			return side{&method{Forms: []form{text}}, fn}
		}
		return side{c.methodOf(fn), fn}
	}
	if verdict, why := compareForms(t, format, sideOf(marshaler), sideOf(unmarshaler)); verdict != codec.Fine {
		return []hazard{{Fault: fault(oneWay, verdict, why, "give the type both methods, since it gets one from the type that it embeds"), needs: bothEnds}}
	}
	return nil
}

func counterpart(name string, format *codec.Format) string {
	if i := slices.Index(format.Marshalers, name); i >= 0 {
		return format.Unmarshalers[min(i, len(format.Unmarshalers)-1)]
	}
	return format.Marshalers[min(slices.Index(format.Unmarshalers, name), len(format.Marshalers)-1)]
}

func compareForms(t types.Type, format *codec.Format, writer, reader side) (codec.Verdict, string) {
	if format == codec.GobFormat {
		// Gob notes in the stream which method has written a value, and wants its counterpart.
		if writer.by != nil && reader.by != nil && counterpart(writer.by.Name(), format) == reader.by.Name() {
			return codec.Fine, ""
		}
		if writer.by != nil && writer.by.Name() == "MarshalBinary" && hasMethod(t, "UnmarshalBinary") {
			return codec.Fine, ""
		}
		return codec.Fails, "gob reads it only with the counterpart of the method that has written it, and " + cmp.Or(writer.by, reader.by).Name() + " has none"
	}
	if len(reader.Forms) == 0 {
		return codec.Fine, ""
	}
	for _, written := range writer.Forms {
		if verdict := meet(format, written, reader.Forms[0], writer, reader); verdict != codec.Fine {
			return verdict, fmt.Sprintf("%s writes it as %s, and %s reads only %s", writer.name(format), written, reader.name(format), reader.Forms[0].accepted(written))
		}
	}
	return codec.Fine, ""
}

func hasMethod(t types.Type, name string) bool {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	return found != nil
}

// meet returns what a decoder that accepts one form does with another.
func meet(format *codec.Format, written, accepted form, writer, reader side) codec.Verdict {
	if written == fraction && accepted == number {
		return failsIf(format == codec.JSONFormat)
	}
	if written, accepted = written.whole(), accepted.whole(); written == accepted || written == "" || accepted == "" {
		return codec.Fine
	}
	asksForText := reader.by != nil && reader.by.Name() == "UnmarshalText"
	switch format {
	case codec.JSONFormat:
		return codec.Fails
	case codec.XMLFormat: // all scalars are text, and a list is its elements
		if written == text && accepted == object {
			return codec.Loses
		}
		wordsForNumber := written == text && accepted == number && writer.Words
		numberForWords := written == number && accepted == text && reader.Words
		return failsIf(wordsForNumber || numberForWords)
	case codec.YAMLFormat, codec.TOMLFormat: // any scalar will do for text, and UnmarshalText is asked only for a scalar
		if accepted == text && (written == number || written == boolean) {
			return failsIf(reader.Words && written == number && format == codec.YAMLFormat)
		}
		if written == text && accepted == boolean || asksForText {
			return codec.Fine
		}
		if format == codec.YAMLFormat {
			return codec.Fails
		}
	case codec.MsgpackFormat:
		if asksForText {
			return codec.Fails
		}
	}
	// The binary formats convert between their scalars, and between an object and a list.
	isScalar := func(f form) bool { return f != object && f != list }
	isNoNumber := accepted == number && (written == text || written == binary)
	return failsIf(isScalar(written) != isScalar(accepted) && accepted != list || isNoNumber)
}

func failsIf(rejected bool) codec.Verdict {
	if rejected {
		return codec.Fails
	}
	return codec.Fine
}

// hazardsOfKeys compares two objects key by key.
func (c *checker) hazardsOfKeys(t *types.Named, format *codec.Format, writer, reader side, remedy string) (hazards []hazard) {
	for field := range structOf(t).Fields() {
		key := cmp.Or(c.keyOfField(t, format, reader, field), c.keyOfField(t, format, writer, field))
		written, accepted := writer.Keys[key], reader.Keys[key]
		if verdict := meet(format, written, accepted, side{method: &method{}}, side{method: &method{}}); verdict != codec.Fine {
			why := fmt.Sprintf("%s writes %q as %s, and %s reads only %s there", writer.name(format), key, written, reader.name(format), accepted.accepted(written))
			hazards = append(hazards, hazard{Fault: fault(oneWay, verdict, why, remedy), fields: []*types.Var{field}, needs: bothEnds})
		}
	}
	return hazards
}

// keyOfField returns the key under which a side has a field, or "".
func (c *checker) keyOfField(t types.Type, format *codec.Format, s side, field *types.Var) string {
	if key := s.Carries[field.Name()]; key != "" || !s.Plain {
		return key
	}
	for _, m := range c.membersOf(t, format) {
		if m.Field() == field {
			return m.Key
		}
	}
	return ""
}

// hazardOfInterface returns that of a field which is written as its content, and which no decoder can fill.
func (c *checker) hazardOfInterface(m codec.Member, format *codec.Format) (_ hazard, ok bool) {
	t := shape.Core(m.Field().Type())
	if format == codec.GobFormat {
		return hazard{}, false // it writes the content's type too
	}
	if !shape.IsInterface(t) || !shape.IsAbstract(t) || shape.IsError(t) {
		return hazard{}, false
	}
	if !c.Strict && strings.HasPrefix(codec.QualifiedName(t), "io.") {
		return hazard{}, false // a stream is for one call, and nil in what is stored
	}
	for around := m.Field().Type(); !shape.IsInterface(around); around = around.Underlying().(interface{ Elem() types.Type }).Elem() {
		if format.Unmarshaler(around) != nil || format.Marshaler(around) != nil {
			return hazard{}, false // the list or map makes its own elements
		}
	}
	verdict := codec.Fails
	if format == codec.XMLFormat {
		verdict = codec.Loses
	}
	why := format.Name + " writes what the interface holds, and cannot tell what type to make of that"
	remedy := "give the struct an unmarshaler that picks the type, or use a field of a concrete type"
	if _, isOneOf := m.Tags.Lookup("protobuf_oneof"); isOneOf {
		remedy = "write and read the message with protojson"
	}
	return hazard{Fault: fault(oneWay, verdict, why, remedy), fields: m.Fields, needs: bothEnds, ifGiven: given}, true
}

// accepted words the form that a decoder wants in place of another.
func (f form) accepted(written form) form {
	if written == fraction && f == number {
		return "a whole number"
	}
	return f.whole()
}

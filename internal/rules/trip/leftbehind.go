package trip

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// LeftBehind is the rule for a field that one side of a trip has and the other lacks.
var LeftBehind = newRule(rule.Rule{
	Name: leftBehind, Verdicts: []string{rule.Fails, rule.Loses},
	Summary: "A field is set before saving and does not come back.",
	Help: "A hand-written marshaler or unmarshaler forgets a field that the other side has, or spells its key differently. Or the field " +
		"is unexported or tagged `\"-\"`, code uses it on a value that was just decoded, and nothing restores it in between. A field " +
		"that is tested before it is used, as a cache is, is not reported. Write the field, or rebuild it after decoding.",
})

// forgottenFields returns the fields that one side carries and the other, which is written by hand, does not.
func (c *checker) forgottenFields(t *types.Named, format *codec.Format, writer, reader side) (hazards []hazard) {
	for field := range structOf(t).Fields() {
		if !isData(field) || field.Embedded() || codec.QualifiedName(field.Type()) == "encoding/xml.Name" {
			continue
		}
		if why, remedy := c.whyForgotten(t, format, field, writer, reader); why != "" {
			hazards = append(hazards, hazard{Fault: fault(leftBehind, codec.Loses, why, remedy), fields: []*types.Var{field}, needs: bothEnds})
		}
	}
	return hazards
}

func (c *checker) whyForgotten(t types.Type, format *codec.Format, field *types.Var, writer, reader side) (why, remedy string) {
	writtenAs, readFrom := c.keyOfField(t, format, writer, field), c.keyOfField(t, format, reader, field)
	_, isCarried := writer.Carries[field.Name()]
	isWrittenWithoutKey := isCarried && len(writer.Forms) > 0 && !slices.Contains(writer.Forms, object)
	switch {
	case format == codec.XMLFormat && writer.hasPrefixed(readFrom):
	case writer.lacks(field) && readFrom != "" && !writer.hasKey(readFrom) && (writer.Closed || readFrom == direct):
		return fmt.Sprintf("%s leaves out this field, which %s reads", writer.name(format), reader.name(format)), "write it in " + writer.by.Name() + " too"
	case reader.lacks(field) && len(reader.Carries) > 0 && (writtenAs != "" && reader.Closed || isWrittenWithoutKey):
		return fmt.Sprintf("%s writes this field, and %s never sets it", writer.name(format), reader.name(format)), "set it in " + reader.by.Name() + " too"
	case writtenAs == "" || readFrom == "" || readFrom == direct || !writer.Closed || !reader.Closed:
	case !writer.hasKey(readFrom) && !reader.hasKey(writtenAs) && writer.hasKey(writtenAs):
		return fmt.Sprintf("%s writes it as %q, and %s reads it from %q", writer.name(format), writtenAs, reader.name(format), readFrom), "use one key on both sides"
	}
	return "", ""
}

// lacks reports whether a side is written by hand, and never comes to a field.
func (s side) lacks(field *types.Var) bool {
	return s.by != nil && !s.Whole && !s.Plain && !slices.Contains(s.Names, field.Name())
}

func (s side) hasKey(key string) bool {
	for other := range s.Keys {
		if strings.EqualFold(other, key) {
			return true
		}
	}
	return false
}

// hasPrefixed reports whether a side has a key behind a name space's prefix, as "rpm:license", which an XML decoder passes over.
func (s side) hasPrefixed(key string) bool {
	for other := range s.Keys {
		if strings.HasSuffix(other, ":"+key) {
			return true
		}
	}
	return false
}

// hiddenFields returns the fields with data that a format passes over, in a struct of which it writes others.
func (c *checker) hiddenFields(t types.Type, format *codec.Format) (hidden []*types.Var) {
	members := c.membersOf(t, format)
	for i := 0; len(members) > 0 && i < structOf(t).NumFields(); i++ {
		field := structOf(t).Field(i)
		isWritten := slices.ContainsFunc(members, func(m codec.Member) bool { return m.Fields[0] == field })
		if !isWritten && mayBeLeftBehind(field) && c.isOwn(field) {
			hidden = append(hidden, field)
		}
	}
	return hidden
}

func mayBeLeftBehind(field *types.Var) bool {
	return isData(field) && !field.Embedded() && !types.IsInterface(field.Type())
}

// hazardsOfHidden returns one for each hidden field that neither side's method knows of. Its reading end is a use of the field.
func (c *checker) hazardsOfHidden(t types.Type, format *codec.Format) (hazards []hazard) {
	knows := func(fn *types.Func, field *types.Var) bool {
		return fn != nil && (c.methodOf(fn).Whole || slices.Contains(c.methodOf(fn).Names, field.Name()))
	}
	for _, field := range c.hiddenFields(t, format) {
		if knows(format.Marshaler(t), field) || knows(format.Unmarshaler(t), field) || c.isInOtherMarshaler(t, format, field) {
			continue
		}
		if !c.Strict && c.isSkippedLink(field) {
			continue
		}
		why := format.Name + " passes over this unexported field, and nothing restores it"
		remedy := "export the field, or rebuild it after decoding"
		if field.Exported() {
			why, remedy = "its tag keeps it out of the "+format.Name+", and nothing restores it", "give it a key in its tag, or rebuild it after decoding"
		}
		hazards = append(hazards, hazard{Fault: fault(leftBehind, codec.Loses, why, remedy), fields: []*types.Var{field}, needs: writtenAndUsed, ifGiven: given})
	}
	return hazards
}

// isSkippedLink reports whether a tag skips a pointer to another of the module's structs. Whoever has written that tag knows that it may be nil.
func (c *checker) isSkippedLink(field *types.Var) bool {
	target := shape.Named(field.Type())
	return field.Exported() && shape.Is[*types.Pointer](field.Type()) && target != nil && c.isOwn(target.Obj())
}

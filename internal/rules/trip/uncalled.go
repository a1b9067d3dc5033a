package trip

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// UncalledMarshaler is the rule for data that only a marshaler of another format, or of another type, would write.
var UncalledMarshaler = newRule(rule.Rule{
	Name: uncalledMarshaler, Verdicts: []string{rule.Loses},
	Summary: "A type keeps data behind a marshaler that this encoder does not call.",
	Help: "The marshaler is for another format, as `MarshalJSON` is under BSON, or `type B A` has shed it. The encoder then writes the " +
		"exported fields, and drops the unexported ones that the marshaler would have written. A marshaler that only reads exported " +
		"fields is not reported. Give the type the marshaler that this encoder calls.",
})

// shedTopic is a note on `type B A`. Subject is a marshaler of A, as "A.MarshalJSON", and Detail lists the hidden fields that it writes.
const shedTopic summary.Topic = uncalledMarshaler

// otherMarshaler returns a marshaler that writes hidden fields of t, and those. Its name is "" if there is none.
func (c *checker) otherMarshaler(t *types.Named) (name string, hidden []string) {
	for fn := range t.Origin().Methods() {
		if codec.Asks(fn.Name()) && isMarshaler(fn.Name()) && len(c.methodOf(fn).Hidden) > 0 {
			return fn.Name(), c.methodOf(fn).Hidden
		}
	}
	return "", nil
}

// tellShed notes the types that are defined from one with such a marshaler.
func (c *checker) tellShed() {
	for _, file := range c.Index.Files {
		for _, decl := range file.Decls {
			decl, ok := decl.(*ast.GenDecl)
			for i := 0; ok && decl.Tok == token.TYPE && i < len(decl.Specs); i++ {
				spec := decl.Specs[i].(*ast.TypeSpec)
				original, isNamed := types.Unalias(c.info.TypeOf(spec.Type)).(*types.Named)
				if !isNamed || spec.Assign.IsValid() || c.info.Defs[spec.Name] == nil {
					continue
				}
				if name, hidden := c.otherMarshaler(original); name != "" {
					c.Catalog.Tell(c.info.Defs[spec.Name], summary.Note{Topic: shedTopic, Subject: original.Obj().Name() + "." + name, Detail: strings.Join(hidden, " ")})
				}
			}
		}
	}
}

// uncalled says why a format does not write some hidden fields of t, and returns those.
func (c *checker) uncalled(t *types.Named, format *codec.Format) (why string, hidden []string) {
	if len(format.Marshalers) == 0 || !shape.Is[*types.Struct](t) {
		return "", nil
	}
	name, hidden := c.otherMarshaler(t)
	why = format.Name + " does not call its " + name
	if shed, ok := c.Catalog.Note(t.Obj(), shedTopic); ok && name == "" {
		why, hidden = "a defined type does not inherit "+shed.Subject, strings.Fields(shed.Detail)
	}
	// A struct with no member at all is a fault that the codec finds.
	if len(hidden) == 0 || format.Marshaler(t) != nil || len(c.membersOf(t, format)) == 0 {
		return "", nil
	}
	return why, hidden
}

func (c *checker) hazardOfUncalled(t *types.Named, format *codec.Format) []hazard {
	why, hidden := c.uncalled(t, format)
	if why == "" {
		return nil
	}
	why += ", which writes the unexported " + strings.Join(hidden, ", ")
	remedy := "give the type a " + format.Marshalers[0] + " and its " + format.Unmarshalers[0]
	return []hazard{{Fault: fault(uncalledMarshaler, codec.Loses, why, remedy), needs: writingEnd}}
}

// isInOtherMarshaler reports whether this rule already speaks for a hidden field.
func (c *checker) isInOtherMarshaler(t types.Type, format *codec.Format, field *types.Var) bool {
	named, ok := t.(*types.Named)
	if !ok {
		return false
	}
	_, hidden := c.uncalled(named, format)
	return slices.Contains(hidden, field.Name())
}

// isFollowed reports whether a type's methods put it at risk under a rule, so that its values are worth following through slots.
func (c *checker) isFollowed(t *types.Named, name string) bool {
	if !c.Catalog.Own || t.NumMethods() == 0 || !c.isOwn(t.Obj()) {
		return false
	}
	takesOver := func(fn *types.Func) bool { return codec.IsMarshaler(fn.Name()) || codec.IsUnmarshaler(fn.Name()) }
	if !slices.ContainsFunc(slices.Collect(t.Origin().Methods()), takesOver) {
		return false
	}
	if name == uncalledMarshaler {
		marshaler, _ := c.otherMarshaler(t)
		return marshaler != "" && codec.ShowsField(t)
	}
	return (name == oneWay || name == leftBehind) && slices.ContainsFunc(codec.Formats(), func(format *codec.Format) bool {
		return slices.ContainsFunc(c.hazardsOfMethods(t, format), func(h hazard) bool { return h.Rule == name })
	})
}

package codec

import (
	"cmp"
	"go/types"
	"reflect"
	"strings"
)

// GoccyYAML is github.com/goccy/go-yaml.
const GoccyYAML ID = "goccy-yaml"

var goccyYAMLCodec = Codec{ID: GoccyYAML, Name: "goccy/go-yaml", Tag: "yaml", FallbackTag: goccyYAML.fallbackTag, Look: lookGoccyYAML, Option: goccyYAMLOption}

var goccyYAML = encoder{name: "goccy/go-yaml", tag: "yaml", fallbackTag: "json"}

// The modes of goccy/go-yaml. As in goYAML, addressable means straight behind a pointer.
const (
	goccyInline     Mode = addressable << (iota + 1) // the value must come out as a mapping
	goccyEmbedded                                    // inlined by an embedded field
	goccyUnexported                                  // an embedded field that reflection may only read
)

// goccyYAMLOption lets through the options that only shape the text.
func goccyYAMLOption(mode Mode, name string, _ bool) (Mode, bool) {
	switch strings.TrimPrefix(name, "github.com/goccy/go-yaml.") {
	case "AutoInt", "Flow", "Indent", "IndentSequence", "JSON", "UseLiteralStyleIfMultiline", "UseSingleQuote", "WithComment":
		return mode, true
	}
	return mode, false
}

func lookGoccyYAML(t types.Type, mode Mode, _ Env) Node {
	switch t.Underlying().(type) {
	case *types.Pointer:
		return methodSetPointer(t, mode&^addressable)
	case *types.Interface:
		return goccyYAML.open(t, mode&^addressable)
	}
	if mode.has(goccyUnexported) {
		return goccyYAMLByKind(t, mode)
	}
	called, uncalled := firstMethod(t, mode.has(addressable),
		method{"MarshalYAML", "context.Context", "[]byte,error"}, method{"MarshalYAML", "", "[]byte,error"},
		method{"MarshalYAML", "context.Context", "any,error"}, marshalYAML, marshalText)
	if !called.found() {
		return goccyYAML.withUncalled(goccyYAMLByKind(t, mode), t, uncalled)
	}
	if mode.has(goccyInline) && called.fn.Name() == marshalText.name {
		return Node{Fault: goccyYAML.fails("cannot inline a type that is written as text")}
	}
	return goccyYAML.handOver(t, called)
}

func goccyYAMLByKind(t types.Type, mode Mode) Node {
	switch {
	case isUnportable(t):
		return goccyYAML.rejects(t)
	case QualifiedName(t) == "github.com/goccy/go-yaml.MapSlice":
	case mode.has(goccyInline) && !is[*types.Struct](t) && !is[*types.Map](t):
		return Node{Fault: goccyYAML.fails("cannot inline " + kindName(t))}
	case mode.has(goccyUnexported) && is[*types.Slice](t):
		return Node{Fault: goccyYAMLUnreachable()}
	case mode.has(goccyUnexported) && is[*types.Map](t):
		return Node{Fault: goccyYAMLUnreachable().when(IfSet)}
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		l := flatten(t, goccyYAMLField)
		goccyYAML.rejectTwins(&l)
		var fields []field
		var omitted []Edge
		for _, f := range l.written {
			if f.omitZero && f.fault.Verdict == Fine && looksEmpty(f.typ()) {
				omitted = append(omitted, goccyYAML.alwaysOmitted(f)...)
			} else {
				fields = append(fields, f)
			}
		}
		node := goccyYAML.structNode(t, l, fields, Root)
		node.Edges = append(node.Edges, omitted...)
		if mode.has(goccyEmbedded) && node.Fault.Verdict == Loses {
			node.Fault.When = IfStrict
		}
		return omittedByExported(node)
	case *types.Slice:
		return partNode(Element, under.Elem(), Root)
	case *types.Array:
		return arrayNode(under, mode&goccyUnexported)
	case *types.Map:
		return partNode(Element, under.Elem(), Root) // a key that cannot be encoded is printed
	}
	return Node{}
}

func goccyYAMLUnreachable() Fault {
	return goccyYAML.fails("panics on an embedded field whose name is unexported")
}

// goccyYAMLField inlines nothing: the encoder writes an inline field like any other, and merges the result.
func goccyYAMLField(v *types.Var, tags reflect.StructTag) field {
	tag := goccyYAML.tagOf(tags)
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported() && !v.Embedded():
		return field{role: private}
	}
	name, options, _ := strings.Cut(tag, ",")
	f := field{name: cmp.Or(name, strings.ToLower(v.Name()))}
	omits := hasOption(options, "omitempty") || hasOption(options, "omitzero")
	f.omitZero = omits && yamlCanBeZero(v.Type(), new(lookahead))
	if hasOption(options, "inline") && !strings.Contains(options, "anchor=") {
		f.mode = goccyInline
		if v.Embedded() {
			f.mode |= goccyEmbedded
		}
	}
	if !v.Exported() {
		f.mode |= goccyUnexported
		if omits {
			f.fault = goccyYAMLUnreachable()
		}
	}
	return f
}

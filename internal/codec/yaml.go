package codec

import (
	"go/types"
	"reflect"
	"strings"
)

// The major versions of go-yaml. Version 3 has a codec for each import path, as each has a Node of its own.
const (
	GopkgYAML ID = "gopkg-yaml"
	YAML      ID = "yaml"
	YAMLv2    ID = "yaml-v2"
	YAMLv4    ID = "yaml-v4"
)

var (
	yamlCodec      = Codec{ID: YAML, Name: "yaml.v3", Tag: "yaml", Look: lookYAML}
	gopkgYAMLCodec = Codec{ID: GopkgYAML, Name: "yaml.v3", Tag: "yaml", Look: lookGopkgYAML}
	yamlV2Codec    = Codec{ID: YAMLv2, Name: "yaml.v2", Tag: "yaml", Look: lookYAMLv2}
	yamlV4Codec    = Codec{ID: YAMLv4, Name: "yaml.v4", Tag: "yaml", Look: lookYAMLv4, Option: yamlV4Option}
)

var (
	goYAMLv2  = goYAML{encoder{name: "yaml.v2", tag: "yaml"}, 2, ""}
	goYAMLv3  = goYAML{encoder{name: "yaml.v3", tag: "yaml"}, 3, "go.yaml.in/yaml/v3"}
	gopkgYAML = goYAML{encoder{name: "yaml.v3", tag: "yaml"}, 3, "gopkg.in/yaml.v3"}
	goYAMLv4  = goYAML{encoder{name: "yaml.v4", tag: "yaml"}, 4, "go.yaml.in/yaml/v4/internal/libyaml"}
)

func lookYAML(t types.Type, mode Mode, _ Env) Node      { return goYAMLv3.look(t, mode) }
func lookGopkgYAML(t types.Type, mode Mode, _ Env) Node { return gopkgYAML.look(t, mode) }
func lookYAMLv2(t types.Type, mode Mode, _ Env) Node    { return goYAMLv2.look(t, mode) }
func lookYAMLv4(t types.Type, mode Mode, _ Env) Node    { return goYAMLv4.look(t, mode) }

// yamlV4Option lets through the options that only shape the text.
func yamlV4Option(mode Mode, name string, _ bool) (Mode, bool) {
	option, ok := strings.CutPrefix(name, "go.yaml.in/yaml/v4.With")
	return mode, ok && option != "Plugin" && option != "AllDocuments"
}

// goYAML never takes an address: a method on the pointer is called only where the value is a pointer.
// So its mode is addressable straight behind a pointer, and nowhere else.
type goYAML struct {
	encoder
	major    int
	nodeHome string // the package that declares its Node
}

func (y goYAML) look(t types.Type, mode Mode) Node {
	switch t.Underlying().(type) {
	case *types.Pointer:
		if _, plain := t.(*types.Pointer); plain && mode == yamlHeld && y.major > 2 && isTime(deref(t)) {
			return Node{Fault: y.fails("panics on a pointer to a time inside an interface")}
		}
		return methodSetPointer(t, yamlInner)
	case *types.Interface:
		if mode == Root {
			return y.open(t, Root)
		}
		return y.open(t, yamlHeld)
	}
	called, uncalled := firstMethod(t, mode.has(addressable), marshalYAML, marshalText)
	if called.found() {
		return y.handOver(t, called)
	}
	return y.withUncalled(y.byKind(t), t, uncalled)
}

// methodSetPointer is the node of a pointer for an encoder that asks each value for its own methods.
// A defined pointer type has none.
func methodSetPointer(t types.Type, mode Mode) Node {
	if _, plain := t.(*types.Pointer); plain {
		mode |= addressable
	}
	return partNode(Pointee, deref(t), mode)
}

func (y goYAML) byKind(t types.Type) Node {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return y.structNode(t)
	case *types.Slice:
		return partNode(Element, under.Elem(), yamlInner)
	case *types.Array:
		return arrayNode(under, yamlInner)
	case *types.Map:
		return mapNode(under, yamlInner)
	}
	if isUnrepresentable(t) {
		return y.rejects(t)
	}
	return Node{}
}

// The modes of go-yaml.
const (
	yamlInner Mode = addressable << (iota + 1) // below the root
	yamlHeld                                   // straight inside an interface there

	// The rest mark fields for structNode, which does not pass them on.
	yamlUnreachable
	yamlDecodeOnly
	yamlAlwaysOmitted
)

func (y goYAML) structNode(t types.Type) Node {
	l := flatten(t, y.field)
	y.rejectCycles(t, &l)
	for _, f := range l.again {
		if st, _ := as[*types.Struct](derefAll(f.typ())); exportsField(st) {
			f.fault = y.fails("rejects a struct that is inlined twice")
			l.faulty = append(l.faulty, f)
		}
	}
	extra := y.inlineMaps(&l)
	uses := make(map[string]int, len(l.written))
	for _, f := range l.written {
		uses[f.name]++
	}
	l.reject(y.fails("rejects two fields of one name"), func(f field) bool { return f.name != "" && uses[f.name] > 1 })

	var fields []field
	for _, f := range l.written {
		switch {
		case f.mode.has(yamlUnreachable):
			extra = append(extra, f.faultEdge(y.fails("panics on an embedded field whose name is unexported")))
		case f.mode.has(yamlDecodeOnly):
			extra = append(extra, dropped([]field{f}, y.loses("leaves out an inlined struct that has an UnmarshalYAML"))...)
		case f.mode.has(yamlAlwaysOmitted):
			extra = append(extra, y.alwaysOmitted(f)...)
		default:
			fields = append(fields, f)
		}
	}
	node := y.encoder.structNode(t, l, fields, Root)
	node.Edges = append(node.Edges, extra...)
	for i, e := range node.Edges {
		node.Edges[i].Mode = yamlInner
		node.Edges[i].ByExported = e.IfSet && showsAnyField(e.Type) && !isZero.onValue(e.Type)
	}
	return node
}

// showsAnyField reports whether t is a struct with an exported or embedded field.
// One with neither loses its data whether it is omitted or emptied, so it is walked as usual.
func showsAnyField(t types.Type) bool {
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			if field.Exported() || field.Embedded() {
				return true
			}
		}
	}
	return false
}

// inlineMaps takes the maps tagged inline out of the layout and returns their edges. An encoder
// of this family allows one in a struct, and forgets it when that struct is inlined in another.
func (e encoder) inlineMaps(l *layout) []Edge {
	isInline := func(f field) bool { return f.name == "" && is[*types.Map](f.typ()) }
	first := map[*types.Var]*types.Var{}
	l.reject(e.fails("allows one inline map in a struct"), func(f field) bool {
		if isInline(f) && first[f.parent()] == nil {
			first[f.parent()] = f.variable()
		}
		return isInline(f) && first[f.parent()] != f.variable()
	})
	var edges []Edge
	kept := l.written[:0]
	for _, f := range l.written {
		if isInline(f) && f.parent() != nil {
			edges = append(edges, dropped([]field{f}, e.loses("leaves out the inline map of an inlined struct"))...)
		} else {
			kept = append(kept, f)
		}
	}
	l.written = kept
	return edges
}

// tagOrBare returns the value under the key, or the whole tag if it has no keys at all.
func tagOrBare(tags reflect.StructTag, key string) string {
	if !strings.Contains(string(tags), ":") {
		return string(tags)
	}
	return tags.Get(key)
}

func (y goYAML) field(v *types.Var, tags reflect.StructTag) field {
	tag := tagOrBare(tags, "yaml")
	switch {
	case tag == "-":
		return field{role: skipped}
	case !v.Exported() && !v.Embedded():
		return field{role: private}
	}
	name, options, hasOptions := strings.Cut(tag, ",")
	f := field{name: name, tagged: tag != ""}
	if name == "" {
		f.name = strings.ToLower(v.Name())
	}
	for option := range strings.SplitSeq(options, ",") {
		if hasOptions && option != "omitempty" && option != "flow" && option != "inline" {
			f.fault = y.fails("does not know an option in its tag")
			return f
		}
	}
	if hasOption(options, "inline") {
		return y.inlineField(v)
	}
	omitEmpty := hasOption(options, "omitempty")
	f.omitZero = omitEmpty && yamlCanBeZero(v.Type(), new(lookahead))
	if omitEmpty && looksEmpty(v.Type()) {
		f.mode = yamlAlwaysOmitted
	}
	if !v.Exported() {
		f.mode, f.omitZero = yamlUnreachable, !omitEmpty && is[*types.Pointer](v.Type())
	}
	return f
}

func (y goYAML) inlineField(v *types.Var) field {
	inner := v.Type()
	if y.major > 2 {
		inner = derefAll(inner)
	}
	m, isMap := as[*types.Map](v.Type())
	switch {
	case isTypeParam(inner):
		return field{role: skipped}
	case isMap && isPlainString(m.Key()) && !v.Exported():
		return field{mode: yamlUnreachable, omitZero: true}
	case isMap && isPlainString(m.Key()):
		return field{tagged: true}
	case !is[*types.Struct](inner):
		return field{fault: y.fails("cannot inline " + kindName(v.Type()) + " of this type")}
	case y.decodesItself(inner):
		return field{mode: yamlDecodeOnly}
	}
	return field{role: inlined}
}

func (y goYAML) decodesItself(t types.Type) bool {
	fromNode := func(pkg string) method { return method{"UnmarshalYAML", "*" + pkg + ".Node", "error"} }
	return y.major > 2 && hasMethod(t, fromNode(y.nodeHome)) ||
		y.major > 3 && hasMethod(t, fromNode(goYAMLv3.nodeHome), fromNode(gopkgYAML.nodeHome))
}

// isPlainString reports whether t is string itself, or a type parameter that may stand for it.
func isPlainString(t types.Type) bool { return spelledAs(t, "string") || isTypeParam(t) }

// looksEmpty reports whether t is a struct that has neither an exported field nor an IsZero.
func looksEmpty(t types.Type) bool {
	st, ok := as[*types.Struct](t)
	return ok && !exportsField(st) && !isZero.onValue(t)
}

// alwaysOmitted returns the loss of a field that looksEmpty, whatever it holds, to omitempty.
func (e encoder) alwaysOmitted(f field) []Edge {
	t := types.Unalias(f.typ())
	fault := e.loses("takes a struct with no exported field for empty, and omits it")
	if !hasAnyMarshaler(t) {
		fault.When = e.opaque(t, flatten(t, exportedField)).When
	}
	return dropped([]field{f}, fault)
}

// yamlCanBeZero reports whether omitempty leaves out the zero value of t.
// A struct is zero if its exported fields are, and a channel, func or array never is.
func yamlCanBeZero(t types.Type, read *lookahead) bool {
	if read.spent() || isZero.onValue(t) {
		return true
	}
	st, ok := as[*types.Struct](t)
	if !ok {
		return canBeEmpty(t) && !isEmptyArray(t)
	}
	for v := range st.Fields() {
		if v.Exported() && !yamlCanBeZero(v.Type(), read) {
			return false
		}
	}
	return true
}

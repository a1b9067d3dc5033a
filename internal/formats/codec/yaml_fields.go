package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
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
	l.reject(y.fails("rejects two fields of one name").of(NameClash), func(f field) bool { return f.name != "" && uses[f.name] > 1 })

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
	for i := range node.Edges {
		node.Edges[i].Mode = yamlInner
	}
	return omittedByExported(node)
}

// omittedByExported marks the structs that omitempty judges by their exported fields. One that
// shows no field loses its data whether it is omitted or emptied, so it is walked as usual.
func omittedByExported(node Node) Node {
	for i, e := range node.Edges {
		node.Edges[i].ByExported = e.IfSet && ShowsField(e.Type) && !isZero.onValue(e.Type)
	}
	return node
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
		if hasOptions && !slices.Contains([]string{"omitempty", "flow", "inline"}, option) {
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
	return y.major > 2 && hasMethod(t, y.fromNode(), sigsYAML.fromNode()) ||
		y.major > 3 && hasMethod(t, goYAMLv3.fromNode(), gopkgYAML.fromNode())
}

// fromNode is the unmarshaler that takes this version's Node.
func (y goYAML) fromNode() method {
	return method{"UnmarshalYAML", "*" + y.nodeHome + ".Node", "error"}
}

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

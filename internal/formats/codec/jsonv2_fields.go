package codec

import (
	"go/types"
	"reflect"
	"slices"
)

// structNode holds the rules of encoding/json/v2 for structs. With legacy errors
// it works around a bad declaration, and without them it rejects the struct.
func (j jsonV2) structNode(t types.Type, mode Mode) Node {
	l := flatten(t, j.field)
	if !j.options.has(v2LegacyErrors) {
		if st, _ := as[*types.Struct](t); offersNothing(st) {
			return Node{Fault: j.rejectsOpaque(t)}
		}
		j.rejectDeclarations(&l)
	}
	return j.dominantNode(t, l, mode)
}

// rejectDeclarations adds the faults that no field shows on its own.
func (j jsonV2) rejectDeclarations(l *layout) {
	for _, f := range l.inlined {
		if st, _ := as[*types.Struct](deref(f.typ())); f.fault.Verdict == Fine && offersNothing(st) {
			f.fault = j.rejectsOpaque(deref(f.typ()))
			l.faulty = append(l.faulty, f)
		}
	}
	j.rejectTwins(l)
}

// offersNothing reports whether st has fields, but none that is exported, embedded or tagged.
func offersNothing(st *types.Struct) bool {
	for i := range st.NumFields() {
		_, tagged := reflect.StructTag(st.Tag(i)).Lookup("json")
		if v := st.Field(i); tagged || v.Exported() || v.Embedded() {
			return false
		}
	}
	return st.NumFields() > 0
}

func (j jsonV2) field(v *types.Var, tags reflect.StructTag) field {
	text, hasTag := tags.Lookup("json")
	if text == "-" {
		return field{role: skipped}
	}
	tag := parseV2Tag(text)
	if tag.format && j.options.has(JSONv2Formats) {
		return field{role: skipped}
	}
	f, problem := j.visibleField(v, tag)
	switch {
	case !v.Exported() && !v.Embedded():
		f, problem = field{role: private}, ""
		if hasTag {
			problem = "rejects a tag on an unexported field"
		}
	case tag.malformed:
		problem = "rejects its tag as malformed"
	}
	switch {
	case tag.format && f.role == written && f.name != v2Fallback:
		f.fault = j.fails("does not support the format option")
	case problem != "" && !j.options.has(v2LegacyErrors):
		f.fault = j.fails(problem)
	}
	return f
}

// v2Fallback is the name of a map whose entries join the members of its struct. No tag can spell it.
const v2Fallback = ","

// visibleField reads an exported or embedded field. The problem is what the encoder has against it.
func (j jsonV2) visibleField(v *types.Var, tag v2Tag) (f field, problem string) {
	inner := types.Unalias(v.Type())
	if pointer, ok := inner.(*types.Pointer); ok {
		inner = types.Unalias(pointer.Elem())
	}
	isStruct := is[*types.Struct](inner)
	if v.Embedded() && tag.name == "" && !isStruct {
		problem = "needs a name in the tag of an embedded field that is no struct"
	}
	embedsByDefault := v.Embedded() && tag.name == "" && isStruct
	if tag.embed || embedsByDefault {
		if tag.name != "" || slices.Contains([]bool{tag.omitZero, tag.omitEmpty, tag.quoted, tag.format, tag.cased}, true) {
			problem = "takes no other option on an embedded field"
		}
		if tag.name == "" {
			raw := QualifiedName(inner) == "encoding/json/jsontext.Value"
			if !raw && hasV2Method(inner) {
				problem = "cannot embed a type that has a marshaler or unmarshaler"
			}
			m, isMap := as[*types.Map](inner)
			switch {
			case isStruct:
				return field{role: inlined}, problem
			case isTypeParam(inner) || isMap && isTypeParam(m.Key()):
				return field{role: skipped}, problem
			case v.Exported() && (raw || hasPlainStringKeys(m)):
				return field{name: v2Fallback, omitZero: true}, problem
			}
			problem, tag = "can embed only a struct or a map with string keys", v2Tag{}
		}
	}
	if !v.Exported() && (!isStruct || v2CallsMethodOf(inner, tag.omitZero)) {
		return field{role: private}, "cannot reach an unexported embedded field"
	}
	f = field{name: tag.name, tagged: tag.name != ""}
	if !f.tagged {
		f.name = v.Name()
	}
	if tag.quoted {
		f.mode = v2Quoted
	}
	omitsEmpty := tag.omitEmpty && j.omitsEmpty(v.Type())
	f.omitZero = tag.omitZero || j.options.has(v2OmitZero) || omitsEmpty
	return f, problem
}

// omitsEmpty reports whether omitempty keeps the encoder from looking at the zero value of t.
func (j jsonV2) omitsEmpty(t types.Type) bool {
	if j.options.has(v2LegacyOmitEmpty) {
		return canBeEmpty(t)
	}
	return mayHaveNoElements(t) || isBasic(t, types.IsString)
}

func hasV2Method(t types.Type) bool {
	return hasMethod(t, marshalJSONTo, marshalJSON, appendText, marshalText, unmarshalJSONFrom, unmarshalJSON, unmarshalText)
}

// hasPlainStringKeys reports whether m is a map whose keys are written as they are. It may be nil.
func hasPlainStringKeys(m *types.Map) bool {
	return m != nil && isBasic(m.Key(), types.IsString) && !hasV2Method(m.Key())
}

// v2CallsMethodOf reports whether the encoder would call a method of a field, which it cannot if that is unexported.
func v2CallsMethodOf(t types.Type, omitZero bool) bool {
	return hasV2Method(t) || omitZero && hasMethod(t, isZero)
}

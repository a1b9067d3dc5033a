package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// fields returns the differences in a struct's declaration, and leads to the fields that both codecs have.
// neverZero says that the struct is left out while it is zero.
func (c comparison) fields(t types.Type, mode Mode, neverZero bool) (edges []Edge) {
	for _, e := range defaultJSONv2.structNode(t, Root).Edges {
		if e.Fault.Verdict == Fails {
			edges = append(edges, Edge{Step: Field, Fields: e.Fields, Type: e.Type, Static: true, Fault: declarationChange(e)})
		}
	}
	rejected := slices.Clip(edges)
	isRejected := func(f field) bool {
		return slices.ContainsFunc(rejected, func(e Edge) bool { return slices.Contains(f.path, e.Fields[len(e.Fields)-1]) })
	}
	before, after := c.membersToday(t), members(t, defaultJSONv2.field)
	for _, f := range before {
		tag := parseV2Tag(tagOfPath(t, f.path).Get("json"))
		tag.omitZero = tag.omitZero || neverZero && isAllOf(t, f.path)
		if other, ok := withPath(after, f.path); !isRejected(f) && (!ok || other.name != f.name) {
			edges = append(edges, f.declarationEdge(c.otherMember("v2 reads its tag otherwise, so its name or place changes", "give it a tag with a plain name")))
		}
		if fault := c.fieldChange(f, tag); fault.Verdict != Fine {
			edges = append(edges, f.declarationEdge(fault))
		}
		f.mode, f.omitZero = Root, false
		if tag.quoted {
			f.mode |= comparedQuoted
		}
		if tag.omitEmpty {
			f.mode |= comparedOmitsNil
		}
		if tag.omitZero && !hasMethod(f.typ(), isZero) {
			f.mode |= comparedOmitsNil | comparedOmitsZero
		}
		if c.reads {
			f.mode |= comparedField
		}
		edge := f.edge(mode)
		edge.Static = true
		edges = append(edges, edge)
	}
	for _, f := range after {
		if _, ok := withPath(before, f.path); !ok && !isRejected(f) && !liesBelow(f, before) {
			edges = append(edges, f.declarationEdge(c.otherMember("v2 has a member for it, and encoding/json has none", `tag it json:"-"`)))
		}
	}
	return edges
}

// isAllOf reports whether a struct holds nothing but the field at the end of a path, so that both are zero at once.
func isAllOf(t types.Type, path []*types.Var) bool {
	for _, v := range path {
		isOther := func(other *types.Var) bool { return other != v && !holdsNothing(other.Type()) }
		if st, ok := as[*types.Struct](t); !ok || slices.ContainsFunc(slices.Collect(st.Fields()), isOther) {
			return false
		}
		t = v.Type()
	}
	return true
}

func declarationChange(e Edge) Fault {
	if st, ok := as[*types.Struct](deref(e.Type)); ok && e.Fields[len(e.Fields)-1].Embedded() && offersNothing(st) {
		return change(ChangeOpaque, "v2 rejects an embedded struct with no exported field", `tag it json:"-"`)
	}
	if v := e.Fields[len(e.Fields)-1]; !v.Exported() && !embedsStruct(v) { // it is not written today
		return change(ChangeDeclaration, e.Fault.Why, `tag it json:"-"`)
	}
	return change(ChangeDeclaration, e.Fault.Why, "mend the declaration, or "+legacyErrors)
}

func (c comparison) membersToday(t types.Type) []field {
	if c.today.JSONOnV2 {
		return members(t, jsonV2{stdJSON, v2Legacy}.field)
	}
	return members(t, classicJSONField)
}

func members(t types.Type, rule fieldRule) []field {
	winners, _ := dominant(flatten(t, rule).written)
	return winners
}

func withPath(fields []field, path []*types.Var) (field, bool) {
	i := slices.IndexFunc(fields, func(f field) bool { return slices.Equal(f.path, path) })
	if i < 0 {
		return field{}, false
	}
	return fields[i], true
}

// liesBelow reports whether the way to f leads through one of the others.
func liesBelow(f field, others []field) bool {
	return slices.ContainsFunc(others, func(other field) bool { return slices.Contains(f.path, other.variable()) })
}

func tagOfPath(t types.Type, path []*types.Var) reflect.StructTag {
	if len(path) > 1 {
		t = derefAll(path[len(path)-2].Type())
	}
	st, _ := as[*types.Struct](t)
	for i := range st.NumFields() {
		if st.Field(i) == path[len(path)-1] {
			return reflect.StructTag(st.Tag(i))
		}
	}
	return ""
}

// fieldChange returns what a field's name or its omitempty changes.
func (c comparison) fieldChange(f field, tag v2Tag) Fault {
	switch {
	case !c.reads && tag.quoted && is[*types.Pointer](f.typ()) && is[*types.Basic](deref(f.typ())):
		return Fault{} // what is quoted is not empty
	case !c.reads && tag.omitEmpty:
		return omitEmptyChange(f.typ(), tag.omitZero)
	case !c.reads, f.tagged, tag.cased:
		return Fault{}
	case strings.ToLower(f.name) == strings.ToUpper(f.name): // its script has no case
		return Fault{}
	}
	return change(ChangeCase, "its tag has no name, and v2 takes only the exact spelling of the field's",
		"add case:ignore to its tag, or pass json.MatchCaseInsensitiveNames(true)")
}

// omitEmptyChange compares leaving out an empty Go value with leaving out null, "", [] and {}.
func omitEmptyChange(t types.Type, omitsZero bool) Fault {
	remedy := UseOmitZero
	if hasMethod(t, isZero) { // omitzero would ask it
		remedy = legacyOmit
	}
	isNumber := QualifiedName(t) == "encoding/json.Number"
	switch {
	case isNumber, isBasic(t, types.IsBoolean|types.IsInteger|types.IsFloat):
		if omitsZero && remedy == UseOmitZero {
			return Fault{}
		}
		return change(ChangeOmitZero, "under v2, omitempty does not leave out 0 or false", remedy)
	case is[*types.Pointer](t) && mayComeOutEmpty(deref(t), new(lookahead)), is[*types.Interface](t):
		return change(ChangeOmitEmpty, `under v2, omitempty also leaves it out when it holds null, "", [] or {}`, remedy)
	case !is[*types.Struct](t), omitsZero && !mayBeSetAndEmpty(t, new(lookahead)):
	case mayComeOutEmpty(t, new(lookahead)):
		return change(ChangeOmitEmpty, "under v2, omitempty leaves out a struct that comes out as {}", "remove omitempty, which does nothing here today")
	}
	return Fault{}
}

// mayComeOutEmpty reports whether v2 writes some t as null, "", [] or {}. What a marshaler writes is data, and does not count.
func mayComeOutEmpty(t types.Type, read *lookahead) bool {
	switch {
	case isTypeParam(t), read.spent(), QualifiedName(t) == "encoding/json.Number":
		return false
	case is[*types.Pointer](t), is[*types.Interface](t):
		return true
	case hasMethod(t, marshalJSONTo, marshalJSON, appendText, marshalText):
		return false
	}
	if !is[*types.Struct](t) {
		return mayHaveNoElements(t) || isBasic(t, types.IsString)
	}
	return !slices.ContainsFunc(members(t, defaultJSONv2.field), func(f field) bool {
		tag := parseV2Tag(tagOfPath(t, f.path).Get("json"))
		mayBeAbsent := tag.omitZero || f.firstPointer() >= 0 || f.name == v2Fallback
		return !mayBeAbsent && (!tag.omitEmpty || !mayComeOutEmpty(f.typ(), read))
	})
}

// mayBeSetAndEmpty reports whether a t other than the zero value may come out empty.
func mayBeSetAndEmpty(t types.Type, read *lookahead) bool {
	if !mayComeOutEmpty(t, read) {
		return false
	}
	if is[*types.Pointer](t) {
		return mayComeOutEmpty(deref(t), read)
	}
	if !is[*types.Struct](t) {
		return isReference(t)
	}
	l := flatten(t, defaultJSONv2.field)
	hasHiddenPart := l.skips || slices.ContainsFunc(l.private, holdsData)
	embedsEmpty := slices.ContainsFunc(l.inlined, func(f field) bool { return is[*types.Pointer](f.typ()) && mayBeSetAndEmpty(f.typ(), read) })
	return hasHiddenPart || embedsEmpty || slices.ContainsFunc(l.written, func(f field) bool {
		omitsEmpty := parseV2Tag(tagOfPath(t, f.path).Get("json")).omitEmpty
		return omitsEmpty && mayBeSetAndEmpty(f.typ(), read)
	})
}

package codec

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// xmlNameField is the field that names a struct's element in place of being written.
const xmlNameField = "XMLName"

// An xmlField is a field with the position that its tag gives it.
type xmlField struct {
	field
	kind  string   // the tag's option that picks a kind of node; empty for an element
	space string   // the namespace
	route []string // the names of the parent elements, then its own
}

// An xmlLayout is the fields of a struct after the encoder has settled their clashes.
type xmlLayout struct {
	fields []xmlField
	faulty []field
	named  bool // it has an XMLName field
	// nameIndex is that field's index in its own struct, if its value gives the name, and else -1.
	// If the field is promoted, strayName is the same: the encoder looks for it there in the outer struct.
	nameIndex, strayName int
	done                 bool // it is false while the struct's own fields are being read
}

// xmlLayouts mirrors an encoder that settles each embedded struct on its own
// and then merges it into its parent. It reads each struct once.
type xmlLayouts map[*types.Struct]*xmlLayout

func xmlLayoutOf(t types.Type) *xmlLayout { return xmlLayouts{}.of(t) }

func (known xmlLayouts) of(t types.Type) *xmlLayout {
	if QualifiedName(t) == "encoding/xml.Name" {
		return &xmlLayout{nameIndex: -1, strayName: -1, done: true}
	}
	st, _ := as[*types.Struct](t)
	if l, ok := known[st]; ok {
		return l
	}
	l := &xmlLayout{nameIndex: -1, strayName: -1}
	known[st] = l
	merged := xmlMerger{layout: l, byRoot: map[string][]int{}}
	for i := range st.NumFields() {
		v, tag := st.Field(i), reflect.StructTag(st.Tag(i)).Get("xml")
		switch {
		case tag == "-" || !v.Exported() && !v.Embedded():
		case embedsStruct(v):
			merged.embed(v, known.of(deref(v.Type())))
		default:
			f, problem := readXMLField(v, tag)
			if problem != "" {
				merged.reject(f.field, problem)
			} else if v.Name() == xmlNameField {
				l.named, l.nameIndex, l.strayName = true, -1, -1
				if _, name := declaredXMLName(t); name == "" {
					l.nameIndex = i
				}
			} else {
				merged.add(f)
			}
		}
	}
	l.fields = slices.DeleteFunc(l.fields, func(f xmlField) bool { return f.role != written })
	l.done = true
	return l
}

// An xmlMerger adds fields to a layout. Only those whose routes start alike can clash.
type xmlMerger struct {
	layout *xmlLayout
	byRoot map[string][]int
}

// maxXMLFaults bounds the faults that an embedded struct passes up, which a diamond doubles.
const maxXMLFaults = 16

func (m xmlMerger) embed(v *types.Var, inner *xmlLayout) {
	if !inner.done {
		m.reject(field{path: []*types.Var{v}}, "overflows the stack on a struct that embeds itself")
		return
	}
	if !m.layout.named {
		m.layout.named, m.layout.nameIndex, m.layout.strayName = inner.named, inner.nameIndex, inner.nameIndex
	}
	for _, f := range inner.faulty[:min(len(inner.faulty), maxXMLFaults)] {
		f.path = append([]*types.Var{v}, f.path...)
		m.layout.faulty = append(m.layout.faulty, f)
	}
	for _, f := range inner.fields {
		f.path = append([]*types.Var{v}, f.path...)
		m.add(f)
	}
}

func (m xmlMerger) reject(f field, problem string) {
	f.fault = stdXML.fails(problem)
	m.layout.faulty = append(m.layout.faulty, f)
}

func (m xmlMerger) add(f xmlField) {
	var rivals []*xmlField
	for _, i := range m.byRoot[f.route[0]] {
		if old := &m.layout.fields[i]; old.role == written && old.clashes(f) {
			if len(old.path) < len(f.path) {
				return
			}
			rivals = append(rivals, old)
		}
	}
	for _, old := range rivals {
		old.role = skipped
		if len(old.path) == len(f.path) {
			const problem = "rejects fields that share a name at one depth"
			m.reject(old.field, problem)
			m.reject(f.field, problem)
			return
		}
	}
	m.byRoot[f.route[0]] = append(m.byRoot[f.route[0]], len(m.layout.fields))
	m.layout.fields = append(m.layout.fields, f)
}

func (f xmlField) clashes(other xmlField) bool {
	shared := min(len(f.route), len(other.route))
	if f.kind != other.kind || !slices.Equal(f.route[:shared], other.route[:shared]) {
		return false
	}
	if f.space == other.space {
		return true
	}
	return len(f.route) != len(other.route) && (f.space == "" || other.space == "")
}

// readXMLField reads a field's tag. The problem is what the encoder has against it.
func readXMLField(v *types.Var, tag string) (f xmlField, problem string) {
	f.path, f.tagged = []*types.Var{v}, tag != ""
	space, name, options := splitXMLTag(tag)
	f.space = space
	var kinds []string
	for _, kind := range [...]string{"any", "attr", "cdata", "chardata", "comment", "innerxml"} {
		if hasOption(options, kind) {
			kinds = append(kinds, kind)
		}
	}
	f.kind = strings.Join(kinds, ",")
	switch f.kind {
	case "attr", "any,attr":
		f.mode = xmlAttr
	case "cdata", "chardata":
		f.mode = xmlText
	case "comment":
		f.mode = xmlComment
	case "", "any", "innerxml":
		f.mode = xmlInField
	}
	if hasOption(options, "omitempty") {
		f.omitZero = canBeEmpty(v.Type())
		f.mode |= xmlOmitEmpty
	}
	f.route = strings.Split(name, ">")
	if f.route[0] == "" {
		f.route[0] = v.Name()
	}
	if f.isMalformed(name) {
		return f, "rejects its tag as malformed"
	}
	// The encoder looks behind every pointer for an XMLName, whatever the value.
	asksForName := v.Name() != xmlNameField && (name == "" || f.isElement())
	if asksForName && isEndlessPointer(v.Type()) {
		return f, "never returns on a pointer type that leads to itself"
	}
	switch space, own := declaredXMLName(v.Type()); {
	case own == "" || v.Name() == xmlNameField:
	case name == "":
		f.space, f.route[0] = space, own
	case f.isElement() && own != f.route[len(f.route)-1]:
		return f, "rejects a tag that differs from the XMLName of the field's type"
	}
	return f, ""
}

func (f xmlField) isElement() bool { return f.kind == "" || f.kind == "any" }

// isMalformed reports whether the encoder rejects the field's tag, given the name in it.
func (f xmlField) isMalformed(name string) bool {
	switch {
	case f.mode&^xmlOmitEmpty == 0: // ",attr,comment"
		return true
	case f.space != "" && name == "": // "space ,attr"
		return true
	case f.mode.has(xmlOmitEmpty) && !f.isElement() && !f.mode.has(xmlAttr): // ",comment,omitempty"
		return true
	case f.variable().Name() == xmlNameField: // it takes no kind
		return f.kind != ""
	case name != "" && f.kind != "" && f.kind != "attr": // "name,comment"
		return true
	}
	return strings.HasSuffix(name, ">") || len(f.route) > 1 && !f.isElement() // "a>" or "a>b,attr"
}

// declaredXMLName returns the name in the tag of a struct's own XMLName field.
func declaredXMLName(t types.Type) (space, name string) {
	st, ok := as[*types.Struct](derefAll(t))
	if !ok {
		return "", ""
	}
	for i := range st.NumFields() {
		if st.Field(i).Name() == xmlNameField {
			space, name, _ = splitXMLTag(reflect.StructTag(st.Tag(i)).Get("xml"))
			return space, name
		}
	}
	return "", ""
}

func splitXMLTag(tag string) (space, name, options string) {
	if first, rest, ok := strings.Cut(tag, " "); ok {
		space, tag = first, rest
	}
	name, options, _ = strings.Cut(tag, ",")
	return space, name, options
}

package typegen

import (
	"fmt"
	"go/token"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// sharedName is the one name that several fields of a case may have, in Go or in a tag.
const sharedName = "Same"

// A member is a field of a struct under construction.
type member struct {
	Step
	part
	omitted bool // from the literal
}

func (g *generator) structure(depth int, named bool) part {
	prefix := "T"
	if depth > 0 && g.chance(15) {
		prefix = "t"
	}
	name := g.fresh(prefix)
	var members []member
	add := func(m member) {
		if !slices.ContainsFunc(members, func(other member) bool { return other.Name == m.Name }) {
			members = append(members, m)
		}
	}
	for range 1 + g.rand.IntN(3) {
		add(g.member(depth + 1))
	}
	switch {
	case g.theme == cyclic && depth == 0:
		add(g.backLink(name))
	case g.theme == embedding && g.chance(8):
		for _, m := range g.diamond() {
			add(m)
		}
	case g.chance(2):
		add(member{Step: Step{Name: "XMLName", Tag: oneOf[reflect.StructTag](g, `xml:"node"`, "")}, part: untraced("xml.Name", `xml.Name{Local: "n"}`)})
	}
	if !named {
		return build("", members)
	}
	if first := members[0]; !first.Embedded && g.theme != cyclic && g.chance(10) {
		members[0].typ = "P"
		g.declare("type %s[P any] %s", name, build("", members).typ)
		p := build(name+"["+first.typ+"]", members)
		p.name = name
		return g.withMethods(p, name+"[P]")
	}
	return g.withMethods(g.declared(name, members), name)
}

func (g *generator) declared(name string, members []member) part {
	g.declare("type %s %s", name, build("", members).typ)
	p := build(name, members)
	p.name = name
	return p
}

// build returns the struct of these members, under that type's name if it is not empty.
func build(typ string, members []member) part {
	var fields, values []string
	p := part{typ: typ, isStruct: true}
	exports := false
	for _, m := range members {
		field := m.typ
		if !m.Embedded {
			field = m.Name + " " + field
		}
		if m.Tag != "" {
			field += " `" + string(m.Tag) + "`"
		}
		fields = append(fields, field)
		if !m.omitted {
			values = append(values, m.Name+": "+m.value)
		}
		isNamedExport := token.IsExported(m.Name) && !m.Embedded
		if isNamedExport && !strings.Contains(string(m.Tag), `"-"`) && len(m.marks) > 0 {
			exports = true
		}
		if len(m.marks) == 0 {
			m.marks = []Mark{{Kind: Untraced, Unset: true}} // so that contest sees its name
		}
		if token.IsExported(m.Name) || m.Embedded {
			p.marks = append(p.marks, changed(m.marks, func(mark *Mark) {
				mark.Path = append([]Step{m.Step}, mark.Path...)
				if !token.IsExported(m.Name) && !m.isStruct {
					mark.Kind = Untraced // Go promotes nothing from it
				}
			})...)
		}
	}
	if !exports {
		p.marks = append(p.marks, Mark{Kind: Untraced})
	}
	if p.typ == "" {
		p.typ = "struct{ " + strings.Join(fields, "; ") + " }"
	}
	p.value = p.typ + "{" + strings.Join(values, ", ") + "}"
	return p
}

func (g *generator) member(depth int) member {
	var m member
	favoursEmbedding := g.theme == embedding && depth < maxDepth
	if g.chance(10) || favoursEmbedding && g.chance(50) {
		m = g.embedded(depth)
	}
	if m.typ == "" {
		m.part = g.part(depth)
		switch {
		case g.chance(3) || g.theme == embedding && g.chance(35):
			m.Name = sharedName
		case g.chance(9):
			m.Name = g.fresh("f")
		default:
			m.Name = g.fresh("F")
		}
	}
	if token.IsExported(m.Name) || m.Embedded || g.chance(10) {
		m.Tag = g.tag(m)
	}
	if g.chance(14) {
		m.part, m.omitted = g.zeroed(m.part), g.chance(80)
	}
	return m
}

// embedded returns an embedded field, or the zero member if the type that it drew cannot be embedded.
func (g *generator) embedded(depth int) member {
	p := pick(g, []weighted[maker]{
		{14, func() part { return g.structure(depth, true) }},
		{2, g.state}, {1, g.time}, {1, g.opaque},
		{2, func() part { return g.defined(g.definable(g.part(maxDepth-1)), "Def") }},
		{1, func() part { return g.defined(g.definable(oneOf(g, g.str, g.number, g.unencodable)()), "def") }},
	})()
	if p.name == "" {
		return member{}
	}
	m := member{Step: Step{Name: p.name, Embedded: true}, part: p}
	if g.chance(25) && p.name != "Time" { // encoders call its IsZero too, which a nil pointer does not survive
		m.part = g.pointerTo(p)
		m.isStruct = p.isStruct
	}
	return m
}

func (g *generator) definable(p part) part {
	if p.fixed {
		return g.sliceOf(p)
	}
	return p
}

// backLink returns a field by which the named struct refers to itself.
func (g *generator) backLink(name string) member {
	self := untraced(name, name+"{}")
	self.isStruct = true
	m := member{Step: Step{Name: g.fresh("Next")}, part: oneOf(g, g.pointerTo, g.sliceOf, g.mapOf)(self)}
	if g.chance(8) {
		m = member{Step: Step{Name: name, Embedded: true}, part: g.zeroed(g.pointerTo(self))}
	}
	if g.chance(50) {
		m.part = g.zeroed(m.part)
	}
	return m
}

// diamond returns two embedded structs that embed the same third.
func (g *generator) diamond() []member {
	base, field := g.fresh("Base"), g.fresh("F")
	g.declare("type %s struct{ %s string }", base, field)
	var sides []member
	for range 2 {
		inner := build(base, []member{{Step: Step{Name: field}, part: g.str()}})
		side := g.declared(g.fresh("Side"), []member{{Step: Step{Name: base, Embedded: true}, part: inner}})
		sides = append(sides, member{Step: Step{Name: side.name, Embedded: true}, part: side})
	}
	return sides
}

var (
	tagKeys        = []string{"json", "xml", "yaml", "toml", "bson", "msgpack", "cbor"}
	setsUnexported = regexp.MustCompile(`[{ ](f|t|def)\d+_\d+: `)
)

// tag returns options under the keys that know them, and now and then under all.
func (g *generator) tag(m member) reflect.StructTag {
	type shape struct {
		value string
		keys  []string
	}
	inlines := 3
	if m.Embedded || m.isStruct {
		inlines = 40
	}
	shares := 2
	if g.theme == embedding {
		shares = 12
	}
	own := strings.ToLower(g.fresh("n"))
	s := pick(g, []weighted[shape]{
		{110, shape{}},
		{12, shape{"-", tagKeys}},
		{8, shape{own, tagKeys}},
		{shares, shape{sharedName, tagKeys}},
		{18, shape{oneOf(g, "", own) + ",omitempty", append([]string{"asn1"}, tagKeys...)}},
		{7, shape{",omitzero", []string{"json", "toml", "cbor"}}},
		{inlines, shape{",inline", []string{"yaml", "bson"}}},
		{4, shape{oneOf(g, ",embed", ",embed", ",string", ",string", ",format:hex", ",omitEmpty", own+",", "-,"), []string{"json"}}},
		{14, shape{oneOf(g, ",attr", own+",attr", ",attr,omitempty", ",chardata", ",cdata", ",comment", ",innerxml", ",any",
			own+">leaf", "ns "+own, own+",chardata", ",attr,comment"), []string{"xml"}}},
		{8, shape{oneOf(g, "optional", "optional", "optional,explicit", "set", "utf8", "utc"), []string{"asn1"}}},
		{1, shape{oneOf(g, "1,keyasint", ",keyasint"), []string{"cbor"}}},
		{1, shape{oneOf(g, ",inline", ",noinline"), []string{"msgpack"}}},
	})
	if isUnforeseeable(m, s.value) {
		return ""
	}
	if s.value == "-," || s.value == "1,keyasint" {
		if g.hasFixedKey {
			return ""
		}
		g.hasFixedKey = true
	} else if len(s.keys) > 0 && g.chance(3) {
		s.keys = append(slices.Clip(s.keys), "yaml")
	}
	var parts []string
	partial := g.chance(25)
	for _, key := range slices.Compact(slices.Sorted(slices.Values(s.keys))) {
		if !partial || g.chance(50) {
			parts = append(parts, fmt.Sprintf("%s:%q", key, s.value))
		}
	}
	return reflect.StructTag(strings.Join(parts, " "))
}

// isUnforeseeable reports whether the effect of a tag's value on a field depends on more than the analyzer sees.
func isUnforeseeable(m member, value string) bool {
	omitsEmptyStruct := m.isStruct && strings.HasSuffix(value, "omitempty")
	if omitsEmptyStruct && setsUnexported.MatchString(m.value) {
		return true // whether the struct counts as empty depends on which of its fields are set
	}
	// Reflection may refuse to hand out the value of an unexported embedded field.
	isHidden := m.Embedded && !token.IsExported(m.Name)
	return isHidden && (omitsEmptyStruct || strings.HasSuffix(value, "innerxml"))
}

// contest tells each mark whether a field on its way has a rival for its name.
func contest(marks []Mark) {
	shares := func(s Step) bool {
		return s.Name == sharedName || s.Name == "XMLName" || strings.Contains(string(s.Tag), sharedName)
	}
	for i := range marks {
		m := &marks[i]
		for depth, step := range m.Path {
			for _, other := range marks {
				for otherDepth, rival := range other.Path {
					sameKind := step.Name == rival.Name
					if shares(step) {
						sameKind = shares(rival)
					}
					if !sameKind || slices.Equal(m.Path[:depth+1], other.Path[:otherDepth+1]) {
						continue
					}
					m.Contested = m.Contested || otherDepth != depth || rival.Tag != step.Tag
					if m.Kind == Data && depth == len(m.Path)-1 && hides(other.Path[:otherDepth+1], m.Path) {
						m.Overridden = true
					}
				}
			}
		}
	}
}

// hides reports whether Go's selector for the last field of inner yields the last field of outer, and no tag says otherwise.
func hides(outer, inner []Step) bool {
	parent := len(outer) - 1
	if len(inner) <= len(outer) || !slices.Equal(outer[:parent], inner[:parent]) {
		return false // inner is not deeper in the same struct
	}
	if outer[parent] != inner[len(inner)-1] || outer[parent].Tag != "" {
		return false
	}
	return !slices.ContainsFunc(inner[parent:len(inner)-1], func(s Step) bool { return !s.Embedded || s.Tag != "" })
}

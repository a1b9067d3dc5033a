package typegen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const maxDepth = 3

func (g *generator) root() part {
	var p part
	if g.theme == cyclic || g.chance(82) {
		p = g.structure(0, true)
	} else {
		p = g.part(0)
	}
	if p.isInterface() && strings.HasSuffix(p.value, "(nil))") {
		p = g.sliceOf(p) // a bare nil has no type to report
	}
	if g.chance(35) {
		p = g.pointerTo(p)
	}
	if g.chance(3) && !p.isInterface() {
		p = g.zeroed(p)
	}
	return p
}

func (p part) isInterface() bool {
	return p.fixed && p.base == "" && p.typ != "unsafe.Pointer"
}

func (g *generator) part(depth int) part {
	if depth >= maxDepth {
		return g.maybeDefined(g.leaf())
	}
	inner := func(wrap func(part) part) maker {
		return func() part {
			p := g.part(depth + 1)
			if g.chance(7) {
				p = g.zeroed(p)
			}
			return wrap(p)
		}
	}
	structure := func() part { return g.structure(depth, g.chance(80)) }
	choices := []weighted[maker]{
		{48, g.leaf}, {16, structure}, {8, inner(g.pointerTo)}, {8, inner(g.sliceOf)},
		{3, inner(g.arrayOf)}, {8, inner(g.mapOf)}, {7, inner(g.boxed)},
	}
	switch {
	case g.theme == fixedSize && g.chance(93):
		choices = []weighted[maker]{{60, g.leaf}, {20, structure}, {20, inner(g.arrayOf)}}
	case g.theme == plain && g.chance(85):
		choices = []weighted[maker]{{60, g.leaf}, {20, structure}, {15, inner(g.sliceOf)}, {5, inner(g.boxed)}}
	}
	return g.maybeDefined(pick(g, choices)())
}

// zeroed keeps the type and drops the value.
func (g *generator) zeroed(p part) part {
	p.value = "*new(" + p.typ + ")"
	if p.nillable {
		p.value = "(" + p.typ + ")(nil)"
	}
	p.marks = changed(p.marks, func(m *Mark) {
		m.Kind, m.Unset = Untraced, m.Unset || p.nillable && !p.hasCall()
	})
	return p
}

// hasCall reports whether the type itself has a marshaler, which may be asked to write a nil value.
func (p part) hasCall() bool {
	if p.fixed || len(p.marks) == 0 {
		return false
	}
	return p.marks[0].Method != "" && len(p.marks[0].Path) == 0
}

// below returns the marks of a container around a part. The container gets one of its own if nothing in the part is set.
func below(marks []Mark) []Mark {
	for _, m := range marks {
		if !m.Unset {
			return marks
		}
	}
	return append([]Mark{{Kind: Untraced}}, marks...)
}

func (g *generator) pointerTo(p part) part {
	if p.base != "" && slices.ContainsFunc(p.marks, func(m Mark) bool { return m.Method != "" || len(m.Texts) > 1 }) {
		return p // gob and goccy/go-json crash on a marshaler behind two pointers
	}
	value := fmt.Sprintf("new((%s)(%s))", p.typ, p.value)
	if p.isStruct && strings.HasPrefix(p.value, p.typ+"{") {
		value = "&" + p.value
	}
	return part{typ: "*" + p.typ, value: value, marks: below(p.marks), nillable: true, fixed: true, base: cmp.Or(p.base, p.typ)}
}

func (g *generator) sliceOf(p part) part {
	return part{typ: "[]" + p.typ, value: fmt.Sprintf("[]%s{%s}", p.typ, p.value), marks: below(p.marks), nillable: true}
}

func (g *generator) arrayOf(p part) part {
	return part{typ: "[1]" + p.typ, value: fmt.Sprintf("[1]%s{%s}", p.typ, p.value), marks: below(p.marks)}
}

func (g *generator) mapOf(p part) part {
	key := g.key()
	typ := fmt.Sprintf("map[%s]%s", key.typ, p.typ)
	marks := append(below(p.marks), changed(key.marks, func(m *Mark) { m.InKey = true })...)
	return part{typ: typ, value: fmt.Sprintf("%s{%s: %s}", typ, key.value, p.value), marks: marks, nillable: true}
}

func (g *generator) key() part {
	if g.chance(60) {
		return g.str()
	}
	point := func() part {
		name := g.fresh("Key")
		g.declare("type %s struct{ X int }", name)
		p := untraced(name, name+"{X: 1}")
		p.name, p.isStruct = name, true
		return g.withMethods(p, name)
	}
	simple := func() part { return g.maybeDefined(oneOf(g, g.str, g.number, g.number)()) }
	return pick(g, []weighted[maker]{
		{10, simple}, {6, point}, {1, g.time},
		{1, func() part { return untraced("[2]byte", "[2]byte{65, 66}") }},
		{2, func() part { return g.pointerTo(oneOf(g, simple, point)()) }},
		{3, func() part { return g.boxed(oneOf(g, simple, simple, point)()) }},
	})()
}

// boxed puts a part into an interface, and registers its type with gob. Now and then it makes a new type, which stays unregistered.
func (g *generator) boxed(p part) part {
	if p.isInterface() {
		return part{typ: "any", value: "any(" + p.value + ")", marks: below(p.marks), nillable: true, fixed: true}
	}
	if slices.Contains([]string{"any", "error", "net.Conn"}, p.base) || strings.HasPrefix(p.base, "Kinded") {
		return p // gob cannot register a pointer to an interface
	}
	unregistered := !p.fixed && g.chance(12)
	if unregistered {
		p = g.defined(p, "stranger")
	} else {
		g.declare("func init() { gob.Register(*new(%s)) }", cmp.Or(p.base, p.typ))
	}
	typ := "any"
	takesMethods := !p.fixed && strings.HasPrefix(p.typ, "Def")
	if !unregistered && takesMethods && g.chance(50) {
		typ = g.fresh("Kinded")
		g.declare("type %s interface{ %[1]s() }\nfunc (%s) %[1]s() {}", typ, p.typ)
	}
	return part{typ: typ, value: typ + "(" + p.value + ")", marks: below(p.marks), nillable: true, fixed: true}
}

func (g *generator) maybeDefined(p part) part {
	switch {
	case g.chance(3):
		alias := g.fresh("Alias")
		g.declare("type %s = %s", alias, p.typ)
		if p.typ != "unsafe.Pointer" && !p.isInterface() {
			p.typ = alias
		}
		if !p.fixed {
			p.name = alias
		}
	case p.name != "" || p.typ == "big.Int":
	case !slices.Contains([]string{"", "big.Int", "tls.Config"}, p.base) && g.chance(6):
		name := g.fresh("Pointer")
		g.declare("type %s %s", name, p.typ)
		p.typ, p.value = name, name+"("+p.value+")"
	case p.fixed:
	case g.chance(12) || g.theme == marshaling && g.chance(30):
		return g.defined(p, "Def")
	}
	return p
}

// defined declares a new type from a part. One that has a name already is wrapped, so as to keep its methods.
func (g *generator) defined(p part, prefix string) part {
	if p.name != "" || p.isStruct {
		p = g.arrayOf(p)
	}
	name := g.fresh(prefix)
	g.declare("type %s %s", name, p.typ)
	p.typ, p.name, p.value = name, name, name+"("+p.value+")"
	return g.withMethods(p, name)
}

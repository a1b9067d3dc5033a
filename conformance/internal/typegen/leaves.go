package typegen

import (
	"encoding/binary"
	"fmt"
	"strconv"
)

type maker = func() part

func (g *generator) leaf() part {
	switch {
	case g.theme == fixedSize && g.chance(92):
		return g.basic(oneOf(g, "uint8", "int16", "int32", "uint64", "float32", "float64", "int64"))
	case g.theme == plain && g.chance(88):
		return oneOf(g, g.str, g.str, g.str, g.number, g.bytes, g.time)()
	}
	return pick(g, []weighted[maker]{
		{56, g.str}, {9, g.number}, {2, g.bytes}, {3, g.time}, {2, g.empty},
		{9, g.unencodable}, {5, g.state}, {4, g.opaque}, {3, g.bigInt}, {3, g.live},
	})()
}

func (g *generator) str() part {
	text := g.text()
	return part{typ: "string", value: strconv.Quote(text), marks: []Mark{{Kind: Data, Texts: []string{text}}}}
}

func untraced(typ, value string) part {
	return part{typ: typ, value: value, marks: []Mark{{Kind: Untraced}}}
}

func (g *generator) basic(typ string) part { return untraced(typ, typ+"(7)") }

func (g *generator) number() part {
	typ := oneOf(g, "int", "int", "int", "int32", "int64", "uint", "uint8", "float64", "uintptr", "time.Duration", "bool", "bool")
	if typ == "bool" {
		return untraced(typ, "true")
	}
	return g.basic(typ)
}

func (g *generator) bytes() part {
	if g.chance(30) {
		return untraced("[2]byte", "[2]byte{65, 66}")
	}
	p := untraced("[]byte", "[]byte{65, 66}")
	p.nillable = true
	return p
}

const someTime = "time.Unix(1e9, 0).UTC()"

func (g *generator) time() part {
	if g.chance(25) {
		name := g.fresh("Day")
		g.declare("type %s time.Time", name)
		return part{typ: name, name: name, isStruct: true, value: name + "(" + someTime + ")", marks: []Mark{{Kind: State}}}
	}
	p := untraced("time.Time", someTime)
	p.name, p.isStruct = "Time", true
	return p
}

func (g *generator) empty() part {
	if g.chance(30) {
		typ := oneOf(g, "[0]func()", "[0]string")
		return part{typ: typ, value: typ + "{}"}
	}
	return part{typ: "struct{}", value: "struct{}{}", isStruct: true}
}

func (g *generator) unencodable() part {
	state := []Mark{{Kind: State}}
	channel := "chan int"
	if g.index%3 == 0 { // the only kind that some encoders reject
		channel = "chan<- int"
	}
	return pick(g, []weighted[part]{
		{8, part{typ: channel, value: "make(" + channel + ")", nillable: true, marks: []Mark{{Kind: State, Channel: true}}}},
		{8, part{typ: "func()", value: "func() {}", nillable: true, marks: state}},
		{3, untraced("complex128", "complex128(1i)")},
		{1, part{typ: "unsafe.Pointer", value: "unsafe.Pointer(new(int))", nillable: true, fixed: true, marks: []Mark{{Kind: Untraced}}}},
		{2, part{typ: "*tls.Config", base: "tls.Config", value: "&tls.Config{}", nillable: true, fixed: true, marks: []Mark{{Kind: Untraced}}}},
	})
}

func (g *generator) state() part {
	name := oneOf(g, "Mutex", "Mutex", "RWMutex", "Map", "WaitGroup", "Int64")
	typ := "sync." + name
	if name == "Int64" {
		typ = "atomic.Int64"
	}
	return part{typ: typ, name: name, value: typ + "{}", isStruct: true, marks: []Mark{{Kind: State}}}
}

// opaque is a struct that exports nothing, and is given data.
func (g *generator) opaque() part {
	name, text := g.fresh("Opaque"), g.text()
	g.declare("type %s struct{ secret string }", name)
	p := part{
		typ: name, name: name, isStruct: true,
		value: fmt.Sprintf("%s{secret: %q}", name, text),
		marks: []Mark{{Kind: Secret, Texts: []string{text}}},
	}
	return g.withMethods(p, name)
}

// bigInt has its marshalers on the pointer. Its digits and its bytes are both known.
func (g *generator) bigInt() part {
	text := fmt.Sprintf("big%05d", g.serial)
	g.serial++
	number := strconv.FormatUint(binary.BigEndian.Uint64([]byte(text)), 10)
	marks := []Mark{{Kind: Secret, Texts: []string{text, number}}}
	if g.chance(40) {
		return part{typ: "*big.Int", base: "big.Int", value: "big.NewInt(" + number + ")", nillable: true, fixed: true, marks: marks}
	}
	return part{typ: "big.Int", value: "*big.NewInt(" + number + ")", isStruct: true, marks: marks}
}

// live is a net.Conn or an error: an interface that the analyzer judges without knowing its content.
func (g *generator) live() part {
	if g.chance(30) {
		return part{typ: "net.Conn", value: "trace.Conn()", nillable: true, fixed: true, marks: []Mark{{Kind: State}}}
	}
	text := g.text()
	return part{
		typ: "error", value: fmt.Sprintf("errors.New(%q)", text), nillable: true, fixed: true,
		marks: []Mark{{Kind: Secret, Texts: []string{text}}},
	}
}

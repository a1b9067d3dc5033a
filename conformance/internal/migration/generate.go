// Package migration generates types on which encoding/json and encoding/json/v2 may differ, and compares the two on them.
//
// It knows nothing of what the analyzer says.
package migration

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Prelude declares what the generated types are made of. No marshaler writes anything empty, which would be a matter of data.
const Prelude = `
var (
	_ json.Number
	_ sync.Mutex
	_ time.Time
)

type (
	Level   int
	Digit   byte
	Hash    [2]byte
	Timeout time.Duration
	Opaque  struct{ n int }
	Whole   struct{ N int }
	Partly  struct{ N int ` + "`json:\"n\"`" + ` }
	Code    int
	Word    string
	Count   int
)

func (Whole) MarshalJSON() ([]byte, error)     { return []byte("[1]"), nil }
func (w *Whole) UnmarshalJSON([]byte) error    { w.N = 1; return nil }
func (*Partly) MarshalJSON() ([]byte, error)   { return []byte("[2]"), nil }
func (p *Partly) UnmarshalJSON([]byte) error   { p.N = 2; return nil }
func (Code) MarshalText() ([]byte, error)      { return []byte("code"), nil }
func (c *Code) UnmarshalText([]byte) error     { *c = 3; return nil }
func (w Word) MarshalText() ([]byte, error)    { return []byte("word " + w), nil }
func (*Count) MarshalText() ([]byte, error)    { return []byte("4"), nil }
`

// A Case is a type with a name, and the declarations that it needs.
type Case struct{ Type, Decls string }

type generator struct {
	*rand.Rand
	prefix string
	names  int
	decls  strings.Builder
}

// Generate returns one case of a seed. Half of them are given to the encoder through a pointer.
func Generate(seed uint64, index int) Case {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, uint64(index))), prefix: fmt.Sprint("T", index, "_")}
	root := g.pick("", "*") + g.structure(2)
	return Case{root, g.decls.String()}
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) structure(depth int) string {
	var fields []string
	for range 1 + g.IntN(5)/3 {
		fields = append(fields, g.field(depth))
	}
	switch g.IntN(40) {
	case 0:
		fields = append(fields, "sync.Mutex")
	case 1:
		fields = append(fields, "mu sync.Mutex")
	case 2:
		fields = append(fields, "hidden int `json:\"hidden\"`")
	case 3:
		fields = append(fields, "Skipped time.Duration `json:\"-\"`")
	case 4:
		fields = append(fields, "Level `json:\"level\"`")
	case 5, 6, 7, 8:
		fields = append(fields, g.pick("", "*")+g.structure(depth-1))
	}
	name := g.name(g.prefix)
	fmt.Fprintf(&g.decls, "type %s struct{ %s }\n", name, strings.Join(fields, "; "))
	return name
}

func (g *generator) field(depth int) string {
	t, name := g.typ(depth), g.name("n")
	// The case of a name shows only in a field that input can fill.
	if mayHoldNothing := strings.ContainsAny(t, "0{OT") || strings.Contains(t, "error"); !mayHoldNothing && g.IntN(5) == 0 {
		name = ""
	}
	options := g.pick("", "", "", "", ",omitempty", ",omitempty", ",omitempty", ",omitzero", ",omitempty,omitzero")
	// No sample has a member for an error or for what takes no room, and Partly's tag counts only once its marshaler is put out of play.
	if g.IntN(25) == 0 && !strings.ContainsAny(t, "0{P") && !strings.Contains(t, "error") {
		options += g.pick(",string", ",string", ",string", ",omitEmpty", ",unknown")
	}
	return fmt.Sprintf("%s %s `json:%q`", g.name("F"), t, name+options)
}

func (g *generator) typ(depth int) string {
	if depth <= 0 || g.IntN(2) == 0 {
		return g.leaf()
	}
	switch g.IntN(9) {
	case 0, 1:
		return "*" + g.typ(depth-1)
	case 2:
		return "[]" + g.typ(depth-1)
	case 3:
		return "[2]" + g.typ(depth-1)
	case 4:
		return "map[" + g.pick("string", "string", "string", "int", "Code", "Word", "Count", "time.Duration") + "]" + g.typ(depth-1)
	case 5:
		name, elem := g.name(g.prefix), g.typ(depth-1)
		fmt.Fprintf(&g.decls, "type %s []%s\n", name, elem)
		return name
	}
	return g.structure(depth - 1)
}

func (g *generator) leaf() string {
	if g.IntN(2) == 0 {
		return g.pick("string", "string", "int", "bool", "float64", "uint8", "Level", "time.Time")
	}
	return g.pick("time.Duration", "Timeout", "[]byte", "[]Digit", "[2]byte", "[2]Digit", "Hash", "[0]int", "struct{}", "Opaque",
		"Whole", "Partly", "Code", "any", "error", "json.Number")
}

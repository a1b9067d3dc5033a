// Package typegen generates Go types and values from a seed, as source text.
//
// It plants marks in each value, so that an encoder's output shows which parts arrived.
// It knows no encoder's rules, and nothing of the analyzer.
package typegen

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
)

// A Case is one value with the declarations that it needs.
type Case struct {
	Decls string // types, methods and gob registrations
	Value string // an expression that shows the whole value
	Marks []Mark
}

// A Mark is something in a value that an encoder could lose.
type Mark struct {
	Kind MarkKind
	// Path holds the struct fields on the way to it.
	Path []Step
	// Texts holds its forms in an output. Any one of them shows that it arrived.
	Texts []string
	// Method is the marshaler that writes the text of a Call.
	Method string
	// Within holds the texts of the marshalers of all the types around it.
	Within []string
	// Unset says that it lies below a nil pointer, slice, map or interface.
	Unset bool
	// InKey says that it is part of a map's key.
	InKey bool
	// Channel says that it is an empty channel.
	Channel bool
	// Contested says that a field on the way shares its name with one that may be meant to win,
	// and Overridden that the winner is plainly a shallower one.
	Contested, Overridden bool
}

// A MarkKind says what the absence of a mark means.
type MarkKind uint8

// The kinds of mark.
const (
	Data     MarkKind = iota // the content of a string
	Secret                   // data that only a marshaler could bring out
	Call                     // the output of a marshaler
	State                    // a lock, func or the like, which no output holds
	Untraced                 // a part that may have arrived or not: a number, a zero value
)

// A Step is a struct field.
type Step struct {
	Name     string
	Tag      reflect.StructTag
	Embedded bool
}

// Options says what the generated code may use.
type Options struct {
	// JSONv2 says that encoding/json/jsontext can be imported.
	JSONv2 bool
}

// Generate returns the case of that index. It depends on nothing but its arguments,
// and no two indexes declare the same name.
func Generate(seed uint64, index int, options Options) Case {
	g := &generator{rand: rand.New(rand.NewPCG(seed, uint64(index))), index: index, options: options}
	g.theme = pick(g, []weighted[theme]{{46, mixed}, {14, embedding}, {12, marshaling}, {8, cyclic}, {10, fixedSize}, {10, plain}})
	root := g.root()
	contest(root.marks)
	return Case{Decls: g.decls.String(), Value: root.value, Marks: root.marks}
}

// A theme tilts a case toward one kind of trouble, or keeps it within what a strict encoder takes.
type theme uint8

const (
	mixed theme = iota
	embedding
	marshaling
	cyclic // without marshalers, whose marks cannot tell two values of a type apart
	fixedSize
	plain
)

type generator struct {
	rand    *rand.Rand
	index   int
	options Options
	theme   theme
	decls   strings.Builder
	serial  int
	// hasFixedKey says that a tag has given a field the key "-" or 1. A second one would clash with it.
	hasFixedKey bool
}

// A part is a type with one value of it.
type part struct {
	typ, value string
	marks      []Mark
	// name is the field's name if the type is embedded, or empty if it cannot be.
	name     string
	isStruct bool
	nillable bool
	// fixed says that no type can be defined from it with methods: a pointer or interface.
	fixed bool
	// base is the type after all pointers, which is the one that gob registers.
	base string
}

func (g *generator) chance(percent int) bool { return g.rand.IntN(100) < percent }

// fresh returns an identifier that is unique in the batch.
func (g *generator) fresh(prefix string) string {
	g.serial++
	return fmt.Sprintf("%s%d_%d", prefix, g.index, g.serial)
}

// text returns a mark's text, which is part of no other.
func (g *generator) text() string {
	g.serial++
	return fmt.Sprintf("q%dz", g.serial)
}

func (g *generator) declare(format string, args ...any) {
	fmt.Fprintf(&g.decls, format+"\n", args...)
}

type weighted[T any] struct {
	weight int
	choice T
}

func pick[T any](g *generator, choices []weighted[T]) T {
	total := 0
	for _, c := range choices {
		total += c.weight
	}
	at := g.rand.IntN(total)
	for _, c := range choices[:len(choices)-1] {
		if at < c.weight {
			return c.choice
		}
		at -= c.weight
	}
	return choices[len(choices)-1].choice
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.rand.IntN(len(choices))] }

// changed returns a copy of the marks with a change to each.
func changed(marks []Mark, change func(*Mark)) []Mark {
	result := make([]Mark, len(marks))
	for i, m := range marks {
		change(&m)
		result[i] = m
	}
	return result
}

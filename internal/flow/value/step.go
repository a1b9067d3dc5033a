package value

import (
	"cmp"
	"go/types"
	"strconv"
	"strings"
)

// A Step leads from a value to one of its parts.
type Step struct {
	Kind StepKind
	N    int
	Text string
}

// A StepKind is a kind of part.
type StepKind uint8

// The steps. A map, slice or channel is a reference like a pointer: its elements lie behind a Deref.
const (
	Deref    StepKind = iota
	Field             // field number N
	Index             // element number N
	Entry             // the entry of the constant key Text
	EntryAt           // the entry whose key is parameter N, or what Text makes of it
	Elem              // any element; N tells one loop's element from another's
	Tail              // any element from number N on
	Key               // the key or index of the Elem with the same N
	Assert            // an interface's content, if its type has the key Text
	Returned          // result number N of a func, or of an interface's method Text
	Viewed            // the value itself, if it has the methods Text
	Opaque            // what code that is not followed makes of the value; N tells the calls apart
	Mirrored          // the value that a reflect.Value or reflect.Type stands for; N is 1 if it stands for its pointee
	KindOf            // the same for a reflect.Kind
)

// The steps that need no number.
var (
	Pointee = Step{Kind: Deref}
	AnyElem = Step{Kind: Elem}
	// PickedElem is one entry of a map, whose key is not known.
	PickedElem = Step{Kind: Elem, Text: "picked"}
	// SomeEntry is one entry of a map that a decoder has filled. Code that picks an entry by its key knows better what is there.
	SomeEntry = Step{Kind: Entry}
	// Last is the element s[len(s)-1]. It is only read: no value lists a part under it.
	Last = Step{Kind: Index, N: -1}
)

func (s Step) compare(t Step) int {
	return cmp.Or(cmp.Compare(s.Kind, t.Kind), cmp.Compare(s.N, t.N), cmp.Compare(s.Text, t.Text))
}

// IsElement reports whether the step leads to an element of a container.
func (s Step) IsElement() bool { return s.Kind >= Index && s.Kind <= Tail }

// Key returns the constant that selects an element, spelled as in a Test.
func (s Step) Key() (string, bool) {
	if s.Kind == Index && s.N > 0 {
		return strconv.Itoa(s.N), true
	}
	return s.Text, s.Kind == Entry || s.Kind == Index && s != Last
}

// Type returns the type of that part of a t, or nil if that cannot be told.
func (s Step) Type(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		if s.Kind == Deref {
			return u.Elem()
		}
	case *types.Struct:
		if s.Kind == Field && s.N < u.NumFields() {
			return u.Field(s.N).Type()
		}
	case interface{ Elem() types.Type }:
		switch m, isMap := u.(*types.Map); {
		case s.Kind == Deref:
			return t
		case s.IsElement():
			return u.Elem()
		case s.Kind == Key && isMap:
			return m.Key()
		}
	}
	return nil
}

// FieldOf returns the field of t that the step selects, or nil.
func (s Step) FieldOf(t types.Type) *types.Var {
	if t == nil || s.Kind != Field {
		return nil
	}
	if u, ok := t.Underlying().(*types.Struct); ok && s.N < u.NumFields() {
		return u.Field(s.N)
	}
	return nil
}

// String spells the step as it stands in a dump.
func (s Step) String() string {
	n := strconv.Itoa(s.N)
	switch s.Kind {
	case Deref:
		return "*"
	case Field:
		return ".field" + n
	case Index:
		return "[" + n + "]"
	case Entry:
		return "[" + s.Text + "]"
	case EntryAt:
		return "[" + strings.TrimSpace("param"+n+" "+s.Text) + "]"
	case Elem:
		return "[" + cmp.Or(s.Text, "each") + n + "]"
	case Tail:
		return "[" + n + ":]"
	case Key:
		return "{key" + n + "}"
	case Assert:
		return ".(" + s.Text + ")"
	case Returned:
		return "." + s.Text + "()" + n
	case Viewed:
		return ".(has " + s.Text + ")"
	}
	return [...]string{Opaque: ".opaque", Mirrored: ".mirrored", KindOf: ".kind"}[s.Kind] + n
}

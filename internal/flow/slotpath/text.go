package slotpath

import (
	"cmp"
	"strconv"
	"strings"
)

// String spells the path for a person to read, with full import paths. Nothing parses it.
func (p Path) String() string {
	var text strings.Builder
	p.Spell(&text)
	return text.String()
}

// Spell adds the path's String to a text.
func (p Path) Spell(text *strings.Builder) {
	if p.IsZero() {
		return
	}
	p.Before().Spell(text)
	switch {
	case p.Before().IsZero():
	case p.Is(Field):
		text.WriteString(" > ")
	default:
		text.WriteString(" for ")
	}
	for _, word := range p.Last().words() {
		text.WriteString(word)
	}
}

func (s Step) words() [4]string {
	switch s.Kind {
	case ContextKey:
		return [4]string{"context key ", s.Name}
	case Parameter:
		return [4]string{"parameter ", strconv.Itoa(s.N), " of ", s.Name}
	case Errors:
		return [4]string{"error ", s.Type}
	case Details:
		return [4]string{"error's method ", s.Name}
	case Interface:
		return [4]string{"implementation ", s.Type}
	case Allocated:
		return [4]string{"new ", s.Type, " in ", s.Name}
	case Constructed:
		return [4]string{"new ", s.Type, " in constructor ", s.Name}
	case Keyed:
		return [4]string{"the key ", s.Name}
	case KeyedBy:
		return [4]string{"the key in parameter ", strconv.Itoa(s.N)}
	case Field:
		return [4]string{s.Type, ".", s.Name}
	}
	return [4]string{s.Name}
}

// Compare orders paths, so that what is done for each does not depend on a map's order.
func Compare(a, b Path) int {
	if a == b {
		return 0
	}
	x, y := a.Last(), b.Last()
	if order := cmp.Or(cmp.Compare(x.Type, y.Type), cmp.Compare(x.Name, y.Name), cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.N, y.N)); order != 0 {
		return order
	}
	return Compare(a.Before(), b.Before())
}

// MarshalText writes each step as four numbers, each ended by a comma, and then its type and its name. The last two numbers are their lengths.
// Each importer reads thousands of paths, and a list in JSON would be scanned twice and decoded by reflection.
func (p Path) MarshalText() (text []byte, _ error) {
	for _, s := range p.Steps() {
		for _, n := range []int{int(s.Kind), s.N, len(s.Type), len(s.Name)} {
			text = append(strconv.AppendInt(text, int64(n), 10), ',')
		}
		text = append(append(text, s.Type...), s.Name...)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Path) UnmarshalText(text []byte) error {
	*p = Path{}
	for rest := string(text); rest != ""; {
		var numbers [4]int
		for i := range numbers {
			var digits string
			digits, rest, _ = strings.Cut(rest, ",")
			n, err := strconv.Atoi(digits)
			if err != nil {
				return err
			}
			numbers[i] = n
		}
		typeEnd, nameEnd := numbers[2], numbers[2]+numbers[3]
		*p = p.Then(Step{Kind: Kind(numbers[0]), N: numbers[1], Type: rest[:typeEnd], Name: rest[typeEnd:nameEnd]})
		rest = rest[nameEnd:]
	}
	return nil
}

package slotpath

import (
	"cmp"
	"strconv"
	"strings"
)

// String spells the path for a person to read. Nothing parses it.
func (p Path) String() string {
	if p.IsZero() {
		return ""
	}
	if p.Before().IsZero() {
		return p.Last().String()
	}
	if p.Is(Field) {
		return p.Before().String() + " > " + p.Last().String()
	}
	return p.Before().String() + " for " + p.Last().String()
}

// String spells the step with full import paths.
func (s Step) String() string {
	switch s.Kind {
	case ContextKey:
		return "context key " + s.Name
	case Parameter:
		return "parameter " + strconv.Itoa(s.N) + " of " + s.Name
	case Errors:
		return "error " + s.Type
	case Details:
		return "error's method " + s.Name
	case Interface:
		return "implementation " + s.Type
	case Allocated:
		return "new " + s.Type + " in " + s.Name
	case Constructed:
		return "new " + s.Type + " in constructor " + s.Name
	case Keyed:
		return "the key " + s.Name
	case KeyedBy:
		return "the key in parameter " + strconv.Itoa(s.N)
	case Field:
		return s.Type + "." + s.Name
	}
	return s.Name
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

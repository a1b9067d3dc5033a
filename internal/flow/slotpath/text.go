package slotpath

import (
	"cmp"
	"encoding/json"
	"strconv"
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

// MarshalJSON writes the steps as a list.
func (p Path) MarshalJSON() ([]byte, error) { return json.Marshal(p.Steps()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Path) UnmarshalJSON(text []byte) error {
	var steps []Step
	err := json.Unmarshal(text, &steps)
	*p = Path{}
	for _, step := range steps {
		*p = p.Then(step)
	}
	return err
}

package slotpath

import (
	"cmp"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/wire"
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

// Write writes a path into a fact.
func Write(w *wire.Writer, p Path) {
	wire.WriteList(w, p.Steps(), func(w *wire.Writer, s Step) {
		w.Number(int(s.Kind))
		w.Text(s.Type)
		w.Text(s.Name)
		w.Number(s.N)
	})
}

// Read reads what Write wrote.
func Read(r *wire.Reader) (p Path) {
	for range r.Number() {
		p = p.Then(Step{Kind: Kind(r.Number()), Type: r.Text(), Name: r.Text(), N: r.Number()})
	}
	return p
}

// MarshalText is Write for a path that stands in JSON.
func (p Path) MarshalText() ([]byte, error) {
	var w wire.Writer
	Write(&w, p)
	return hex.AppendEncode(nil, []byte(w.String())), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Path) UnmarshalText(text []byte) error {
	data, err := hex.AppendDecode(nil, text)
	if err == nil {
		*p = Read(new(wire.Reader(data)))
	}
	return err
}

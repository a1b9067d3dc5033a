package unmarshalers

import (
	"encoding/json"
	"errors"
	"strings"
)

type ByValue struct{ Name string }

func (v ByValue) UnmarshalJSON(data []byte) error { // want `value receiver`
	type plain ByValue
	return json.Unmarshal(data, (*plain)(&v))
}

type Tags []string

func (t Tags) Scan(src any) error { // want `value receiver`
	t = append(t, strings.Split(src.(string), ",")...)
	return nil
}

type Copied struct{ N int }

func (c *Copied) UnmarshalJSON(data []byte) error { // want `decodes into twin`
	type plain Copied
	twin := plain(*c)
	return json.Unmarshal(data, &twin)
}

type Afresh struct{ Text string }

func (a *Afresh) UnmarshalText(text []byte) error { // want `points its receiver a at another value`
	a = new(Afresh)
	a.Text = string(text)
	return nil
}

type Setter struct{ n int }

func (s *Setter) set(n int) { s.n = n }

func (s Setter) UnmarshalBinary(data []byte) error { // want `value receiver`
	s.set(len(data))
	return nil
}

type ViaSetter struct{ Setter }

func (v *ViaSetter) UnmarshalText(text []byte) error {
	v.set(len(text))
	return nil
}

type Handle struct{ into *int }

func (h Handle) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, h.into) }

type Window []byte

func (w Window) UnmarshalText(text []byte) error {
	copy(w, text)
	return nil
}

type Skipped struct{ N int }

func (*Skipped) UnmarshalJSON([]byte) error { return nil }

type Refused struct{ N int }

func (Refused) UnmarshalText([]byte) error { return errors.New("not supported") }

type Checked struct{}

func (Checked) UnmarshalJSON(data []byte) error {
	var version string
	return json.Unmarshal(data, &version)
}

func boxed(data []byte, into any) error { return json.Unmarshal(data, &into) }

func read(text string, into any) error { return boxed([]byte(text), into) }

func Load() (a, b Copied) {
	read("{}", a) // want `read loses Copied .* holds no pointer`
	read("{}", &b)
	return a, b
}

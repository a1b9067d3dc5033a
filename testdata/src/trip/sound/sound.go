// Package sound has trips that work, though they look like ones that do not.
package sound

import (
	"encoding/json"
	"errors"
	"maps"
	"strconv"
)

type Name struct{ Text string }

func (n Name) MarshalJSON() ([]byte, error)     { return strconv.AppendQuoteToASCII(nil, n.Text), nil }
func (n *Name) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &n.Text) }

type Origin struct{ X int }

func (Origin) AppendAll() []byte              { return []byte(`{"X":0}`) }
func (o Origin) MarshalJSON() ([]byte, error) { return o.AppendAll(), nil }

type Seconds int64

func (s Seconds) MarshalJSON() ([]byte, error) { return json.Marshal(float64(s)) }

type Version string

func (*Version) UnmarshalJSON(data []byte) error {
	var given string
	if err := json.Unmarshal(data, &given); err != nil {
		return err
	}
	if given != "2.0" {
		return errors.New("unknown version")
	}
	return nil
}

type Shape interface{ Area() int }

type Square struct{ Side int }

func (s *Square) Area() int { return s.Side * s.Side }

type Drawing struct {
	Name   Name
	Origin Origin
	Age    Seconds
	Shape  Shape
}

func Save(side int) ([]byte, error) { return json.Marshal(Drawing{Shape: &Square{side}}) }

func blank() *Drawing { return &Drawing{Shape: &Square{}} }

func Load(data []byte) error { return json.Unmarshal(data, blank()) }

func LoadShape(data []byte, into Shape) error { return json.Unmarshal(data, &Drawing{Shape: into}) }

type Options struct {
	Colour bool `json:"colour,omitempty"`
}

func (o *Options) reset() { *o = Options{} }

type Afresh struct {
	Colour bool `json:"colour,omitempty"`
}

func (a *Afresh) UnmarshalJSON(data []byte) error {
	type plain Afresh
	var read plain
	err := json.Unmarshal(data, &read)
	*a = Afresh(read)
	return err
}

func Reload() (*Options, Afresh) {
	options, afresh := &Options{Colour: true}, Afresh{Colour: true}
	options.reset()
	data, _ := json.Marshal(Options{})
	json.Unmarshal(data, options)
	data, _ = json.Marshal(Afresh{})
	json.Unmarshal(data, &afresh)
	return options, afresh
}

func asInt(v any) (int, bool)       { n, ok := v.(int); return n, ok }
func asFloat(v any) (float64, bool) { f, ok := v.(float64); return f, ok }

func Count(data []byte) int {
	var fields map[string]any
	json.Unmarshal(data, &fields)
	if n, ok := asInt(fields["count"]); ok {
		return n
	}
	f, _ := asFloat(fields["count"])
	return int(f)
}

func Overridden(data []byte, overrides map[string]any) int {
	var fields map[string]any
	json.Unmarshal(data, &fields)
	maps.Copy(fields, overrides)
	return fields["count"].(int)
}

type Release struct {
	Name  string
	build int
}

// A switch reads the unexported field.
func Announce(r Release) ([]byte, error) {
	r.build = len(r.Name)
	switch r {
	case Release{"first", 5}:
		return nil, nil
	}
	return json.Marshal(r)
}

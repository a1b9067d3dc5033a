package inspect_test

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/serialvet/serialvet/inspect"
)

type marshalFunc = func(any) ([]byte, error)

var nan = math.NaN()

func marshalGob(v any) ([]byte, error) {
	var buffer bytes.Buffer
	err := gob.NewEncoder(&buffer).Encode(v)
	return buffer.Bytes(), err
}

func marshalBinary(v any) ([]byte, error) {
	var buffer bytes.Buffer
	err := binary.Write(&buffer, binary.BigEndian, v)
	return buffer.Bytes(), err
}

type (
	Box struct{ Any any }
	Job struct {
		Name    string
		Done    chan int
		Score   float64
		Run     func()
		Skipped chan int `json:"-"`
		private chan int
	}
	Point  struct{ X, Y float64 }
	Locked struct {
		Name string
		Mu   sync.Mutex
	}
	LockedList struct {
		Next *LockedList
		Mu   sync.Mutex
	}
	Guarded struct {
		sync.Mutex
		Name  string
		Score float64
	}
	Stranger struct{ Mu sync.Mutex }
	Hooks    struct{ Run func() }

	base struct {
		Score float64
		Extra any
	}
	Embeds struct {
		base
		*Point
	}
	live struct {
		Done chan int
		Stop func()
	}
	Overrides struct {
		live
		Done string
	}

	// Amount encodes itself, and fails for a cause of its own.
	Amount struct {
		Cents int
		Rate  float64
	}
	// Masked encodes itself without its fields.
	Masked struct {
		Done  chan int
		Score float64
	}
	// PassesOn encodes itself by its fields.
	PassesOn struct{ Score float64 }
	// ByPointer encodes itself only where it has an address.
	ByPointer struct{ Done chan int }
	Panics    struct{ N int }
	// Level has no valid zero value.
	Level int
	// Printed has a method that no encoder calls.
	Printed struct{ Values map[string]any }
	Samples []float64
	Scores  map[Level]float64

	Raw struct{ Text json.RawMessage }
	// Wrapped hands its field to the XML encoder, in an element of its own.
	Wrapped struct{ Any any }

	Page[T any] struct{ Items []T }
)

func (a Amount) MarshalJSON() ([]byte, error) {
	if a.Cents < 0 {
		return nil, errors.New("negative")
	}
	return json.Marshal(a.Cents)
}

func (Masked) MarshalJSON() ([]byte, error)     { return []byte("0"), nil }
func (p PassesOn) MarshalJSON() ([]byte, error) { return json.Marshal(p.Score) }
func (*ByPointer) MarshalJSON() ([]byte, error) { return []byte("0"), nil }
func (Printed) String() string                  { return "printed" }
func (s Samples) Len() int                      { return len(s) }

func (w Wrapped) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct{ Inner Box }{Box(w)}, start)
}

func (p Panics) MarshalJSON() ([]byte, error) { return json.Marshal([]int{0}[p.N]) }

func (l Level) MarshalText() ([]byte, error) {
	if l != 1 && l != 2 {
		return nil, errors.New("no such level")
	}
	return []byte(fmt.Sprint(int(l))), nil
}

func init() {
	gob.Register(&Locked{})
	gob.Register(Box{})
}

// A partsCase gives the start of each line that is expected for a value.
type partsCase struct {
	name    string
	marshal marshalFunc
	value   any
	want    []string
}

func TestParts(t *testing.T) {
	type Settings struct {
		Name   string
		Labels map[string]string
		Hidden map[string]string `xml:"-"`
		Note   string            `xml:",comment"`
	}
	type Leveled struct {
		Level Level
		Score float64
	}
	type Both struct {
		Value   ByPointer
		List    []ByPointer
		ByName  map[string]ByPointer
		Pointer *ByPointer
	}
	type Header struct {
		Size  uint32
		Count int
		Inner struct{ Name string }
	}
	type Twice struct {
		A string `xml:"x"`
		B string `xml:"x>y"`
	}
	type Tagged struct {
		Attr Settings `xml:",attr"`
		Job  Job      `xml:"-" json:",omitzero"`
	}
	both := Both{List: []ByPointer{{}}, ByName: map[string]ByPointer{"a": {}}, Pointer: &ByPointer{}}
	shared := &Point{X: nan}

	for _, c := range []partsCase{
		{"a value that encodes", json.Marshal, Point{1, 2}, nil},
		{"nil", json.Marshal, nil, nil},
		{"nil that is refused", marshalGob, nil, []string{"nil (nil): gob: "}},
		{"the root", json.Marshal, nan, []string{"float64 (float64): json: unsupported value: NaN"}},
		{"types and values", json.Marshal, &Job{Score: nan, private: make(chan int)},
			[]string{"Job.Done (chan int): json: unsupported type: chan int", "Job.Score (float64): ", "Job.Run (func()): "}},
		{"a zero value that is left out", json.Marshal, Tagged{Job: Job{Name: "set"}}, []string{"Tagged.Job.Done ", "Tagged.Job.Run "}},
		{"elements", json.Marshal, [][2]float64{{1, nan}, {}, {nan, 1}}, []string{"[][2]float64[0][1] ", "[][2]float64[2][0] "}},
		{"an array of channels", json.Marshal, Box{[2]chan int{}}, []string{"Box.Any.([2]chan int)[0] ", "Box.Any.([2]chan int)[1] "}},
		{"interfaces", json.Marshal, Box{[]any{1, &Point{Y: nan}, func() {}, Level(3)}},
			[]string{"Box.Any.([]any)[1].(Point).Y (float64)", "Box.Any.([]any)[2] (func())", "Box.Any.([]any)[3].(Level) (Level)"}},
		{"a part that is shared", json.Marshal, []*Point{shared, nil, shared}, []string{"[]*Point[0].X ", "[]*Point[2].X "}},
		{"a generic type", json.Marshal, Page[Point]{[]Point{{X: nan}}}, []string{"Page[Point].Items[0].X "}},
		{"an anonymous struct", json.Marshal, struct{ T time.Time }{time.Unix(1<<40, 0)}, []string{"struct{…}.T (time.Time): "}},

		{"embedded structs", json.Marshal, Embeds{base{nan, nan}, &Point{X: nan}}, []string{"Embeds.base.Score ", "Embeds.base.Extra ", "Embeds.Point.X "}},
		{"an overridden field", json.Marshal, Overrides{}, []string{"Overrides.live.Stop "}},
		{"an embedded lock", json.Marshal, &Guarded{Score: nan}, []string{"Guarded.Score "}},

		{"a marshaler that fails", json.Marshal, []Amount{{1, nan}, {-1, nan}}, []string{"[]Amount[1] (Amount): "}},
		{"a marshaler that hides", json.Marshal, []any{Masked{Score: nan}, nan}, []string{"[]any[1] "}},
		{"a marshaler that passes on", json.Marshal, Box{PassesOn{nan}}, []string{"Box.Any.(PassesOn) (PassesOn): "}},
		{"a marshaler that panics", json.Marshal, []Panics{{0}, {1}}, []string{"[]Panics[1] (Panics): panic: runtime error"}},
		{"a marshaler that fails on zero", json.Marshal, []Leveled{{1, nan}, {2, 0}, {0, 0}}, []string{"[]Leveled[0].Score ", "[]Leveled[2].Level "}},
		{"a pointer's marshaler, by value", json.Marshal, both, []string{"Both.Value.Done ", `Both.ByName["a"].Done `}},
		{"a pointer's marshaler, by pointer", json.Marshal, &both, []string{`Both.ByName["a"].Done `}},
		{"other methods", json.Marshal, Printed{map[string]any{"s": Samples{1, nan}}}, []string{`Printed.Values["s"].(Samples)[1] `}},
		{"raw JSON", json.Marshal, Page[Raw]{[]Raw{{[]byte("1")}, {[]byte("{")}}}, []string{"Page[Raw].Items[1].Text ("}},

		{"keys in order", json.Marshal, map[int]float64{10: nan, 9: nan, 1: 0}, []string{"map[int]float64[9] ", "map[int]float64[10] "}},
		{"a key's type", json.Marshal, Box{map[Point]int{{1, 2}: 1, {3, 4}: 1}}, []string{"Box.Any (map[Point]int): "}},
		{"one key", json.Marshal, Scores{1: 0, 2: nan, 7: nan},
			[]string{"Scores[2] ", "Scores{key} (Level): ", "Scores[…] "}},
		{"a time as key", json.Marshal, map[time.Time]float64{time.Unix(0, 0).UTC(): nan}, []string{`map[time.Time]float64["1970-01-01T00:00:00Z"] `}},

		{"gob: a lock", marshalGob, &Locked{}, []string{"Locked.Mu (sync.Mutex): gob: type sync.Mutex has no exported fields"}},
		{"gob: an embedded lock", marshalGob, &Guarded{}, []string{"Guarded.Mutex (sync.Mutex): "}},
		{"gob: a lock in a list", marshalGob, []*Locked{{}, {}}, []string{"[]*Locked[0].Mu ", "[]*Locked[1].Mu "}},
		{"gob: a lock in a recursive type", marshalGob, &LockedList{}, []string{"LockedList.Mu "}},
		{"gob: a lock in an interface", marshalGob, Box{&Locked{}}, []string{"Box.Any.(Locked).Mu "}},
		{"gob: not registered", marshalGob, []Box{{Box{Point{}}}, {map[string]any{"a": 1}}, {&Stranger{}}}, []string{
			"[]Box[0].Any.(Box).Any.(Point) (Point): gob: type not registered", "[]Box[1].Any (map[string]any): gob: type not registered",
			"[]Box[2].Any.(Stranger) (*Stranger): gob: type not registered"}},
		{"gob: random order", marshalGob, Printed{map[string]any{"a": Point{}, "b": Amount{}, "c": 1}},
			[]string{`Printed.Values["a"].(Point) `, `Printed.Values["b"].(Amount) `}},
		{"gob: a nil element", marshalGob, []*Point{{}, nil}, []string{"[]*Point[1] (*Point): "}},
		{"gob: nothing to send", marshalGob, Hooks{func() {}}, []string{"Hooks (Hooks): gob: type inspect_test.Hooks has no exported fields"}},
		{"gob: a channel is dropped", marshalGob, Job{Done: make(chan int), Score: nan}, nil},

		{"xml", xml.Marshal, Settings{Labels: map[string]string{"a": ""}, Hidden: map[string]string{"a": ""}, Note: "a--b"},
			[]string{"Settings.Labels (map[string]string): xml: unsupported type: map[string]string", "Settings.Note "}},
		{"xml: a marshaler that passes on", xml.Marshal, Box{Wrapped{func() {}}}, []string{"Box.Any.(Wrapped) (Wrapped): "}},
		{"xml: other methods", xml.Marshal, Box{Printed{map[string]any{}}}, []string{"Box.Any.(Printed).Values "}},
		{"xml: fields that clash", xml.Marshal, Box{Twice{}}, []string{"Box.Any.(Twice) (Twice): "}},
		{"xml: a struct as attribute", xml.Marshal, Tagged{}, []string{"Tagged.Attr ("}},
		{"binary", marshalBinary, Header{}, []string{"Header.Count (int)", "Header.Inner.Name (string)"}},
	} {
		t.Run(c.name, c.run)
	}
}

func (c partsCase) run(t *testing.T) {
	result := inspect.Find(c.value, c.marshal)
	var lines []string
	for _, part := range result.Parts {
		lines = append(lines, part.String())
	}
	if result.Incomplete || !slices.EqualFunc(lines, c.want, strings.HasPrefix) {
		t.Errorf("got (incomplete: %v)\n%s\nwant\n%s", result.Incomplete, strings.Join(lines, "\n"), strings.Join(c.want, "\n"))
	}
}

func TestUnusualEncoders(t *testing.T) {
	onlyBoxes := func(v any) ([]byte, error) { return json.Marshal(v.(Box)) }
	small := func(v any) ([]byte, error) {
		data, err := json.Marshal(v)
		if len(data) > 100 {
			return nil, errors.New("too large")
		}
		return data, err
	}
	for _, c := range []partsCase{
		{"takes one type", onlyBoxes, Box{[]Point{{}, {X: nan}}}, []string{"Box.Any.([]Point)[1].X "}},
		{"limits the size", small, Box{make([]int, 500)}, []string{"Box.Any ([]int): too large"}},
		{"always fails", func(any) ([]byte, error) { return nil, errors.New("closed") }, Box{Point{1, 2}}, []string{"Box (Box): closed"}},
		{"always panics", func(any) ([]byte, error) { panic("two\nlines") }, Point{1, 2}, []string{`Point (Point): panic: two\nlines`}},
	} {
		t.Run(c.name, c.run)
	}
}

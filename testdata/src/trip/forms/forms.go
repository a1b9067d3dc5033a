package forms

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

func trip[T any](v T) (back T, err error) {
	data, _ := json.Marshal(&v)
	return back, json.Unmarshal(data, &back)
}

func gobTrip(v, into any) error {
	var b bytes.Buffer
	gob.NewEncoder(&b).Encode(v)
	return gob.NewDecoder(&b).Decode(into)
}

type Level int

func (l Level) MarshalJSON() ([]byte, error) { return []byte(strconv.Quote(fmt.Sprint(int(l)))), nil }

type Cents int

func (c Cents) MarshalJSON() ([]byte, error) {
	data, err := json.Marshal(float64(c) / 100)
	return data, err
}

type Stamp struct{ time.Time }

func (s Stamp) MarshalJSON() ([]byte, error) { return []byte(strconv.FormatInt(s.Unix(), 10)), nil }

type Colour int

func (c Colour) MarshalText() ([]byte, error) { return []byte([]string{"red", "green"}[c]), nil }

type Session struct {
	TTL time.Duration `json:"ttl"`
}

func (s Session) MarshalJSON() ([]byte, error) {
	type plain Session
	return json.Marshal(struct {
		plain
		TTL string `json:"ttl"`
	}{plain(s), s.TTL.String()})
}

type Either int

func (e *Either) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*e = Either(len(text))
		return nil
	}
	return json.Unmarshal(data, (*int)(e))
}

type Shape interface{ Area() int }

type Square struct{ Side int }

func (s Square) Area() int { return s.Side }

type Drawing struct{ Shapes []Shape }

type Squares []Shape

func (s *Squares) UnmarshalJSON([]byte) error {
	*s = Squares{Square{}}
	return nil
}

type Tiling struct{ Tiles Squares }

type Plugin struct {
	Name string
	Hook Shape
}

type Cursor struct{ page, size int }

func (c Cursor) GobEncode() ([]byte, error) {
	var b bytes.Buffer
	enc := gob.NewEncoder(&b)
	enc.Encode(c.page)
	enc.Encode(c.size)
	return b.Bytes(), nil
}

func (c *Cursor) GobDecode(data []byte) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(&c.page)
}

type Version struct{ Major, Minor int }

func (v Version) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d", v.Major), nil }

func (v *Version) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d.%d", &v.Major, &v.Minor)
	return err
}

type Secret struct {
	Kind  string
	value string
}

func NewSecret(value string) Secret { return Secret{"key", value} }

func (s Secret) MarshalJSON() ([]byte, error) { return json.Marshal(s.Kind + s.value) }

type Token Secret

type Shown int

func (s Shown) MarshalJSON() ([]byte, error) { return json.Marshal("shown") }

func Run() {
	trip(Level(1))                            // want `fails on Level .* writes it as text`
	trip(Cents(1))                            // want `fails on Cents .* only a whole number`
	trip(Stamp{})                             // want `fails on Stamp .* writes it as a number`
	trip(map[Colour]int{})                    // want `fails on map\[Colour\]int\{key\}`
	trip(Session{})                           // want `fails on Session.TTL .* writes "ttl" as text`
	trip(Drawing{Shapes: []Shape{Square{2}}}) // want `fails on Drawing.Shapes\[\]`
	trip(Version{})                           // want `loses Version.Minor`
	trip(Either(1))
	trip(Tiling{Tiles: Squares{Square{2}}})
	trip(Plugin{Name: "no hook"})
	var cursor Cursor
	gobTrip(Cursor{1, 2}, &cursor)      // want `loses Cursor.size .* GobDecode never sets it`
	json.Marshal(Token(NewSecret("k"))) // want `loses Token .* does not inherit Secret.MarshalJSON`
	json.Marshal(Shown(1))
	fmt.Println(cursor)
}

// Package marshalers has methods that an encoder calls, and that call the encoder in turn.
package marshalers

import (
	"encoding/json"
	"strings"

	"constructs/kinds"
)

type Endless struct{ N int }

func (e Endless) MarshalJSON() ([]byte, error) {
	if e.N < 0 {
		return nil, nil
	}
	return json.Marshal(e) // reported
}

type Flagged struct {
	N     int
	inner bool
}

func (f Flagged) MarshalJSON() ([]byte, error) {
	if f.inner {
		return []byte("0"), nil
	}
	f.inner = true
	return json.Marshal(f)
}

type Counted struct {
	N     int
	inner bool
}

func (c Counted) MarshalJSON() ([]byte, error) {
	if c.inner || kinds.Busy() {
		return []byte("0"), nil
	}
	c.N++
	return json.Marshal(c) // missed
}

type Lazy struct{ N int }

func (l Lazy) MarshalJSON() ([]byte, error) {
	return func() ([]byte, error) { return json.Marshal(l) }() // missed
}

type Fresh struct{ N int }

func (Fresh) MarshalJSON() ([]byte, error) {
	return func() ([]byte, error) { return json.Marshal(Fresh{}) }()
}

type Defaulted struct{ N int }

func (d *Defaulted) MarshalJSON() ([]byte, error) {
	if d.N == 0 {
		return json.Marshal(&Defaulted{N: 1})
	}
	return []byte("1"), nil
}

type Trimmed struct{ N int }

func (t *Trimmed) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal([]byte(strings.Trim(string(data), "[]")), t)
	}
	return nil
}

type Again struct{ N int }

func (a *Again) UnmarshalJSON(data []byte) error { // reported
	if len(data) == 0 {
		return nil
	}
	var copied Again
	return json.Unmarshal(data, &copied) // reported
}

type Quoted struct{ N int }

func (q *Quoted) UnmarshalJSON(data []byte) error { // reported
	if data[0] != '"' {
		return nil
	}
	var inner Quoted
	return json.Unmarshal(data[1:len(data)-1], &inner)
}

type Once struct {
	N     int
	outer bool
}

func (o *Once) UnmarshalJSON(data []byte) error { // reported
	if !o.outer {
		return nil
	}
	var inner Once
	return json.Unmarshal(data, &inner)
}

var decoding bool

type Guarded struct{ N int }

func (g *Guarded) UnmarshalJSON(data []byte) error { // reported
	if decoding {
		return nil
	}
	decoding = true
	var inner Guarded
	return json.Unmarshal(data, &inner)
}

type Tree struct{ Children []Tree }

func (t *Tree) UnmarshalJSON(data []byte) error { // reported
	var parts []json.RawMessage
	json.Unmarshal(data, &parts)
	for _, part := range parts {
		var child Tree
		json.Unmarshal(part, &child)
	}
	return nil
}

type Loop struct{ N int }

func (l *Loop) UnmarshalJSON(data []byte) error { // reported
	for range 2 {
		var again Loop
		json.Unmarshal(data, &again) // reported
	}
	return nil
}

type Pair struct{ Left Again }

func (p *Pair) UnmarshalJSON(data []byte) error { // reported
	var left Again
	return json.Unmarshal(data, &left)
}

type Helped struct{ N int }

func (h Helped) MarshalJSON() ([]byte, error) { return encodeHelped(h) } // reported

func encodeHelped(h Helped) ([]byte, error) { return json.Marshal(h) }

type Mixed struct{ N int }

type plainMixed Mixed

func (m Mixed) MarshalJSON() ([]byte, error) { return encodeMixed(plainMixed(m), 1) }

func (m Mixed) String() string { return string(mustEncode(m)) }

func mustEncode(m Mixed) []byte {
	data, _ := json.Marshal(m)
	return data
}

func encodeMixed(m plainMixed, depth int) ([]byte, error) {
	if depth > 1 {
		json.Marshal(Mixed{})
		return json.Marshal(Mixed(m))
	}
	return json.Marshal(m)
}

type Inner struct{ Body any }

func (i Inner) MarshalJSON() ([]byte, error) { return json.Marshal(i.Body) }

type Middle struct{ Inner Inner }

func (m Middle) MarshalJSON() ([]byte, error) { return json.Marshal(m.Inner) }

type Outer struct{ Middle Middle }

func (o Outer) MarshalJSON() ([]byte, error) { return json.Marshal(o.Middle) }

type Outermost struct{ Outer Outer }

func (o Outermost) MarshalJSON() ([]byte, error) { return json.Marshal(o.Outer) }

type Promoted struct{ Inner }

func send(v Middle) { json.Marshal(v) }

func sendOuter(v Outer) { json.Marshal(v) }

func Nested(raw json.RawMessage) {
	json.Marshal(Middle{Inner{kinds.Job{}}}) // reported
	json.Marshal(Promoted{Inner{kinds.Job{}}})
	send(Middle{Inner{kinds.Job{}}}) // missed
	json.Marshal([]any{raw})
}

// Limit only forwards its receiver, so a copy without the marshaler is written the same.
type Limit struct {
	Max   int
	Force []string `json:"-"`
}

func (l *Limit) MarshalJSON() ([]byte, error) {
	type plain Limit
	return json.Marshal((*plain)(l))
}

type Quota struct {
	Max   int
	Force []string `json:"-"`
}

func (q *Quota) MarshalJSON() ([]byte, error) {
	type plain Quota
	return json.Marshal((*plain)(q))
}

type Rate struct {
	Max   int
	Force []string `json:"-"`
}

func (r *Rate) MarshalJSON() ([]byte, error) {
	type plain Rate
	return json.Marshal((*plain)(r))
}

func force(r *Rate) { r.Force = []string{"Max"} }

type Level int

func (l *Level) MarshalJSON() ([]byte, error) {
	type plain Level
	return json.Marshal((*plain)(l))
}

type Text struct{ N int }

func (t *Text) MarshalJSON() ([]byte, error) { return describe(t) }

func describe(*Text) ([]byte, error) { return []byte(`"text"`), nil }

func Forwarded(limit Limit, rate Rate) {
	json.Marshal(limit)
	json.Marshal(Level(1))
	json.Marshal(Quota{Force: []string{"Max"}}) // reported
	json.Marshal(rate)                          // reported
	json.Marshal(Text{})                        // reported
}

// Copied encodes a copy of its receiver so as not to be called again.
type Copied struct{ N int }

func (c *Copied) MarshalJSON() ([]byte, error) {
	json.Marshal(Text{})       // reported
	json.Marshal(secret{n: 1}) // reported
	return json.Marshal(*c)
}

type secret struct{ n int }

type Consumed struct{}

func (*Consumed) UnmarshalJSON(data []byte) error {
	var nested struct{ Inner secret }
	json.Unmarshal(data, &nested)
	var all secret
	json.Unmarshal(data, &all)
	return json.Unmarshal(data, kinds.Plain{}) // reported
}

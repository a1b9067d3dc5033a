package recursion

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"strconv"
)

type Direct struct{ Name string }

func (d Direct) MarshalJSON() ([]byte, error) {
	return json.Marshal(&d) // want `fails on Direct \(as a whole\): encoding/json calls this MarshalJSON again`
}

func (d *Direct) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, d) // want `fails on Direct .*UnmarshalJSON again`
}

func (d Direct) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(d, start) // want `MarshalXML again`
}

func (d *Direct) GobEncode() ([]byte, error) {
	var buf bytes.Buffer
	err := gob.NewEncoder(&buf).Encode(d) // want `GobEncode again`
	return buf.Bytes(), err
}

type Wrapped struct{ Name string }

func pack(v any) ([]byte, error) { return json.Marshal(v) }

func (w *Wrapped) MarshalJSON() ([]byte, error) {
	if w.Name == "" {
		return []byte("null"), nil
	}
	return pack(w) // want `fails on Wrapped`
}

func (w *Wrapped) UnmarshalJSON(data []byte) error { // want `never stores that in its receiver`
	var fresh Wrapped
	if len(data) == 0 {
		return nil
	}
	return json.Unmarshal(data, &fresh) // want `UnmarshalJSON again`
}

type Typed struct{ Name string }

func packTyped(t Typed) ([]byte, error) { return json.Marshal(t) }

func (t Typed) MarshalJSON() ([]byte, error) {
	return packTyped(t) // want `fails on Typed`
}

type Embedded struct{ Name string }

func (e Embedded) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct { // want `fails on Embedded`
		Embedded
		Kind string
	}{e, "kind"})
}

type Plain struct{ Name string }

func (p Plain) MarshalJSON() ([]byte, error) {
	type plain Plain
	return json.Marshal(plain(p))
}

func (p *Plain) UnmarshalJSON(data []byte) error {
	if text, err := strconv.Unquote(string(data)); err == nil {
		return json.Unmarshal([]byte(text), p)
	}
	type plain Plain
	return json.Unmarshal(data, (*plain)(p))
}

type Tree struct{ Children []Tree }

func (t Tree) MarshalJSON() ([]byte, error) { return json.Marshal(t.Children) }

type List struct{ Next *List }

func (l *List) MarshalJSON() ([]byte, error) { return json.Marshal(l.Next) }

type Copied []string

func (c *Copied) MarshalJSON() ([]byte, error) { return json.Marshal(*c) }

type Flagged struct{ busy bool }

func (f Flagged) MarshalJSON() ([]byte, error) {
	if f.busy {
		return []byte("null"), nil
	}
	f.busy = true
	return json.Marshal(f)
}

type Replica struct{ Host, OldHost string }

func (r *Replica) MarshalJSON() ([]byte, error) {
	copied := struct{ Replica }{*r}
	copied.OldHost = r.Host
	return json.Marshal(copied)
}

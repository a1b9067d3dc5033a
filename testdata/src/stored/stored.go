package stored

import (
	"encoding/json"

	"stored/lib"
)

type direct struct{ Port int }

func (direct) Dial() error { return nil }

func setUp(r *lib.Route, m *lib.Mixed) {
	r.Use(lib.NewDialer())
	m.Via = direct{}
}

func encode(t *lib.Target, r lib.Route, m lib.Mixed, o lib.Open, e lib.Envelope) {
	json.Marshal(t) // want `^json.Marshal fails on lib.Target.Via.\(lib.tcp\).OnClose \(func\(\)\) when Via is set: [^;]*; tag`
	json.Marshal(r) // want `fails on lib.Route.Via`
	json.Marshal(m)
	json.Marshal(o)
	json.Marshal(e)
	json.Marshal(lib.Target{})
}

func addressEscapes(f *lib.Filled) { json.Marshal(f) }

type Node struct{ Via lib.Dialer }

func dump(nodes []Node) {
	json.Marshal(nodes) // want `fails on \[\]Node\[\].Via`
}

func reportedOnce() { dump([]Node{{lib.NewDialer()}}) }

type plain struct{ Next *lib.Target }

func (plain) Dial() error { return nil }

type Leaf struct{ Via lib.Dialer }

func newLeaf() Leaf { return Leaf{plain{}} }

func storedValueIsPlainlyNil(l Leaf) { json.Marshal(l) }

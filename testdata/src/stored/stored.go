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

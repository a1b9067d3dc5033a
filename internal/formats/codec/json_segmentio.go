package codec

import "go/types"

// Segmentio is github.com/segmentio/encoding/json.
const Segmentio ID = "segmentio"

var segmentioCodec = Codec{ID: Segmentio, Name: "segmentio/encoding", Tag: "json", Look: lookSegmentio}

func lookSegmentio(t types.Type, mode Mode, _ Env) Node {
	segmentio := classicJSON{encoder{name: "segmentio/encoding", tag: "json"}, []method{marshalJSON, marshalText}, classicJSONKey, classicJSONField}
	node := segmentio.look(t, mode)
	for i, e := range node.Edges {
		if e.Fault.Kind == NameClash && len(e.Fields) == 1 { // it writes a struct's own fields, even under one name
			node.Edges[i].Fault, node.Edges[i].Mode = Fault{}, mode
		}
	}
	return node
}

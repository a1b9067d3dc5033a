//go:build go1.27 && goexperiment.jsonv2

package entrypoints

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"maps"
	"strings"
)

func init() {
	text := func() io.Reader { return strings.NewReader(jsonText) }
	maps.Copy(Calls, map[string]func() error{
		"encoding/json/v2 Marshal":         func() error { return second(json.Marshal(job())) },
		"encoding/json/v2 MarshalWrite":    func() error { return json.MarshalWrite(io.Discard, job(), jsontext.WithIndent(" ")) },
		"encoding/json/v2 MarshalEncode":   func() error { return json.MarshalEncode(jsontext.NewEncoder(io.Discard), job()) },
		"encoding/json/v2 Unmarshal":       func() error { return json.Unmarshal([]byte(jsonText), Target{}) },
		"encoding/json/v2 UnmarshalRead":   func() error { return json.UnmarshalRead(text(), Target{}, json.RejectUnknownMembers(true)) },
		"encoding/json/v2 UnmarshalDecode": func() error { return json.UnmarshalDecode(jsontext.NewDecoder(text()), Target{}) },
	})
}

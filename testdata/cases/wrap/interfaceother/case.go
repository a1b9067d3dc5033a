// Another implementation is the one in use.
//
// Verdict: fine
package interfaceother

import (
	"encoding/json"
	"fmt"

	"cases/out"
)

type Job struct {
	ID   string
	Done chan struct{}
}

type Codec interface{ Encode(v any) ([]byte, error) }

type JSON struct{}

func (JSON) Encode(v any) ([]byte, error) { return json.Marshal(v) }

type Text struct{}

func (Text) Encode(v any) ([]byte, error) { return fmt.Append(nil, v), nil }

func store(c Codec, j Job) ([]byte, error) { return c.Encode(j) }

func Run() (bool, error) {
	b, err := store(Text{}, Job{ID: "ada"})
	return out.Has(b, "ada"), err
}

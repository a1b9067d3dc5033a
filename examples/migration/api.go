// Package migration is sound under encoding/json, and would change under encoding/json/v2.
package migration

import (
	"encoding/json"
	"io"
	"time"
)

// A Reply is written.
type Reply struct {
	Name    string        `json:"name,omitempty"`
	Timeout time.Duration `json:"timeout"`
	Retries int           `json:"retries,omitempty"`
	Tags    []string      `json:"tags"`
}

// A Query is read.
type Query struct{ Text string }

func write(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

// Show writes a reply.
func Show(w io.Writer, r Reply) error { return write(w, r) }

// Ask reads a query.
func Ask(text []byte, q *Query) error { return json.Unmarshal(text, q) }

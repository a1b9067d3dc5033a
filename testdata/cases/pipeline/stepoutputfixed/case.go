// The step saves what is needed to connect again.
//
// Verdict: fine
package stepoutputfixed

import (
	"bytes"
	"crypto/tls"
	"encoding/gob"
	"io"

	"cases/out"
)

type Client struct {
	URI string
	TLS *tls.Config
}

func save(w io.Writer, v any) error { return gob.NewEncoder(w).Encode(v) }

func Run() (bool, error) {
	var buf bytes.Buffer
	c := &Client{URI: "db://ada", TLS: &tls.Config{}}
	err := save(&buf, c.URI)
	return out.Has(buf.Bytes(), "ada"), err
}

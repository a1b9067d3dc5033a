// Of two callers of the encoding function, one leaves the TLS configuration nil and the other sets it.
//
// Verdict: fails
// Path: Endpoint.TLS
package setbyonecaller

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"io"

	"cases/out"
)

type Endpoint struct {
	Addr string
	TLS  *tls.Config
}

func save(w io.Writer, e *Endpoint) error { return json.NewEncoder(w).Encode(e) }

func addLocal(w io.Writer) error { return save(w, &Endpoint{Addr: "local"}) }

func addRemote(w io.Writer, host string) error {
	e := &Endpoint{Addr: host}
	e.TLS = &tls.Config{ServerName: host}
	return save(w, e)
}

func Run() (bool, error) {
	var b bytes.Buffer
	if err := addLocal(&b); err != nil {
		return false, err
	}
	err := addRemote(&b, "ada")
	return out.Has(b.Bytes(), "local", "ada"), err
}

// The type's package can set the TLS configuration, but the only caller of the encoding function leaves it nil.
//
// Verdict: fine
package onlycaller

import (
	"bytes"
	"encoding/json"
	"io"

	"cases/evidence/onlycaller/model"
	"cases/out"
)

func save(w io.Writer, e *model.Endpoint) error { return json.NewEncoder(w).Encode(e) }

func Run() (bool, error) {
	var b bytes.Buffer
	err := save(&b, &model.Endpoint{Addr: "ada"})
	return out.Has(b.Bytes(), "ada"), err
}

// A copy has the pointer cleared before it is encoded.
//
// Verdict: fine
package cleared

import (
	"crypto/tls"
	"encoding/json"

	"cases/out"
)

type Config struct {
	Name string
	TLS  *tls.Config
}

func dump(c Config) ([]byte, error) {
	c.TLS = nil
	return json.Marshal(c)
}

func Run() (bool, error) {
	b, err := dump(Config{"ada", &tls.Config{}})
	return out.Has(b, "ada"), err
}

// The interface has methods too, but what the package puts into the field is plain data.
//
// Verdict: fine
package livefielddata

import (
	"crypto/tls"
	"encoding/json"

	"cases/out"
)

type Route interface{ Ping(host string) error }

type direct struct{ Port int }

func (direct) Ping(string) error { return nil }

// secure is a Route that never goes into a Probe.
type secure struct{ TLS *tls.Config }

func (*secure) Ping(string) error { return nil }

type Probe struct {
	Host string
	Via  Route
}

type survey struct{ probes []*Probe }

func (s *survey) visit(r Route, host string) { s.probes = append(s.probes, &Probe{host, r}) }

func (s *survey) report() ([]byte, error) { return json.Marshal(s.probes) }

func Run() (bool, error) {
	var check Route = &secure{&tls.Config{}}
	if err := check.Ping("ada"); err != nil {
		return false, err
	}
	var s survey
	s.visit(direct{4711}, "ada")
	b, err := s.report()
	return out.Has(b, "ada", "4711"), err
}

// A package that is not main keeps the list of gob registrations, and the list lacks an unnamed map type.
//
// Verdict: fails
// Path: Facts.Items["limits"]
package gobforgotten

import (
	"encoding/gob"
	"io"

	"cases/program/gobforgotten/host"
)

func init() { gob.Register(host.Clock{}) }

func Run() (bool, error) { return true, gob.NewEncoder(io.Discard).Encode(host.Collect()) }

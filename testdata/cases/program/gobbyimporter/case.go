// The package that encodes registers only some types. Its importer registers the rest.
//
// Verdict: fine
package gobbyimporter

import (
	"encoding/gob"
	"io"

	"cases/program/gobbyimporter/wire"
)

func init() { gob.Register(map[string]int16{}) }

func Run() (bool, error) { return true, wire.Send(io.Discard) }

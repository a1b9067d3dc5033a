// A helper named PanicIf returns when its error is nil, so the registration after it takes place.
//
// Verdict: fine
package panicifregister

import (
	"bytes"
	"encoding/gob"

	"cases/out"
)

type Ping struct{ From string }

type Envelope struct{ Body any }

func PanicIf(err error) {
	if err != nil {
		panic(err)
	}
}

func setUp() error { return nil }

func init() {
	PanicIf(setUp())
	gob.Register(Ping{})
}

func Run() (bool, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(Envelope{Ping{"ada"}})
	return out.Has(b.Bytes(), "ada"), err
}

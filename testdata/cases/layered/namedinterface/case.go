// A constructor takes a named interface and keeps it in an envelope, which an injected producer encodes.
//
// Verdict: fails
// Path: ...Confirm
package namedinterface

import (
	"bytes"

	"cases/layered/namedinterface/broker"
	"cases/layered/namedinterface/shipping"
	"cases/out"
)

func Run() (bool, error) {
	var topic bytes.Buffer
	err := shipping.NewService(broker.NewProducer(&topic)).Dispatch("p88")
	return out.Has(topic.Bytes(), "p88"), err
}

// Package changer gives other values to the variables of package holders, so their first ones do not count.
package changer

import (
	"encoding/json"

	"constructs/holders"
	"constructs/kinds"
)

func Replace() {
	holders.Sample = 1
	hook := &holders.Encode
	*hook = func(any) ([]byte, error) { return nil, nil }
}

func Run() {
	json.Marshal(holders.Sample) // reported
	holders.Encode(kinds.Job{})
}

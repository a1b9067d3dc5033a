// Only one of the two parameters is encoded.
//
// Verdict: fine
package otherparameter

import (
	"encoding/json"
	"fmt"

	"cases/out"
)

type Job struct {
	ID   string
	Done chan struct{}
}

func publish(owner, payload any) ([]byte, error) {
	b, err := json.Marshal(payload)
	return fmt.Appendf(b, " from %T", owner), err
}

func Run() (bool, error) {
	b, err := publish(Job{}, "ada")
	return out.Has(b, "ada"), err
}

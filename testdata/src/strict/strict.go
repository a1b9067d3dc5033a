package strict

import (
	"encoding/json"
	"sync"
)

type Counter struct {
	mu   sync.Mutex
	Hits int
}

type memo struct{ seen map[string]bool }

func deliberate(c *Counter, m memo) {
	json.Marshal(c) // want `loses Counter.mu`
	json.Marshal(m) // want `loses memo`
	json.Marshal(c) //serialvet:ignore the lock is not meant to be sent
	json.Marshal(1) //serialvet:ignore left over // want `suppresses nothing`
}

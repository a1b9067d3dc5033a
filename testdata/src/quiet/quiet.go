package quiet

import (
	"encoding/json"
	"sync"
)

type Counter struct {
	Mu   sync.Mutex
	Tick func()
}

func onlyFailures(c *Counter, err error) {
	json.Marshal(c) // want `^json.Marshal fails on Counter.Tick [^;]*; tag`
	json.Marshal(map[string]any{"error": err})
}

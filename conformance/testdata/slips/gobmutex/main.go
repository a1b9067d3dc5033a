// A snapshot embeds its mutex.
//
// Fault: Mutex
// Prints: no exported fields
package main

import (
	"encoding/gob"
	"fmt"
	"io"
	"sync"
)

type Counters struct {
	sync.Mutex
	Hits map[string]int
}

func (c *Counters) Save(w io.Writer) error {
	c.Lock()
	defer c.Unlock()
	return gob.NewEncoder(w).Encode(c)
}

func main() {
	fmt.Println((&Counters{Hits: map[string]int{"a": 1}}).Save(io.Discard))
}

// An unmarshaler fills a copy.
//
// Fault: Timeout
// Prints: timeout 0s
package main

import (
	"encoding/json"
	"fmt"
	"time"
)

type Timeout struct {
	D time.Duration
}

func (t Timeout) UnmarshalText(text []byte) (err error) {
	t.D, err = time.ParseDuration(string(text))
	return err
}

type Config struct {
	Timeout Timeout
}

func main() {
	var c Config
	if err := json.Unmarshal([]byte(`{"Timeout":"5s"}`), &c); err != nil {
		panic(err)
	}
	fmt.Println("timeout", c.Timeout.D)
}

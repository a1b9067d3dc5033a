// An embedded time speaks for the whole entry.
//
// Fault: Time
// Prints: "0001-01-01T00:00:00Z"
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"
)

type Entry struct {
	time.Time
	Action string `json:"action"`
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Entry{Action: "login"}))
}

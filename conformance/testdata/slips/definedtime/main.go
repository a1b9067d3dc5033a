// A type that is defined from time.Time has no marshaler.
//
// Fault: Due
// Prints: "Due":{}
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"
)

type Date time.Time

type Bill struct {
	No  int
	Due Date
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Bill{1, Date(time.Now())}))
}

// A marshaler of the pointer is passed over for a value.
//
// Fault: Amount
// Prints: "Amount":{}
package main

import (
	"encoding/json"
	"fmt"
	"math/big"
	"os"
)

type Payment struct {
	ID     int
	Amount big.Int
}

func main() {
	p := Payment{ID: 1}
	p.Amount.SetInt64(5)
	fmt.Println(json.NewEncoder(os.Stdout).Encode(p))
}

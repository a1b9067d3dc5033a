// An identifier loses its last digits in an any.
//
// Fault: Payload
// Prints: 9007199254740992
// Missed: a fault of a value, which no type shows
package main

import (
	"encoding/json"
	"fmt"
)

type Message struct {
	Payload any
}

func main() {
	data, err := json.Marshal(Message{int64(9007199254740993)})
	if err != nil {
		panic(err)
	}
	var back Message
	if err := json.Unmarshal(data, &back); err != nil {
		panic(err)
	}
	fmt.Printf("%.0f\n", back.Payload)
}

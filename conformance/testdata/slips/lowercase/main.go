// No field of an event is exported.
//
// Fault: event
// Prints: {}
package main

import (
	"encoding/json"
	"fmt"
)

type event struct {
	kind string
	user int
}

func publish(topic string, v any) {
	data, err := json.Marshal(v)
	fmt.Println(topic, string(data), err)
}

func main() {
	publish("users", event{kind: "created", user: 7})
}

// Two embedded structs have an ID, and both are dropped.
//
// Fault: ID
// Prints: {"Name":"ann","Plan":"pro"}
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type User struct {
	ID   int
	Name string
}

type Subscription struct {
	ID   int
	Plan string
}

type Row struct {
	User
	Subscription
}

func main() {
	fmt.Println(json.NewEncoder(os.Stdout).Encode(Row{User{1, "ann"}, Subscription{2, "pro"}}))
}

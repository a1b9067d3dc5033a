// kevholditch/gokong#3: a false is left out of a request, and the server's default is true.
//
// Fault: StripURI
// Prints: POST {"name":"orders"}
// Missed: the reader, which has the default, is another program
package main

import (
	"encoding/json"
	"fmt"
)

type APIRequest struct {
	Name     string `json:"name"`
	StripURI bool   `json:"strip_uri,omitempty"`
}

func post(body any) {
	data, _ := json.Marshal(body)
	fmt.Println("POST", string(data))
}

func Create(request *APIRequest) { post(request) }

func main() {
	Create(&APIRequest{Name: "orders", StripURI: false})
}

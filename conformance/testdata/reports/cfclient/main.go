// cloudfoundry/go-cfclient#198: an update cannot turn a setting off.
//
// Fault: AllowSSH
// Prints: PUT {"name":"dev"}
// Missed: the reader, which keeps its old value, is another program
package main

import (
	"encoding/json"
	"fmt"
)

type SpaceRequest struct {
	Name     string `json:"name"`
	AllowSSH bool   `json:"allow_ssh,omitempty"`
}

func UpdateSpace(request SpaceRequest) {
	data, _ := json.Marshal(request)
	fmt.Println("PUT", string(data))
}

func main() {
	UpdateSpace(SpaceRequest{Name: "dev", AllowSSH: false})
}

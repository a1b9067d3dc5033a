// A manifest is read with yaml.v2 and sent on as JSON.
//
// Fault: map[
// Prints: unsupported type: map[interface {}]
// Gone: go1.27
package main

import (
	"encoding/json"
	"fmt"

	"gopkg.in/yaml.v2"
)

func main() {
	var manifest map[string]any
	if err := yaml.Unmarshal([]byte("spec:\n  replicas: 2\n"), &manifest); err != nil {
		panic(err)
	}
	_, err := json.Marshal(manifest)
	fmt.Println(err)
}

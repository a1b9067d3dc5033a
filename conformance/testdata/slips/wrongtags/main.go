// A configuration with tags for JSON is read from YAML.
//
// Fault: MaxConns
// Prints: connections 0
package main

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

type Config struct {
	MaxConns int `json:"max_conns"`
}

func main() {
	var c Config
	if err := yaml.Unmarshal([]byte("max_conns: 9\n"), &c); err != nil {
		panic(err)
	}
	fmt.Println("connections", c.MaxConns)
}

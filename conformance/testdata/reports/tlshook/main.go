// go-yaml/yaml#919: options with a hook for handshakes are written as YAML.
//
// Fault: OnHandshake
// Prints: cannot marshal type
package main

import (
	"crypto/tls"
	"fmt"

	"go.yaml.in/yaml/v3"
)

type Options struct {
	Address     string `yaml:"address"`
	OnHandshake func(*tls.Conn, error)
}

func main() {
	fmt.Println(yaml.Marshal(Options{Address: "localhost"}))
}

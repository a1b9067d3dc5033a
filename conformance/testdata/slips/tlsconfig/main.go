// The settings are dumped, with their TLS configuration.
//
// Fault: TLS
// Prints: unsupported type: func
package main

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
)

type Settings struct {
	Addr string
	TLS  *tls.Config
}

func load() *Settings {
	s := &Settings{Addr: ":443"}
	s.TLS = &tls.Config{MinVersion: tls.VersionTLS13}
	return s
}

func main() {
	_, err := json.MarshalIndent(load(), "", " ")
	fmt.Println(err)
}

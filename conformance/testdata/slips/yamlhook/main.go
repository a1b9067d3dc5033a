// The configuration has a hook, and is written as YAML.
//
// Fault: OnReload
// Prints: cannot marshal type: func()
package main

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

type Config struct {
	Port     int    `yaml:"port"`
	OnReload func() `json:"-"`
}

func main() {
	_, err := yaml.Marshal(Config{Port: 80, OnReload: func() {}})
	fmt.Println(err)
}

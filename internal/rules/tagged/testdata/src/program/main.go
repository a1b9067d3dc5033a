package main

import (
	"encoding/json"

	"lib"
)

// No package can import Config.
type Config struct {
	Name   string `json:"name"`
	OnStop func()
}

func main() {
	var config Config
	json.Unmarshal(nil, &config)

	type status struct {
		Name string   `json:"name"`
		Done chan int // want `fails on status.Done`
	}
	lib.Send(status{Name: config.Name})
}

// keybase/slackbot#51: the settings are in unexported fields, and are not saved.
//
// Fault: config
// Prints: paused false
package main

import (
	"encoding/json"
	"fmt"
)

type Config interface {
	Paused() bool
	SetPaused(bool)
	Save() ([]byte, error)
}

type config struct {
	dryRun bool
	paused bool
}

func (c config) Paused() bool { return c.paused }

func (c *config) SetPaused(paused bool) { c.paused = paused }

func (c config) Save() ([]byte, error) { return json.Marshal(c) }

func ReadConfigOrDefault(data []byte) Config {
	var c config
	if err := json.Unmarshal(data, &c); err != nil {
		return &config{dryRun: true}
	}
	return &c
}

func main() {
	c := ReadConfigOrDefault(nil)
	c.SetPaused(true)
	data, err := c.Save()
	fmt.Println("paused", ReadConfigOrDefault(data).Paused(), err)
}

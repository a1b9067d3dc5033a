package zeros

import (
	"encoding/gob"
	"encoding/json"
)

type Retry struct {
	Times int `json:"times,omitempty"`
	Port  int `json:"port,omitempty"`
}

type Config struct {
	Retry  Retry `json:"retry"`
	Colour bool  `json:"colour,omitempty"`
	Typo   int   `json:"omitempty"`
}

func (c *Config) setDefaults() { c.Colour = true }

func Load(data []byte) Config {
	c := Config{Retry: Retry{Times: 3, Port: 80}}
	c.setDefaults()
	json.Unmarshal(data, &c) // want `loses Config.Typo .* no comma`
	return c
}

func NeverRetry(c Config) ([]byte, error) {
	c.Retry.Times = 0
	return json.Marshal(c) // want `loses Config.Colour .* loses Config.Retry.Times `
}

type Patch struct{ Limit, Floor *int }

func Send(enc *gob.Encoder, dec *gob.Decoder, limit int) (p Patch) {
	floor := 1
	enc.Encode(Patch{Limit: &limit, Floor: &floor}) // want `^gob.Encoder.Encode loses Patch.Limit [^;]*;[^;]*; keep the value`
	dec.Decode(&p)
	return p
}

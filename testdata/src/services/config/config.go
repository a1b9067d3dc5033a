// Package config keeps the encoders and the service that another package uses.
package config

import (
	"encoding/json"
	"encoding/xml"
)

var encoders = map[string]func(any) ([]byte, error){}

func register(accept string, encode func(any) ([]byte, error)) { encoders[accept] = encode }

func init() {
	register("json", json.Marshal)
	register("xml", xml.Marshal)
}

func Encoder(accept string) func(any) ([]byte, error) { return encoders[accept] }

type Poster interface{ Post(any) }

type ban struct {
	User   string
	reason string
}

type Bans struct{ poster Poster }

func NewBans(p Poster) *Bans { return &Bans{p} }

func (b *Bans) Ban(user, reason string) { b.poster.Post(ban{User: user, reason: reason}) }

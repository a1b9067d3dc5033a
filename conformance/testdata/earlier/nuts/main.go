// nuts-foundation/nuts-node#3011: typed values in a session come back as plain maps.
//
// Fault: Credential
// Prints: credentials 0
package main

import (
	"encoding/json"
	"fmt"
)

type Credential struct {
	Issuer string
}

type ServerState map[string]any

func (s ServerState) Credentials() []Credential {
	credentials, _ := s["credentials"].([]Credential)
	return credentials
}

type Session struct {
	State ServerState
}

type Store struct {
	rows map[string][]byte
}

func (s Store) Put(key string, v any) (err error) {
	s.rows[key], err = json.Marshal(v)
	return err
}

func (s Store) Get(key string, into any) error {
	return json.Unmarshal(s.rows[key], into)
}

func main() {
	store := Store{map[string][]byte{}}
	if err := store.Put("a", Session{ServerState{"credentials": []Credential{{"x"}}}}); err != nil {
		panic(err)
	}
	var back Session
	if err := store.Get("a", &back); err != nil {
		panic(err)
	}
	fmt.Println("credentials", len(back.State.Credentials()))
}

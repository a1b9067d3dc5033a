// flamego/flamego#152: a middleware keeps a time in the session.
//
// Fault: time.Time
// Prints: type not registered
// Missed: the entry is not followed to an encoder that is a func field beside it
package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"time"
)

type Data map[any]any

type Encoder func(Data) ([]byte, error)

func GobEncoder(data Data) ([]byte, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(data)
	return b.Bytes(), err
}

type Session interface {
	Set(key, value any)
	Encode() ([]byte, error)
}

type BaseSession struct {
	data    Data
	encoder Encoder
}

func (s *BaseSession) Set(key, value any) {
	s.data[key] = value
}

func (s *BaseSession) Encode() ([]byte, error) {
	return s.encoder(s.data)
}

func csrf(s Session) {
	s.Set("expires", time.Now().Add(time.Minute))
}

func save(s Session) error {
	_, err := s.Encode()
	return err
}

func main() {
	s := &BaseSession{Data{}, GobEncoder}
	csrf(s)
	fmt.Println(save(s))
}

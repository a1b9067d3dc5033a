// gotd/td#885: a stored session has a field of an interface type.
//
// Fault: ReactionsDefault
// Prints: cannot unmarshal object
package main

import (
	"encoding/json"
	"fmt"
)

type ReactionClass interface {
	TypeID() uint32
}

type ReactionEmoji struct {
	Emoticon string
}

func (*ReactionEmoji) TypeID() uint32 {
	return 1
}

func decodeReaction(wire []byte) ReactionClass {
	return &ReactionEmoji{string(wire)}
}

type Config struct {
	Date             int
	ReactionsDefault ReactionClass
}

func (c *Config) Decode(wire []byte) {
	c.ReactionsDefault = decodeReaction(wire)
}

type Data struct {
	Config Config
}

type stored struct {
	Version int
	Data    Data
}

type Loader struct {
	file []byte
}

func (l *Loader) Save(data *Data) (err error) {
	l.file, err = json.Marshal(stored{1, *data})
	return err
}

func (l *Loader) Load() (*Data, error) {
	var v stored
	err := json.Unmarshal(l.file, &v)
	return &v.Data, err
}

func main() {
	var data Data
	data.Config.Decode([]byte("+"))
	var l Loader
	if err := l.Save(&data); err != nil {
		panic(err)
	}
	_, err := l.Load()
	fmt.Println(err)
}

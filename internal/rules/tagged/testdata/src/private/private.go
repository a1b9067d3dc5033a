package private

import (
	"encoding/json"
	"fmt"

	"lib"
)

type decoded struct {
	Name  string `json:"name"`
	Match func()
}

type loaded struct {
	Name  string `toml:"name"`
	Match chan int
}

type sentOn struct {
	Name  string `json:"name"`
	Match func() // want `fails on sentOn.Match`
}

type wrapped struct {
	Name  string `json:"name"`
	Match func() // want `fails on wrapped.Match`
}

type returned struct {
	Name  string `json:"name"`
	Match func() // want `fails on returned.Match`
}

type unused struct {
	Name  string `json:"name"`
	Match func() // want `fails on unused.Match`
}

func Read(data []byte) (*returned, any) {
	d := []decoded{{Name: "default"}}
	json.Unmarshal(data, &d)
	fmt.Println(d)

	var l loaded
	lib.Load(&l)

	var s sentOn
	json.Unmarshal(data, &s)
	lib.Send(&s)

	var w wrapped
	json.Unmarshal(data, &w)

	r := new(returned)
	json.Unmarshal(data, r)
	return r, map[string]any{"rule": w}
}

type hidden struct {
	Expires func() `json:"expires"`
}

type Token struct {
	hidden
	Expires string `json:"expires"`
}

type shown struct {
	Expires func() `json:"expires"` // want `fails on shown.Expires`
}

type Ticket struct {
	shown
	Expires string `json:"expires"`
}

type Pass struct{ shown }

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
	Match func()
}

type unused struct {
	Name  string `json:"name"`
	Match func()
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

type lifecycle struct {
	Done chan int // want `fails on Import.lifecycle.Done`
}

type Import struct {
	lifecycle
	Rows int `json:"rows"`
}

type envelope struct {
	ID string `json:"id"`
}

type Reply struct {
	envelope
	Retry func() // want `fails on Reply.Retry`
}

func Hand(t Token, k Ticket, p Pass, i *Import, r []Reply) {
	lib.Send([]any{t, k, p, i, r})
}

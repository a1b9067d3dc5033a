package fixes

import (
	"encoding/json"
	"errors"
	"math/big"
	"sync"
)

type Job struct {
	ID         string   `json:"id"` // the key
	Done       chan int `yaml:"done"`
	Mu         sync.Mutex
	OnProgress func(percent int) `json:",omitempty"`
}

func skip(j *Job) {
	json.Marshal(j)         // want `fails on Job.Done`
	json.Marshal([]*Job{j}) // want `fails on .*Done`
}

type Named struct {
	Done chan int `json:"done"`
}

type Sent struct{ Map func(string) string }

type Shared struct{ Stop, Wait chan int }

type Base struct{ Done func() }

type Shadow struct {
	Base
	Done chan int
}

func meantToBeSent(n Named, mapper func(string) string, s Shadow) {
	json.Marshal(n)            // want `fails on Named.Done`
	json.Marshal(Sent{mapper}) // want `fails on Sent.Map .*; send data`
	json.Marshal(s)            // want `fails on Shadow.Done`
	json.Marshal(Shared{})     // want `fails on Shared.Stop`
}

type Account struct{ Balance big.Int }

func load() Account { return Account{} }

func pointer(a Account, p *Account, byName map[string]Account) {
	json.Marshal(a)      // want `loses Account.Balance`
	json.Marshal(*p)     // want `loses Account.Balance`
	json.Marshal(load()) // want `loses Account.Balance`
	json.Marshal(byName) // want `loses .*Balance`
}

func decode(data []byte, a Account) error {
	return json.Unmarshal(data, a) // want `fails on Account`
}

func text(err error) {
	json.Marshal(map[string]any{"error": err})              // want `loses .*error`
	json.Marshal(map[string]any{"error": errors.New("no")}) // want `loses .*error`
	if err != nil {
		body := map[string]any{}
		body["cause"] = err
		json.Marshal(body) // want `loses .*cause`
	}
}

type Task struct{ Done chan int }

type TaskRef *Task

func behindDefinedPointer(ref TaskRef) {
	json.Marshal(ref) // want `fails on TaskRef.Done`
}

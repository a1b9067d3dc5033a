package fixes

import (
	"crypto/tls"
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
	json.Marshal(Sent{mapper}) // want `fails on Sent.Map .*; if the reader needs it, send a name`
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

func decode(data []byte, copied Account, shared *struct{ Main Account }) (Account, error) {
	json.Unmarshal(data, copied) // want `fails on Account.*copied is a copy`

	json.Unmarshal(data, shared.Main) // want `fails on Account`

	var fresh Account
	err := json.Unmarshal(data, fresh) // want `fails on Account`
	return fresh, err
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

func store(v any) { json.Marshal(v) }

func later(a Account) {
	go store(a)    // want `loses Account.Balance`
	defer store(a) // want `loses Account.Balance`

	go store(map[string]any{"error": errors.New("no")}) // want `loses .*error`
}

func readAgain() error {
	reply := map[string]any{"cause": errors.New("full")}
	json.Marshal(reply) // want `loses .*cause`
	return reply["cause"].(error)
}

func callersMap(reply map[string]any) {
	reply["cause"] = errors.New("full")
	json.Marshal(reply) // want `loses .*cause`
}

type Commented struct {
	Done chan int /* closed last */ `yaml:"done"`
}

func commented(c Commented, p *Account) {
	json.Marshal(c)             // want `fails on Commented.Done`
	json.Marshal(* /* own */ p) // want `loses Account.Balance`
}

type Shop struct {
	mu     sync.Mutex
	orders int
}

func (s *Shop) Stats() int            { return s.orders }
func (s *Shop) Top(n int) []string    { return nil }
func (s *Shop) Done() <-chan struct{} { return nil }

type Reply struct{ Data any }

func forgotten(shop *Shop, stats func() int) {
	json.Marshal(map[string]any{"stats": shop.Stats}) // want "call `shop.Stats\\(\\)`"

	json.Marshal(Reply{Data: shop.Stats}) // want "call `shop.Stats\\(\\)`"

	store(shop.Stats) // want `fails on func\(\) int \(as a whole\)`

	store(shop.Top)  // want "call `shop.Top\\(…\\)`"
	store(shop.Done) // want "call `shop.Done\\(\\)`"
	store(stats)     // want "call `stats\\(\\)`"
}

// An importer may decode it, which only the command sees.
type Server struct{ TLS *tls.Config }

func serve(s *Server) {
	json.Marshal(s) // want `fails on Server.TLS`
}

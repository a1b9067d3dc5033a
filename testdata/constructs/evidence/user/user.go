package user

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	"constructs/evidence"
	"constructs/kinds"
)

type Own struct {
	Err    error
	Cancel context.CancelFunc
}

func Publish() {
	evidence.Publish(evidence.Result{})
	evidence.Publish(evidence.Result{Err: io.EOF})                        // reported
	evidence.PublishBoth(evidence.Result{Err: io.EOF}, evidence.Doomed{}) // reported
	evidence.Result{Err: io.EOF}.Write()                                  // reported
}

var (
	results  map[string]evidence.Result
	owned    map[string]Own
	sessions map[string]evidence.Session
	configs  map[string]*kinds.Config
	clients  map[string]*http.Client
)

func fail(o *Own) { o.Err = io.EOF }

func Screened(name string) {
	if r := results[name]; r.OK() {
		json.Marshal(r)
	}
	if c := configs[name]; evidence.Portable(c) {
		json.Marshal(c)
	}
}

func OfAnotherStruct(name string) {
	if results[name].OK() {
		json.Marshal(owned[name].Err != nil)
	}
}

func Others() {
	json.Marshal(sessions) // reported
	json.Marshal(configs)  // reported
}

func Built() {
	json.Marshal(new(evidence.Builder).WithHooks().Build()) // reported
	json.Marshal(new(evidence.Builder).Build())
}

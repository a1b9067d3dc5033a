// Engine names its injected parts in a log.
package main

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"os"
)

type poller struct {
	every int `json:"every"`
}

type hooked struct{ OnTick func() }

type engine struct{ producer, hook, exported any }

func newEngine(producer, hook, exported any) *engine { return &engine{producer, hook, exported} }

func (e *engine) ServeHTTP(http.ResponseWriter, *http.Request) {
	slog.Info("starting", "producer", e.producer)
	slog.Info("starting", "hook", e.hook)
	slog.Info("made", "poller", &poller{every: 3}) // want `loses poller`
	json.Marshal(e.exported)
}

func main() {
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	http.Handle("/", newEngine(
		&poller{every: 1},
		&hooked{},         // want `fails on hooked.OnTick`
		&poller{every: 2}, // want `loses poller`
	))
}

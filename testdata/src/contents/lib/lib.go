package lib

import (
	"encoding/json"
	"time"
)

type status struct {
	Since time.Time
	Stop  func()
}

type stamped struct{ Stop func() }

func (stamped) MarshalJSON() ([]byte, error) { return nil, nil }

func Status() any { return &status{} }

func Stamped() any { return stamped{} }

func Pick(kind string) any {
	if kind == "status" {
		return status{}
	}
	return kind
}

type Reply struct {
	Code int
	Data any
}

func OK(data any) *Reply { return &Reply{Code: 200, Data: data} }

func (r *Reply) Set(data any) { r.Data = data }

type box[T any] struct{ Item T }

func Box[T any](item T) any { return box[T]{item} }

var Defaults = map[string]any{"clock": time.Now}

func Scrub(m map[string]any) { clear(m) }

func First(a, b error) error {
	if a != nil {
		return a
	}
	return b
}

type Failure struct{ Cause error }

func (f Failure) Error() string { return "failed" }

func (f Failure) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"cause": f.Cause}) // want `loses .*\["cause"\]`
}

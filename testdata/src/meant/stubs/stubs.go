// Package stubs is mostly generated.
package stubs

import "errors"

func (s *Secret) MarshalJSON() ([]byte, error) { return []byte(`{"Key":"***"}`), nil }

type LogSettings interface{ LogPath() string }

func InitLogs(s LogSettings) { println(s.LogPath()) }

type Status struct{ Err error }

type Remote struct{}

func (Remote) Cancel() Status { return Status{Err: errors.New("too late")} }

type Item struct {
	Err error `json:"err"`
}

type Shaped struct {
	Settings LogSettings `json:"settings"`
}

package private

import "lib"

type Options struct {
	Level   int `yaml:"level"`
	Skipper func() bool
	Unread  func() // want `fails on Options.Unread`
}

func Use(options ...Options) bool { return options[0].Skipper() }

type Request struct {
	Name   string `json:"name"`
	OnDone func() // want `fails on Request.OnDone`
}

func Post(request Request) {
	lib.Send(request)
	request.OnDone()
}

type Format func() string

func (f *Format) UnmarshalText([]byte) error { return nil }

type Layout struct {
	Format Format `json:"format"`
}

package private

import "lib"

type Options struct {
	Level   int `yaml:"level"`
	Skipper func() bool
	Unread  func()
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

type Picker interface{ Pick() }

type kept struct {
	Word  string `json:"word"`
	Split func()
}

func (kept) Pick() {}

type Check struct {
	Picker Picker `json:"-"`
	Body   Body   `json:"body"`
}

type Body interface{ body() }

type text struct {
	Word  string `json:"word"`
	Split func() // want `fails on text.Split`
}

func (text) body() {}

func NewCheck() Check { return Check{kept{}, text{}} }

type argument struct {
	Name string `json:"name"`
	Run  func() // want `fails on argument.Run`
}

func register[T any]() {}

func init() { register[argument]() }

type packed struct {
	Name string `json:"name"`
	Run  func()
}

func (packed) MarshalMsg() []byte { return nil }

func serve[T interface{ MarshalMsg() []byte }]() {}

func init() { serve[packed]() }

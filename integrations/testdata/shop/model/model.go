// Package model declares types and encodes none.
package model

import "sync"

type Job struct {
	Name string
	Done chan struct{}
}

type Cart struct {
	Items []string
	Mu    sync.Mutex
}

type Price struct {
	Cents int
}

type Session struct {
	User string
	//serialvet:ignore it is cleared before a session is stored
	Cancel func()
}

type hook struct{ Run func() }

// NewHook returns a type that importers cannot name.
func NewHook(run func()) any { return hook{run} }

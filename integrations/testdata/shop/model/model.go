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

type lease struct {
	ID      int
	Release func() //serialvet:ignore it is cleared before a lease is stored
}

// NewLease returns a type that importers cannot name, with an ignored field.
func NewLease(release func()) any { return lease{1, release} }

//serialvet:serializable json xml
type Product struct { // finds: fails on Product.Labels
	Labels map[string]string
}

type Webhook struct {
	URL     string `json:"url"`
	OnRetry func() // finds: fails on Webhook.OnRetry; [tagged]
}

// Announce hands a Webhook to code that is not in view.
func (w Webhook) Announce(to func(any)) { to(w) }

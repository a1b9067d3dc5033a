// Package lib stands for code whose use of a value is not in view.
package lib

import "sync"

var Send, Load func(v any)

type Client struct {
	Mu     sync.Mutex
	Signer func()
}

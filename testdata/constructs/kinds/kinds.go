// Package kinds has the types that the other packages send.
package kinds

// Job cannot be encoded as JSON.
type Job struct {
	Name string
	Done chan int
}

// Plain can.
type Plain struct{ Name string }

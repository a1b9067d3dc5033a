// Package model declares the shop's types, and encodes none.
package model

type Order struct {
	ID    int `json:"id"`
	Cents int `json:"cents"`
}

type Quote struct {
	Cents   int
	Reprice func(quantity int) int
}

type Attempt struct {
	Number int
	Abort  func()
}

type Reminder struct {
	OrderID int
	Sent    chan bool
}

// A balance is not exported, and is gone after a restart.
//
// Fault: balance
// Prints: balance 0
package main

import (
	"encoding/json"
	"fmt"
)

type Account struct {
	Owner   string
	balance int
}

func (a *Account) Deposit(n int) {
	a.balance += n
}

func save(a *Account) []byte {
	data, err := json.Marshal(a)
	if err != nil {
		panic(err)
	}
	return data
}

func load(data []byte) *Account {
	var a Account
	if err := json.Unmarshal(data, &a); err != nil {
		panic(err)
	}
	return &a
}

func main() {
	a := &Account{Owner: "ann"}
	a.Deposit(5)
	fmt.Println("balance", load(save(a)).balance)
}

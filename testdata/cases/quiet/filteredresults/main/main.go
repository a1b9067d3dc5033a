package main

import "encoding/json"
import "errors"
import "os"
import "log"

type R struct {
	N   int
	Err error `json:",omitempty"`
}

func work(c chan R) { c <- R{Err: errors.New("x")}; c <- R{N: 1}; close(c) }
func main() {
	c := make(chan R)
	go work(c)
	var ok []R
	for r := range c {
		if r.Err != nil {
			log.Print(r.Err)
			continue
		}
		ok = append(ok, r)
	}
	json.NewEncoder(os.Stdout).Encode(ok)
}

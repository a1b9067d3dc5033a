package main

import "encoding/json"
import "os"
import "cases/quiet/topics/bus"
import "cases/quiet/topics/a"

func main() {
	h := bus.New()
	h.Topic("wire").On(func(v any) { json.NewEncoder(os.Stdout).Encode(v) })
	a.New(h).Go()
}

// A job's status is written as JSON, without its channel.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
)

type Job struct {
	Name string
	Done chan struct{} `json:"-"`
}

func writeJSON(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func main() {
	job := Job{Name: "index"}
	if err := writeJSON(os.Stdout, job); err != nil {
		log.Fatal(err)
	}
}

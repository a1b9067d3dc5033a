// A job keeps its cancel function beside its status, and is listed.
//
// Fault: Cancel
// Prints: unsupported type: context.CancelFunc
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
)

type Job struct {
	ID     string
	Cancel context.CancelFunc
}

type Runner struct {
	jobs map[string]*Job
}

func (r *Runner) Start(id string) {
	_, cancel := context.WithCancel(context.Background())
	r.jobs[id] = &Job{id, cancel}
}

func reply(w http.ResponseWriter, v any) {
	if err := json.NewEncoder(w).Encode(v); err != nil {
		http.Error(w, err.Error(), 500)
	}
}

func main() {
	r := &Runner{map[string]*Job{}}
	r.Start("a")
	w := httptest.NewRecorder()
	reply(w, r.jobs)
	fmt.Println(w.Body)
}

// Package tables keeps values beside the funcs and flags that say what becomes of them.
package tables

import (
	"encoding/json"
	"fmt"
)

type Job struct{ Done chan int }

type route struct {
	load   func() any
	render func(any)
}

func asJSON(v any) { json.Marshal(v) }
func asText(v any) { fmt.Print(v) }
func job() any     { return Job{} }
func names() any   { return []string{"ada"} }

func Matched() {
	for _, r := range []route{{job, asText}, {names, asJSON}} {
		r.render(r.load())
	}
}

func Mismatched() {
	for _, r := range []route{{job, asJSON}, {names, asText}} {
		r.render(r.load()) // want `fails on Job.Done`
	}
}

type section struct {
	content any
	raw     bool
}

func Flagged() {
	for _, s := range []section{{content: Job{}, raw: true}, {content: "text"}} {
		if !s.raw {
			json.Marshal(s.content)
		}
	}
}

func Unflagged() {
	for _, s := range []section{{content: Job{}}, {content: "text", raw: true}} {
		if !s.raw {
			json.Marshal(s.content) // want `fails on Job.Done`
		}
	}
}

type page struct {
	load   func() any
	render func(any)
}

type Router struct{ pages []page }

func (r *Router) Add(load func() any, render func(any)) {
	r.pages = append(r.pages, page{load, render})
}

func (r *Router) Serve() {
	for _, p := range r.pages {
		p.render(p.load())
	}
}

type Task struct{ Run func() }

func Routes() {
	r := new(Router)
	r.Add(job, asText)
	r.Add(names, asJSON)
	r.Add(func() any { return Task{} }, asJSON) // want `fails on Task.Run`
	r.Serve()
}

func through(v any, stages ...func(any) any) {
	for _, stage := range stages {
		v = stage(v)
	}
}

func Piped() {
	through(Job{}, func(any) any { return "text" }, func(v any) any { asJSON(v); return nil })
}

func clearedBy(entries map[string]any, stages ...func(any) any) {
	var v any = entries
	for _, stage := range stages {
		v = stage(v)
	}
}

func Cleared() {
	entries := map[string]any{"job": Job{}}
	clearedBy(entries, func(v any) any { clear(v.(map[string]any)); return v })
	json.Marshal(entries)
}

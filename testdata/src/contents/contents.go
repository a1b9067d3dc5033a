package contents

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"

	"contents/lib"
	"contents/rules"
)

type Job struct{ Done chan int }

func results() {
	json.Marshal(lib.Status()) // want `^json.Marshal fails on lib.status.Stop [^;]*; tag`
	json.Marshal(lib.Stamped())
	json.Marshal(lib.Pick("status")) // want `fails on lib.status.Stop`
	json.Marshal(lib.Pick("other"))
	json.Marshal(lib.OK(Job{})) // want `fails on lib.Reply.Data.\(Job\).Done`
	json.Marshal(lib.OK(1))
	json.Marshal(lib.Box(Job{})) // want `fails on lib.box\[Job\].Item.Done`
	json.Marshal(lib.Defaults)   // want `fails on .*\["clock"\]`
}

func setter() {
	r := lib.OK(nil)
	r.Set(Job{})
	json.Marshal(r) // want `fails on lib.Reply.Data.\(Job\).Done`
	r.Set("fine")
	json.Marshal(r)
}

func steps() {
	m := map[string]any{}
	json.Marshal(m)
	m["job"] = Job{}
	fmt.Println(m)
	json.Marshal(m) // want `\["job"\].\(Job\).Done`
	m["job"] = "id"
	json.Marshal(m)
	m["job"] = Job{}
	delete(m, "job")
	json.Marshal(m)
	m["job"] = Job{}
	clear(m)
	json.Marshal(m)
	m["job"] = Job{}
	lib.Scrub(m)
	json.Marshal(m)
}

func alias() {
	m := map[string]any{"job": Job{}}
	outer := map[string]any{"inner": m}
	json.Marshal(outer) // want `\["inner"\].*\["job"\]`
	same := m
	same["job"] = nil
	json.Marshal(outer)
}

func appended(jobs []Job) {
	var list []any
	for _, job := range jobs {
		list = append(list, map[string]any{"job": job})
	}
	json.Marshal(list) // want `\["job"\].\(Job\).Done`
	json.Marshal(list[:0])
}

func merged(extra map[string]any) {
	m := map[string]any{}
	maps.Copy(m, map[string]any{"job": Job{}})
	for key, v := range extra {
		m[key] = v
	}
	json.Marshal(m) // want `\["job"\].\(Job\).Done`
}

func put(m map[string]any, key string, v any) { m[key] = v }

func helper() {
	m := map[string]any{}
	put(m, "job", Job{})
	json.Marshal(m) // want `\["job"\].\(Job\).Done`
	put(m, "job", 1)
	json.Marshal(m)
}

func eachIteration(n int) {
	for range n {
		m := map[string]any{}
		json.Marshal(m)
		m["job"] = Job{}
	}
	var last any
	for range n {
		json.Marshal(last) // want `fails on Job.Done`
		last = Job{}
	}
}

func changedByClosure(run func(func())) {
	var v any = Job{}
	run(func() { v = "done" })
	json.Marshal(v)
}

func filteredCopy() {
	all := map[string]any{"job": Job{}, "id": 1}
	out := map[string]any{}
	for key, v := range all {
		if key != "job" {
			out[key] = v
		}
	}
	json.Marshal(out)
}

func sameCondition(debug bool) {
	var v any = "plain"
	if debug {
		v = Job{}
	}
	if !debug {
		json.Marshal(v)
	}
}

type problem struct{ Code int }

func (p *problem) Error() string { return "problem" }

func check() error { return &problem{1} }

func knownError() { json.Marshal(map[string]any{"error": check()}) }

func (j Job) Name() string { return "job" }

func slips(j Job, err error) {
	json.Marshal(map[string]any{"name": j.Name, "error": err}) // want `fails on .*\["name"\] \(func\(\) string\).*; loses .*\["error"\] \(error\)`
}

func throughChannel() {
	results := make(chan any, 1)
	go func() {
		for v := range results {
			json.Marshal(v) // want `fails on .*Job\).Done`
		}
	}()
	results <- Job{}
}

func validate(name string) error { return lib.First(rules.Required(name), nil) }

func errorMadeToBeEncoded(name string) {
	if err := validate(name); err != nil {
		json.Marshal(err)
	}
}

func bind(data []byte, isXML bool, into any) error {
	if isXML {
		return xml.Unmarshal(data, into)
	}
	return json.Unmarshal(data, into)
}

func inputPicksTheDecoder(data []byte, isXML bool) {
	var body map[string]any
	bind(data, isXML, &body)
	bind(data, isXML, Job{}) // want `fails on Job`
}

func untag(tagged any) any {
	switch fmt.Sprint(tagged) {
	case "bool":
		return true
	case "int":
		return 1
	case "complex":
		return 1i
	case "list":
		return []any{}
	}
	return map[string]any{}
}

func converterOfUnknownInput(document any) { json.Marshal(untag(document)) }

type Session struct{ Job *Job }

func (s *Session) Prepare() { s.Job = nil }

func save(v any) {
	if hook, ok := v.(interface{ Prepare() }); ok {
		hook.Prepare()
	}
	json.Marshal(v)
}

func changedByHook() {
	save(&Session{&Job{}})
	save(&Job{}) // want `fails on Job.Done`
}

func changedByOptions(options ...func(*lib.Reply)) {
	reply := &lib.Reply{Data: Job{}}
	for _, option := range options {
		option(reply)
	}
	json.Marshal(reply)
}

func find(key string) (any, bool) {
	if key == "" {
		return Job{}, false
	}
	return key, true
}

func resultOfFailure(key string) {
	if v, ok := find(key); ok {
		json.Marshal(v)
	}
}

type Stater interface{ State() any }

func (j Job) State() any { return j }

func checkpoint(s Stater) { json.Marshal(s.State()) }

func resultOfMethod() {
	checkpoint(Job{}) // want `fails on Job.Done`
}

func (s *Session) detach() (restore func()) {
	job := s.Job
	s.Job = nil
	return func() { s.Job = job }
}

func restoredAfterwards(s *Session) {
	defer s.detach()()
	json.Marshal(s)
}

func overwrittenUnderOneKey(key string) {
	m := map[string]any{}
	m[key+"!"] = 1
	name := key + "?"
	m[name] = Job{}
	m[name] = "fine"
	json.Marshal(m)
}

func convert[T, U any](list []T, f func(T) U) (converted []U) {
	for _, item := range list {
		converted = append(converted, f(item))
	}
	return converted
}

func resultsOfAFunc(names []string) {
	json.Marshal(convert(names, func(string) Session { return Session{} }))
	json.Marshal(convert(names, func(string) Session { return Session{&Job{}} })) // want `fails on \[\]Session\[\].Job.Done`
	json.Marshal(convert(names, func(string) any { return Job{} }))               // want `fails on .*Done`
}

func errorBesideItsText(err error) {
	json.Marshal(map[string]any{"error": err, "message": err.Error()})
}

func errorBesideAnotherText(err, other error) {
	json.Marshal(map[string]any{"error": err, "message": other.Error()}) // want `loses .*\["error"\]`
}

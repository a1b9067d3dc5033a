// Package restored has the ways in which code does without a hidden field, or restores it out of plain view.
package restored

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"sync"
)

type Rule struct {
	Pattern string
	label   string
	ready   bool
	stopped bool
	groups  []string
	re      *regexp.Regexp
}

func New(pattern string) *Rule {
	return &Rule{Pattern: pattern, label: pattern, ready: true, groups: []string{pattern}, re: regexp.MustCompile(pattern)}
}

func Save(r *Rule) ([]byte, error) { return json.Marshal(r) }

func load(data []byte) *Rule {
	r := new(Rule)
	json.Unmarshal(data, r)
	return r
}

func (r *Rule) compile()         { r.re = regexp.MustCompile(r.Pattern) }
func (r *Rule) isCompiled() bool { return r.re != nil }

func Once(data []byte, once *sync.Once) bool {
	r := load(data)
	once.Do(r.compile)
	return r.re.Match(data)
}

func Predicate(data []byte) bool {
	r := load(data)
	return r.isCompiled() && r.re.Match(data)
}

func Local(data []byte) bool {
	re := load(data).re
	return re != nil && re.Match(data)
}

func Fallback(data []byte) string {
	r := load(data)
	if len(r.groups) < 1 {
		return cmp.Or(r.label, r.Pattern)
	}
	return r.groups[0]
}

func Flag(data []byte) bool {
	r := load(data)
	if !r.ready {
		return false
	}
	return r.re.Match(data)
}

func InList(data []byte) bool {
	first, second := load(data), load(data)
	for _, r := range []*Rule{first, second} {
		r.compile()
	}
	return first.re.Match(data)
}

func Sent(data []byte, compiler chan *Rule) bool {
	r := load(data)
	compiler <- r
	<-compiler
	return r.re.Match(data)
}

func Iterated(data []byte) bool {
	var rules map[string]*Rule
	json.Unmarshal(data, &rules)
	for r := range maps.Values(rules) {
		r.compile()
	}
	return rules["name"].re.Match(data)
}

func OtherBranch(data []byte, peek bool) bool {
	r := New("a")
	if peek {
		r = load(data)
		return r.Pattern != ""
	}
	return r.re.Match(data)
}

// This flag lets a decoded value through.
func Stopped(data []byte) bool {
	r := load(data)
	if r.stopped {
		return false
	}
	return r.re.Match(data) // want `fails on Rule.re`
}

// Package baseline records known findings, so that only new ones are reported.
//
// An entry holds no file name and no line, so it survives moved code and a moved checkout.
package baseline

import (
	"slices"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A Baseline counts known faults by what identifies them.
type Baseline map[key]int

// A key identifies a culprit of a call, or a wrong directive by its Message.
// With neither Path nor Message, it stands for the culprits that the call's report leaves unlisted.
type key struct {
	Package  string `json:"package"`
	Function string `json:"function,omitempty"`
	Callee   string `json:"callee,omitempty"`
	Verdict  string `json:"verdict,omitempty"`
	Path     string `json:"path,omitempty"`
	Codec    string `json:"codec,omitempty"`
	Message  string `json:"message,omitempty"`
}

func callKey(d govet.Diagnostic) key {
	return key{Package: d.Package, Function: d.Function, Callee: d.Callee}
}

func culpritKey(d govet.Diagnostic, c finding.Culprit) key {
	k := callKey(d)
	k.Verdict, k.Path, k.Codec = c.Verdict, c.Path, c.Codec
	return k
}

func messageKey(d govet.Diagnostic) key {
	k := callKey(d)
	k.Message = d.Message
	return k
}

// Of returns the baseline that passes exactly these findings.
func Of(findings []govet.Diagnostic) Baseline {
	b := make(Baseline)
	for _, d := range findings {
		if len(d.Culprits) == 0 {
			b[messageKey(d)]++
		}
		for _, c := range d.Culprits {
			b[culpritKey(d, c)]++
		}
		if d.More > 0 {
			b[callKey(d)] += d.More
		}
	}
	return b
}

// Filter returns the findings that b does not cover, each with only its new culprits,
// and the number of b's entries for the given packages that no finding needs any more.
func (b Baseline) Filter(findings []govet.Diagnostic, packages []string) (fresh []govet.Diagnostic, unused int) {
	left := make(Baseline)
	analyzed := make(map[string]bool)
	for _, path := range packages {
		analyzed[path] = true
	}
	for k, count := range b {
		if analyzed[k.Package] {
			left[k] = count
		}
	}
	for _, d := range findings {
		if d, isNew := left.cover(d); isNew {
			fresh = append(fresh, d)
		}
	}
	for _, count := range left {
		if count > 0 {
			unused++
		}
	}
	return fresh, unused
}

// cover uses up the entries that match d, and returns what is left of it.
func (b Baseline) cover(d govet.Diagnostic) (rest govet.Diagnostic, isNew bool) {
	if len(d.Culprits) == 0 {
		return d, b.take(messageKey(d), 1) == 0
	}
	listed := d.Culprits
	d.More -= b.take(callKey(d), d.More)
	d.Culprits = slices.DeleteFunc(slices.Clone(listed), func(c finding.Culprit) bool {
		// Curing a listed culprit brings an unlisted one to light, which is not new.
		return b.take(culpritKey(d, c), 1) == 1 || b.take(callKey(d), 1) == 1
	})
	return d, len(d.Culprits) > 0 || d.More > 0
}

// take uses an entry up to n times, and returns how often it could.
func (b Baseline) take(k key, n int) int {
	n = min(n, b[k])
	b[k] -= n
	return n
}

// Package baseline records known findings, so that only new ones are reported.
//
// An entry holds no file name and no line, so it survives moved code and a moved checkout.
package baseline

import (
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// A Baseline counts known faults by what identifies them.
type Baseline map[key]int

// A key identifies a culprit of a call, or a wrong directive by its Message.
type key struct {
	Package  string `json:"package"`
	Function string `json:"function,omitempty"`
	Callee   string `json:"callee,omitempty"`
	Verdict  string `json:"verdict,omitempty"`
	Path     string `json:"path,omitempty"`
	Codec    string `json:"codec,omitempty"`
	Message  string `json:"message,omitempty"`
}

// isForUnlisted reports whether the key stands for the culprits that a call's report counts and does not list.
func (k key) isForUnlisted() bool { return k.Path == "" && k.Message == "" }

// callKey is the key of a call's unlisted culprits, and the start of its other keys.
func callKey(d govet.Diagnostic) key {
	if d.Wiring.Package != "" {
		// Only a run that checks the wiring has this finding, so the entry belongs to that package.
		return key{Package: d.Wiring.Package, Function: d.Package + "." + d.Function, Callee: d.Callee}
	}
	return key{Package: d.Package, Function: d.Function, Callee: d.Callee}
}

func culpritKey(d govet.Diagnostic, c finding.Culprit) key {
	k := callKey(d)
	k.Verdict, k.Path, k.Codec = c.Verdict, c.Path, c.Codec
	return k
}

func messageKey(d govet.Diagnostic) key {
	k := callKey(d)
	k.Message = d.UnlabelledMessage()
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

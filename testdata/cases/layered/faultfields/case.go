// With returns a copy of an error with one more field. The error is wrapped on its way up, and a reporter encodes the fields.
//
// Verdict: fails
// Path: ...Check
package faultfields

import (
	"bytes"

	"cases/layered/faultfields/crash"
	"cases/layered/faultfields/forms"
	"cases/out"
)

func Run() (bool, error) {
	var feed bytes.Buffer
	reporter := crash.Reporter{Feed: &feed}
	err := reporter.Guard(func() error { return forms.NewValidator().Submit(map[string]string{"zip": "x"}) })
	return out.Has(feed.Bytes(), "zip"), err
}

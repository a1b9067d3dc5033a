// The error that a call into another package returned is kept in a result, and a third function encodes the results.
//
// Verdict: loses
// Path: ...Err
package errorfromcall

import (
	"encoding/json"

	"cases/evidence/errorfromcall/names"
	"cases/out"
)

type Result struct {
	Host string
	Err  error `json:"err,omitempty"`
}

func checkAll(hosts ...string) []Result {
	var results []Result
	for _, host := range hosts {
		r := Result{Host: host}
		if err := names.Check(host); err != nil {
			r.Err = err
		}
		results = append(results, r)
	}
	return results
}

func report(results []Result) ([]byte, error) { return json.Marshal(results) }

func Run() (bool, error) {
	b, err := report(checkAll("ada", "two words"))
	return out.Has(b, "ada", "has a space"), err
}

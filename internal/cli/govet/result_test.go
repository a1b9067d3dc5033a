package govet

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

var receipt = printed(`{"kind":"receipt"}`, "analyzed")

func printed(category, message string) string {
	return fmt.Sprintf(`{"category":%q,"posn":"a.go:1:1","message":%q}`, category, message)
}

func unitWith(diagnostics ...string) []unitOutput {
	return []unitOutput{decodeLater(json.RawMessage("[" + strings.Join(diagnostics, ",") + "]"))}
}

// As a finding, an analysis that broke off could be put into a baseline, and pass from then on.
func TestWhatWasNotAnalyzedIsNeitherCleanNorAFinding(t *testing.T) {
	packages := []listedPackage{{ImportPath: "clean", GoFiles: []string{"a.go"}}, {ImportPath: "odd", GoFiles: []string{"a.go"}}}
	for want, output := range map[string][]unitOutput{
		"odd: index out of range": unitWith(receipt, printed(`{"kind":"unfinished"}`, "index out of range")),
		"a.go:1: nil map":         unitWith(receipt, printed("panic", "nil map")),
		"a.go:1: nil pointer":     unitWith(receipt, printed(`{"kind":"panic"}`, "nil pointer")),
		"odd: go vet gave no":     nil,
		"for its present text":    unitWith(printed(`{"kind":"receipt","sources":{"result_test.go":"0"}}`, "analyzed")),
	} {
		r := &run{units: units{"clean": unitWith(receipt), "odd": output}}
		result, err := r.collect(t.Context(), packages, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Findings) > 0 || result.Partial == nil || !strings.Contains(result.Partial.Error(), want) {
			t.Errorf("found %v, and Partial is %v; want %q", result.Findings, result.Partial, want)
		}
	}
}

func TestPanicInADependencyIsAWarning(t *testing.T) {
	output := units{"app": unitWith(receipt), "lib": unitWith(receipt, printed("panic", "nil map"))}
	result, err := (&run{units: output}).collect(t.Context(), []listedPackage{{ImportPath: "app", GoFiles: []string{"a.go"}}}, "", nil)
	if err != nil || result.Partial != nil || !strings.Contains(result.Warnings, "a.go:1: nil map") {
		t.Errorf("got %+v, %v", result, err)
	}
}

package govet

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/finding"
)

func unitWith(kind finding.Kind, message string) []json.RawMessage {
	category := fmt.Sprintf(`{"kind":%q}`, kind)
	return []json.RawMessage{fmt.Appendf(nil, `[{"category":%q,"posn":"a.go:1:1","message":%q}]`, category, message)}
}

// As a finding, an analysis that broke off could be put into a baseline, and pass from then on.
func TestUnfinishedPackageIsNotAnalyzed(t *testing.T) {
	packages := []listedPackage{{ImportPath: "clean", GoFiles: []string{"a.go"}}, {ImportPath: "odd", GoFiles: []string{"a.go"}}}
	result, err := collect(packages, map[string][]json.RawMessage{
		"clean": unitWith(finding.Receipt, "analyzed"),
		"odd":   unitWith(finding.Unfinished, "index out of range"),
	}, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(result.Packages, []string{"clean"}) || len(result.Findings) > 0 {
		t.Errorf("analyzed %v, and found %v", result.Packages, result.Findings)
	}
	if result.Partial == nil || !strings.Contains(result.Partial.Error(), "odd: index out of range") {
		t.Errorf("Partial is %v", result.Partial)
	}
}

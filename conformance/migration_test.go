//go:build go1.27 && goexperiment.jsonv2

package conformance

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/migration"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A claim is what the analyzer's list says of one question.
type claim struct {
	migration.Question
	differs bool
	what    string
}

// TestMigration holds the list of changes against both real encoders, in writing and in reading.
// A type has a change just if some value of it differs. With the options of its changes none does,
// so none is missing; and without any one of those options some value does, so none is spare.
func TestMigration(t *testing.T) {
	cases := make([]migration.Case, *caseCount)
	for i := range cases {
		cases[i] = migration.Generate(*seed, i)
	}
	module, err := scratch.NewModule(cmp.Or(*keep, t.TempDir()))
	must(t, err)
	must(t, writeMigration(module, cases))
	listed := changesByFunction(t, module)

	var claims []claim
	kinds := map[string]int{}
	for i := range cases {
		for _, verb := range []string{"Write", "Read"} {
			changes := listed[fmt.Sprint(verb, i)]
			claims = append(claims, claimsOf(migration.Question{Case: i, Reads: verb == "Read"}, changes)...)
			for _, c := range changes {
				kinds[c.Rule]++
			}
		}
	}
	wrong := 0
	for i, difference := range ask(t, module, claims) {
		if c := claims[i]; c.differs != (difference != "") {
			if wrong++; wrong <= *shown {
				t.Logf("seed %d, %+v: %s\n%s\n%sdifference: %s", *seed, c.Question, c.what, cases[c.Case].Type, cases[c.Case].Decls, difference)
			}
		}
	}
	t.Logf("%d types, %d of %d directions with changes, %d claims, %d wrong; %v", len(cases), len(listed), 2*len(cases), len(claims), wrong, kinds)
	if wrong > 0 {
		t.Fail()
	}
	if share := len(listed) * 100 / (2 * len(cases)); share < 25 || share > 75 {
		t.Error("the cases are too one-sided")
	}
}

func claimsOf(q migration.Question, changes []finding.Culprit) []claim {
	claims := []claim{{q, len(changes) > 0, fmt.Sprintf("the list has %d changes", len(changes))}}
	cured := q
	for _, c := range changes {
		options := optionsOf(c)
		cured.With, q.Without = append(cured.With, options...), options[0]
		claims = append(claims, claim{q, true, "the list has " + c.Field + ": " + c.Why})
	}
	return append(claims, claim{cured, false, "the options of the list should cure all"})
}

var optionInRemedy = regexp.MustCompile(`\.(\w+)\(true\)`)

// optionsOf returns the options that a remedy names, or the one that has the effect of its edit.
func optionsOf(c finding.Culprit) (options []string) {
	for _, match := range optionInRemedy.FindAllStringSubmatch(c.Remedy, -1) {
		options = append(options, match[1])
	}
	switch {
	case options != nil:
		return options
	case c.Rule == codec.ChangeOmitZero, c.Rule == codec.ChangeOmitEmpty:
		return []string{"OmitEmptyWithLegacySemantics"}
	case strings.Contains(c.Why, "string option"):
		return []string{"ReportErrorsWithLegacySemantics", "StringifyWithLegacySemantics"}
	}
	return []string{"ReportErrorsWithLegacySemantics"}
}

func writeMigration(module scratch.Module, cases []migration.Case) error {
	var types, calls, list strings.Builder
	for i, c := range cases {
		types.WriteString(c.Decls)
		fmt.Fprintf(&calls, "func Write%d(v %s) ([]byte, error) { return json.Marshal(v) }\n", i, c.Type)
		fmt.Fprintf(&calls, "func Read%d(text []byte, v *%s) error { return json.Unmarshal(text, v) }\n", i, c.Type)
		fmt.Fprintf(&list, "reflect.TypeFor[%s](),\n", strings.Replace(c.Type, "T", "types.T", 1))
	}
	main := fmt.Sprintf(`package main; import ("reflect"; %q; %q); func main() { migration.Main([]reflect.Type{%s}) }`,
		scratch.Path+"/types", strings.TrimSuffix(scratch.Path, "generated")+"internal/migration", list.String())
	return cmp.Or(
		module.Write("types/types.go", []byte(`package types; import ("encoding/json"; "sync"; "time")`+migration.Prelude+types.String())),
		module.Write("types/calls.go", []byte("//go:build "+scratch.AnalysisTag+"\n\npackage types\nimport \"encoding/json\"\n"+calls.String())),
		module.Write("main.go", []byte(main)))
}

func changesByFunction(t *testing.T, module scratch.Module) map[string][]finding.Culprit {
	loaded, err := module.Load("./types")
	must(t, err)
	config := check.Default()
	config.Migrate = true
	reports, err := scratch.AnalyzeWith(config, loaded)
	must(t, err)
	listed := map[string][]finding.Culprit{}
	for _, r := range reports {
		if r.Kind != finding.Changes {
			t.Fatalf("%s:%d: %s", r.File, r.Line, r.Message)
		}
		listed[r.Function] = append(listed[r.Function], r.Culprits...)
	}
	return listed
}

func ask(t *testing.T, module scratch.Module, claims []claim) (differences []string) {
	program, err := module.Build()
	must(t, err)
	questions, err := json.Marshal(claims)
	must(t, err)
	cmd := exec.Command(program)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(questions), t.Output()
	answers, err := cmd.Output()
	must(t, err)
	must(t, json.Unmarshal(answers, &differences))
	if len(differences) != len(claims) {
		t.Fatalf("%d answers to %d questions", len(differences), len(claims))
	}
	return differences
}

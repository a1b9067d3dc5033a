package conformance

import (
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/conformance/internal/tripgen"
	"github.com/serialvet/serialvet/conformance/testdata/tags"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/testrounds"
)

// tripRules are those that a generated trip must draw at least once.
var tripRules = []string{"empty-unmarshaler", "one-way", "left-behind", "uncalled-marshaler", "impossible-assertion", "lost-zero"}

// TestRoundTrips writes and reads each generated type with the real library. What a rule of the round trip reports must happen.
func TestRoundTrips(t *testing.T) {
	cases := tripgen.All(rand.New(rand.NewPCG(testrounds.Seed(), 0)))
	source, table := tripgen.Header, ""
	var firstLines []int
	for _, c := range cases {
		firstLines = append(firstLines, strings.Count(source, "\n")+1)
		source, table = source+c.Source, table+c.Function+",\n"
	}
	module, err := scratch.NewModule(t.TempDir())
	must(t, err)
	must(t, module.Write("main.go", []byte(source+"var trips = []func() error{\n"+table+"}\n")))
	program, err := module.Build()
	must(t, err)
	output, err := exec.Command(program).Output()
	must(t, err)
	var happened []string
	must(t, json.Unmarshal(output, &happened))
	loaded, err := module.Load(".")
	must(t, err)
	reports, err := scratch.Analyze(loaded)
	must(t, err)

	drawn, reported := map[string]int{}, map[int]bool{}
	for _, report := range reports {
		i, _ := slices.BinarySearch(firstLines, report.Line+1)
		if i--; i < 0 || report.Kind == finding.Panic {
			t.Fatalf("line %d: %s", report.Line, report.Message)
		}
		reported[i] = true
		for _, c := range report.Culprits {
			if !slices.Contains(tripRules, c.Rule) && c.Rule != "unread-tag" {
				continue
			}
			// An unmarshaler is judged by its declaration, so one library that calls it is enough.
			isBroken := func(j int) bool { return cases[j].Trait == cases[i].Trait && happened[j] != "" }
			if drawn[c.Rule]++; c.Rule == "empty-unmarshaler" && someIndex(len(cases), isBroken) {
				continue
			}
			if !isBorneOut(c, happened[i]) {
				t.Errorf("%s under %s: the trip gives %q, and the analyzer: %s", cases[i].Trait, cases[i].Library, happened[i], report.Message)
			}
		}
	}
	for _, name := range tripRules {
		if drawn[name] == 0 {
			t.Errorf("no case draws %s", name)
		}
	}
	broken, caught := 0, 0
	for i, text := range happened {
		if text != "" && reported[i] {
			caught++
		}
		if text != "" {
			broken++
		}
		if text != "" && !reported[i] && testing.Verbose() {
			t.Logf("missed: %s under %s: %.90s", cases[i].Trait, cases[i].Library, text)
		}
	}
	t.Logf("%d trips, of which %d do not come back and %d of those are reported: %v", len(cases), broken, caught, drawn)
}

// isBorneOut reports whether the error of a real trip is what a culprit says.
func isBorneOut(c finding.Culprit, happened string) bool {
	differs := strings.Contains(happened, " comes back as ")
	if c.Rule == "impossible-assertion" || c.Verdict == "fails" {
		return happened != "" && !differs
	}
	return happened != ""
}

func someIndex(n int, test func(int) bool) bool {
	for i := range n {
		if test(i) {
			return true
		}
	}
	return false
}

func TestUnreadTags(t *testing.T) {
	reported := map[string]bool{}
	for at := range analyze(t, scratch.Module{Dir: "."}, "./testdata/tags") {
		reported[at.function] = true
	}
	for name, arrives := range tags.Cases {
		if arrives() == reported[name] {
			t.Errorf("%s: the value arrives: %t; it is reported: %t", name, arrives(), reported[name])
		}
	}
}

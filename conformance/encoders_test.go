package conformance

import (
	"cmp"
	"flag"
	"regexp"
	"slices"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/conformance/internal/oracle"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/conformance/internal/typegen"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/testrounds"
)

var (
	seed      = flag.Uint64("seed", testrounds.Seed(), "the seed of the generated cases")
	caseCount = flag.Int("cases", testrounds.Count(500, 2000), "how many cases to generate; each has a type of its own, and most declare several")
	only      = flag.String("only", "", "test only the encoders whose names match this regular expression")
	keep      = flag.String("keep", "", "write the generated module to this folder, and leave it there")
	shown     = flag.Int("show", 5, "how many disagreements to show for each encoder, smallest case first")
)

// TestEncoders compares the analyzer with each real encoder, in both directions, on one generated batch.
func TestEncoders(t *testing.T) {
	wanted, err := regexp.Compile(*only)
	must(t, err)
	list := slices.DeleteFunc(encoders.All(), func(e encoders.Encoder) bool { return !wanted.MatchString(e.Name) })
	cases := make([]typegen.Case, *caseCount)
	for i := range cases {
		cases[i] = typegen.Generate(*seed, i, typegen.Options{JSONv2: encoders.HasJSONv2})
	}

	module, err := scratch.NewModule(cmp.Or(*keep, t.TempDir()))
	must(t, err)
	sites, err := writeBatch(module, cases, list)
	must(t, err)
	program, err := module.Build()
	must(t, err)
	reports := analyze(t, module, "./shard...")

	for which, encoder := range list {
		t.Run(encoder.Name, func(t *testing.T) {
			t.Parallel()
			outcomes, err := encoder.Run(program, len(cases))
			must(t, err)
			own := make([]scratch.Report, len(cases))
			for i := range cases {
				own[i] = reports[sites[i][which]]
			}
			compare(t, encoder, cases, outcomes, own)
		})
	}
}

func compare(t *testing.T, encoder encoders.Encoder, cases []typegen.Case, outcomes []encoders.Outcome, reports []scratch.Report) {
	type disagreement struct {
		index int
		what  string
	}
	var (
		wrong                          []disagreement
		fails, loses, fine, unmodelled int
	)
	judge := oracle.New(encoder, cases, outcomes)
	for i, c := range cases {
		switch what := judge.Judge(c, outcomes[i], reports[i].Finding); {
		case what == oracle.Unmodelled:
			unmodelled++
		case what != "":
			wrong = append(wrong, disagreement{i, what})
		case outcomes[i].Error != "":
			fails++
		case len(reports[i].Culprits) > 0:
			loses++
		default:
			fine++
		}
	}
	t.Logf("%d cases: %d fail, %d lose, %d are fine, %d are unmodelled, %d disagree", len(cases), fails, loses, fine, unmodelled, len(wrong))
	if unmodelled > 1+len(cases)/200 {
		t.Error("too many failures are unmodelled")
	}
	least := len(cases) / 100
	lacksLosses := loses < least && !encoder.Lossless
	if fails < least || fine < least || lacksLosses {
		t.Error("the cases are too one-sided to test this encoder")
	}
	size := func(d disagreement) int { return len(cases[d.index].Decls) + len(cases[d.index].Value) }
	slices.SortStableFunc(wrong, func(a, b disagreement) int { return size(a) - size(b) })
	if len(wrong) > 0 {
		t.Fail()
	}
	for _, d := range wrong[:min(len(wrong), *shown)] {
		c, outcome := cases[d.index], outcomes[d.index]
		t.Logf("seed %d, case %d: %s\n%svalue:    %s\nencoder:  %.300q\nanalyzer: %s",
			*seed, d.index, d.what, c.Decls, c.Value, outcome.Error+string(outcome.Output), reports[d.index].Message)
	}
}

// analyze returns the analyzer's reports on the packages that the pattern matches. A call has one at most.
func analyze(t *testing.T, module scratch.Module, pattern string) map[site]scratch.Report {
	t.Helper()
	loaded, err := module.Load(pattern)
	must(t, err)
	list, err := scratch.Analyze(loaded)
	must(t, err)
	reports := make(map[site]scratch.Report, len(list))
	for _, r := range list {
		if r.Kind != finding.Value {
			t.Fatalf("%s:%d: %s", r.File, r.Line, r.Message)
		}
		at := site{r.Function, r.Line}
		if first, ok := reports[at]; ok {
			t.Errorf("two reports in %s, line %d:\n%s\n%s", r.Function, r.Line, first.Message, r.Message)
		}
		reports[at] = r
	}
	return reports
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

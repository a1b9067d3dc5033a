package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/serialvet/serialvet/internal/finding"
)

func worded(verdict, path string) Culprit {
	return Culprit{Culprit: finding.Culprit{Rule: "rule-" + verdict, Verdict: verdict, Path: path, Type: "T", Why: "why"}}
}

func TestMessage(t *testing.T) {
	lock, hook := worded("loses", "Job.Mu"), worded("fails", "Job.Hook")
	lock.Remedy, hook.Remedy, hook.Condition = "second remedy", "first remedy", "when it is set"
	r := Report{Callee: "send", Route: []string{"write", "json.Marshal"}}
	for _, c := range []Culprit{lock, worded("loses", "Job.Hook"), hook, worded("loses", "Job.Hook")} {
		r.Add(c)
	}
	const want = "send fails on Job.Hook (T) when it is set: why; loses Job.Mu (T): why; via write → json.Marshal; first remedy [rule-fails, rule-loses]"
	if d, _ := r.Diagnostic(); d.Message != want {
		t.Errorf("got  %s\nwant %s", d.Message, want)
	}
}

func TestEachFieldIsShownBeforeASecondPathToOne(t *testing.T) {
	var r Report
	for i := range maxShown + 1 {
		again := worded("fails", fmt.Sprintf("Job.Way%d.Done", i))
		again.Found.Again = i > 0
		r.Add(again)
	}
	lock := worded("loses", "Job.Mu")
	r.Add(lock)

	for partial, end := range map[bool]string{false: "; and 2 more", true: "; and at least 2 more"} {
		r.Partial = partial
		d, data := r.Diagnostic()
		if slices.Index(data.Culprits, lock.Culprit) != maxShown-1 || data.More != 2 || !strings.HasSuffix(d.Message, end+" [rule-fails, rule-loses]") {
			t.Errorf("want the loss last, and then %q: %s", end, d.Message)
		}
	}
}

func TestShortenKeepsBothEnds(t *testing.T) {
	got := shorten("Job" + strings.Repeat("é", maxPathBytes) + ".Done")
	if len(got) > maxPathBytes+len("…") || !utf8.ValidString(got) || !strings.HasPrefix(got, "Job") || !strings.HasSuffix(got, ".Done") {
		t.Errorf("got %q", got)
	}
}

package baseline

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

const sample = `{
  "serialvet-baseline": 1,
  "findings": [
    {"package":"app","function":"Save","callee":"json.Marshal","verdict":"fails","path":"Job.Done","codec":"json","count":2}
  ]
}
`

var damagedFiles = map[string]string{
	"":                                    "line 1: unexpected end",
	sample[:len(sample)-6]:                "line 4: unexpected end",
	sample + "}":                          "line 7: invalid character",
	"[]":                                  "unexpected array",
	`{"findings": []}`:                    "no version",
	"\xff\xfe{\x00}\x00":                  "not UTF-8",
	`{"serialvet-baseline": 1}`:           `no list "findings"`,
	edited(`"findings"`, "<<<<<<< HEAD"):  "line 3: invalid character '<'",
	edited(`"count":2`, `"count":"two"`):  "line 4: unexpected string",
	edited(`"count":2`, `"count":-1`):     "entry 1 needs",
	edited(`"package":"app",`, ""):        "entry 1 needs",
	edited(`"path"`, `"paht"`):            `unknown field "paht"`,
	edited(": 1,", `: 2, "findings": 0,`): "version 2",
}

func edited(old, replacement string) string { return strings.Replace(sample, old, replacement, 1) }

func call(more int, paths ...string) govet.Diagnostic {
	d := govet.Diagnostic{Package: "app", Finding: finding.Finding{Function: "Save", Callee: "json.Marshal", More: more}}
	for _, path := range paths {
		d.Culprits = append(d.Culprits, finding.Culprit{Verdict: "fails", Path: path, Codec: "json"})
	}
	return d
}

func TestReadsTheSameWithCRLFAndBOM(t *testing.T) {
	want := Of([]govet.Diagnostic{call(0, "Job.Done"), call(0, "Job.Done")})
	for _, text := range []string{sample, "\uFEFF" + sample, strings.ReplaceAll(sample, "\n", "\r\n")} {
		if got, err := parse([]byte(text)); err != nil || !maps.Equal(got, want) {
			t.Errorf("parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestNamesTheDamage(t *testing.T) {
	for text, want := range damagedFiles {
		if _, err := parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("parse(%q) = %v, want an error with %q", text, err, want)
		}
	}
}

func TestRefusesAFilePastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known.json")
	if err := os.WriteFile(path, []byte(sample+strings.Repeat(" ", maxSize)), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); err == nil || !strings.Contains(err.Error(), "32 MiB") {
		t.Errorf("Read = %v, want the limit named", err)
	}
	if err := Of([]govet.Diagnostic{call(0, strings.Repeat("x", maxSize))}).Write(path); err == nil {
		t.Error("wrote a baseline that cannot be read")
	}
}

func TestUnlistedCulprits(t *testing.T) {
	known := Of([]govet.Diagnostic{call(2, "A", "B")})
	for _, test := range []struct {
		name  string
		now   govet.Diagnostic
		isNew bool
	}{
		{"unchanged", call(2, "A", "B"), false},
		{"a cure brings another to light", call(1, "B", "C"), false},
		{"one more at the end", call(3, "A", "B"), true},
		{"one more in front", call(3, "New", "A"), true},
	} {
		if fresh, _ := known.Filter([]govet.Diagnostic{test.now}, []string{"app"}, Others{}); (len(fresh) > 0) != test.isNew {
			t.Errorf("%s: new findings %v", test.name, fresh)
		}
	}
}

func TestEntriesOfOtherShardsAreNotUnused(t *testing.T) {
	known := Of([]govet.Diagnostic{call(0, "A")})
	for pkg, want := range map[string]int{"app": 1, "other": 0} {
		if _, unused := known.Filter(nil, []string{pkg}, Others{}); unused != want {
			t.Errorf("analyzing %s leaves %d unused, want %d", pkg, unused, want)
		}
	}
}

// FuzzParse holds that whatever is read can be written, and then reads the same.
func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("\uFEFF" + edited("Job.Done", `[\"\u00e9\\n<\"]`)))
	for _, text := range slices.Sorted(maps.Keys(damagedFiles)) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := parse(data)
		if err != nil {
			return
		}
		written, err := read.encode()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := parse(written); err != nil || !maps.Equal(again, read) {
			t.Errorf("%q reads as %v, %v; want %v", written, again, err, read)
		}
	})
}

package render

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// awkward is syntax to a terminal, to GitHub and to SARIF.
const awkward = "\x1b[2J\n::error::%0A[a](b){0}\u202e"

// awkwardFinding returns a finding on the x of a line with awkward text, in a file with an awkward name.
func awkwardFinding(t *testing.T) (*Printer, *strings.Builder, []govet.Diagnostic) {
	t.Helper()
	root, out := t.TempDir(), new(strings.Builder)
	file := filepath.Join(root, "a,b #1.go")
	if err := os.WriteFile(file, []byte("\tf(\"😀\", x) // \x1b[2J\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	return &Printer{Out: out, Root: root}, out, []govet.Diagnostic{{
		Start:   govet.Position{File: file, Line: 1, Column: 12},
		End:     govet.Position{File: file, Line: 1, Column: 13},
		Message: awkward,
		Finding: finding.Finding{Callee: "f", Culprits: []finding.Culprit{{Rule: "unsupported", Verdict: "fails", Path: awkward, Type: "func()", Why: "no"}}},
	}}
}

func TestTextStaysText(t *testing.T) {
	p, out, findings := awkwardFinding(t)
	if err := p.Text(findings); err != nil {
		t.Fatal(err)
	}
	const want = `\x1b[2J\n::error::%0A[a](b){0}\u202e (func()): no [unsupported]
  a,b #1.go:1:12: f fails on \x1b[2J\n::error::%0A[a](b){0}\u202e
      1 | f("😀", x) // \x1b[2J
        |        ^

`
	if out.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", out, want)
	}
}

func TestTextWithColourAndWithoutSource(t *testing.T) {
	p, out, findings := awkwardFinding(t)
	p.Colour = true
	findings[0].Start = govet.Position{File: "grammar.y", Line: 7}
	if err := p.Text(findings); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); !strings.Contains(got, "grammar.y:7: f \x1b[1;31mfails\x1b[0m on") || strings.Contains(got, "|") {
		t.Errorf("got %q", got)
	}
}

func TestGitHubStaysOneCommand(t *testing.T) {
	p, out, findings := awkwardFinding(t)
	if err := p.GitHub(findings); err != nil {
		t.Fatal(err)
	}
	const want = `::error file=a%2Cb #1.go,line=1,col=10,endColumn=11,title=serialvet::a,b #1.go:1:12: \x1b[2J%0A::error::%250A[a](b){0}\u202e` + "\n"
	if out.String() != want {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestSARIFHasNoLinkOrPlaceholder(t *testing.T) {
	p, out, findings := awkwardFinding(t)
	if err := p.SARIF(findings); err != nil {
		t.Fatal(err)
	}
	var log sarifLog
	if err := json.Unmarshal([]byte(out.String()), &log); err != nil {
		t.Fatal(err)
	}
	result := log.Runs[0].Results[0]
	if want := `\[a\](b){{0}}`; !strings.Contains(result.Message.Text, want) {
		t.Errorf("no %s in %q", want, result.Message.Text)
	}
	want := sarifPhysicalLocation{sarifArtifact{"a,b%20%231.go", "%SRCROOT%"}, sarifRegion{1, 10, 1, 11}}
	if got := result.Locations[0].PhysicalLocation; got != want {
		t.Errorf("location %v, want %v", got, want)
	}
}

func TestGitHubEscapesFileNames(t *testing.T) {
	p, out, findings := awkwardFinding(t)
	findings[0].Start.File = filepath.Join(p.Root, awkward)
	if err := p.GitHub(findings); err != nil || strings.Contains(out.String(), "\x1b") || strings.Count(out.String(), "\n") != 1 {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestSitesCountACallOnceForEachReason(t *testing.T) {
	site := func(line int, unknown ...finding.Unknown) govet.Diagnostic {
		return govet.Diagnostic{
			Start:   govet.Position{File: "app.go", Line: line, Column: 1},
			Finding: finding.Finding{Callee: "send", Codec: "json", Unknown: unknown},
		}
	}
	out := new(strings.Builder)
	err := (&Printer{Out: out}).SitesText([]govet.Diagnostic{
		site(1),
		site(2, finding.Unknown{Path: "T.A", Reason: "far"}, finding.Unknown{Path: "T.B", Reason: "far"}, finding.Unknown{Path: "T.C", Reason: "hidden"}),
		site(3, finding.Unknown{Reason: "hidden"}),
	})
	const want = `app.go:1:1: send (json): fully checked
app.go:2:1: send (json): not seen in full
    T.A: far
    T.B: far
    T.C: hidden
app.go:3:1: send (json): not seen in full
    the value: hidden

Why parts were not seen, by number of calls:
      2  hidden
      1  far

1 of 3 calls to an encoder or decoder fully checked (33%)
`
	if err != nil || out.String() != want {
		t.Errorf("got %v and:\n%s\nwant:\n%s", err, out, want)
	}
}

// Go counts the bytes of a BOM in the columns of the first line, and editors show none.
func TestABOMIsNoPartOfTheFirstLine(t *testing.T) {
	root, out := t.TempDir(), new(strings.Builder)
	file := filepath.Join(root, "a.go")
	if err := os.WriteFile(file, []byte("\uFEFF//serialvet:ignore\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	p, start := &Printer{Out: out, Root: root}, govet.Position{File: file, Line: 1, Column: 4}
	if err := p.Text([]govet.Diagnostic{{Start: start, End: start, Message: "no reason"}}); err != nil {
		t.Fatal(err)
	}
	const want = "a.go:1:4: no reason\n      1 | //serialvet:ignore\n        | ^\n\n"
	if column := p.utf16Column(start); out.String() != want || column != 1 {
		t.Errorf("got column %d and:\n%s\nwant column 1 and:\n%s", column, out, want)
	}
}

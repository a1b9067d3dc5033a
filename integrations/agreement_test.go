package integrations

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestHostsAgree(t *testing.T) {
	p := newProject(t)
	want := p.vetReports(t)
	checkMarks(t, p, want)
	t.Run("the command", func(t *testing.T) { checkCommand(t, p.commandFindings(t, "./..."), want) })

	p.write(t, ".golangci.yml", exampleConfig(t))
	for _, host := range []struct {
		name    string
		reports func(*testing.T) []report
	}{

		{"golangci-lint", p.golangciReports},
		{"golangci-lint from its cache", p.golangciReports},
		{"golangci-lint with facts from its cache", func(t *testing.T) []report {
			p.write(t, "api/api.go", p.read(t, "api/api.go")+"\nvar Edited bool\n")
			return p.golangciReports(t)
		}},
		{"gopls", p.goplsReports},
		{"gopls from its cache", p.goplsReports},
	} {
		t.Run(host.name, func(t *testing.T) {
			if got := host.reports(t); !slices.Equal(got, want) {
				t.Errorf("reports:\n%v\ngo vet's:\n%v", got, want)
			}
		})
	}
}

// checkCommand holds the command's findings against a host's. The command alone moves one from the wiring to the call that has the value.
func checkCommand(t *testing.T, findings []commandFinding, host []report) {
	moved := 0
	for _, f := range findings {
		matches := func(r report) bool { return r == f.report }
		if f.Wiring.File != "" {
			moved++
			matches = func(r report) bool {
				return r.File == f.Wiring.File && r.Line == f.Wiring.Line && strings.Contains(r.Message, f.Culprits[0].Path)
			}
		}
		if !slices.ContainsFunc(host, matches) {
			t.Errorf("only the command has %v", f.report)
		}
	}
	if len(findings) != len(host) || moved == 0 {
		t.Errorf("the command has %d findings, of which it has moved %d, and go vet has %d", len(findings), moved, len(host))
	}
}

// checkMarks holds the reports against the marks in the fixture's source.
func checkMarks(t *testing.T, p project, reports []report) {
	t.Helper()
	marks := make(map[string]string)
	for _, file := range p.goFiles(t) {
		for i, line := range strings.Split(p.read(t, file), "\n") {
			if _, mark, ok := strings.Cut(line, "// finds: "); ok {
				marks[fmt.Sprintf("%s:%d", file, i+1)] = strings.TrimSpace(mark)
			}
		}
	}
	for _, r := range reports {
		place := fmt.Sprintf("%s:%d", r.File, r.Line)
		mark, ok := marks[place]
		if !ok {
			t.Errorf("unexpected: %v", r)
		}
		delete(marks, place)
		for culprit := range strings.SplitSeq(mark, "; ") {
			if !strings.Contains(r.Message, culprit) {
				t.Errorf("no %q in %v", culprit, r)
			}
		}
	}
	for place, mark := range marks {
		t.Errorf("%s: no report of %q", place, mark)
	}
}

func (p project) goFiles(t *testing.T) []string {
	t.Helper()
	var files []string
	err := fs.WalkDir(os.DirFS(string(p)), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (p project) commandReports(t *testing.T, args ...string) (reports []report) {
	t.Helper()
	for _, f := range p.commandFindings(t, args...) {
		reports = append(reports, f.report)
	}
	return sorted(reports)
}

func (p project) vetReports(t *testing.T) []report {
	_, stderr := p.run(t, 1, "go", "vet", "-vettool="+serialvet(t), "./...")
	return p.parse(stderr, `([^\t].*)`)
}

func (p project) golangciReports(t *testing.T) []report {
	stdout, _ := p.run(t, 1, golangciLint(t), "run", "--enable-only=serialvet", "--allow-parallel-runners", "./...")
	return p.parse(stdout, `(?:serialvet: )?(.*) \(serialvet\)`)
}

func (p project) goplsReports(t *testing.T) []report {
	stdout, _ := p.run(t, 0, gopls(t), append([]string{"check"}, p.goFiles(t)...)...)
	return p.parse(stdout, `([^-].*)`)
}

// parse reads the lines of the form FILE:LINE:COLUMN: MESSAGE, where the pattern tells a message from a related position.
func (p project) parse(output, message string) []report {
	var reports []report
	for _, match := range regexp.MustCompile(`(?m)^(.+?\.go):(\d+):(\d+)[-:\d]*: `+message+`$`).FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		file := strings.TrimPrefix(filepath.Clean(match[1]), string(p)+string(filepath.Separator))
		reports = append(reports, report{filepath.ToSlash(file), line, column, match[4]})
	}
	return sorted(reports)
}

func sorted(reports []report) []report {
	slices.SortFunc(reports, func(a, b report) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	})
	return reports
}

func mentions(reports []report, text string) bool {
	return slices.ContainsFunc(reports, func(r report) bool { return strings.Contains(r.Message, text) })
}

type commandFinding struct {
	report
	Wiring   report
	Culprits []struct{ Path string }
}

func (p project) commandFindings(t *testing.T, args ...string) []commandFinding {
	t.Helper()
	stdout, _ := p.run(t, 1, serialvet(t), append([]string{"-format=json"}, args...)...)
	var output struct{ Findings []commandFinding }
	if err := json.Unmarshal([]byte(stdout), &output); err != nil {
		t.Fatal(err)
	}
	return output.Findings
}

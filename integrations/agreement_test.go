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
	want := p.commandReports(t, "./...")
	checkMarks(t, p, want)

	p.write(t, ".golangci.yml", exampleConfig(t))
	for _, host := range []struct {
		name    string
		reports func(*testing.T) []report
	}{
		{"go vet", p.vetReports},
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
				t.Errorf("reports:\n%v\nthe command's:\n%v", got, want)
			}
		})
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

func (p project) commandReports(t *testing.T, args ...string) []report {
	t.Helper()
	stdout, _ := p.run(t, 1, serialvet(t), append([]string{"-format=json"}, args...)...)
	var output struct{ Findings []report }
	if err := json.Unmarshal([]byte(stdout), &output); err != nil {
		t.Fatal(err)
	}
	return sorted(output.Findings)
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

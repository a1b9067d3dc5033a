package examples

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/imports"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	generated = regexp.MustCompile(`(?s)<!-- begin .*?<!-- end `)
)

func readText(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func writeText(t *testing.T, file, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// runIn runs the tool, which may have findings. It returns its standard output and error.
func runIn(t *testing.T, dir, tool string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd := exec.Command(tool, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &errs
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		t.Fatalf("%s: %v\n%s", cmd, err, &errs)
	}
	return out.String(), errs.String()
}

func TestReadmeShowsARealReport(t *testing.T) {
	if report := strings.TrimSpace(readText(t, "job/report.txt")); !strings.Contains(readText(t, "../README.md"), report) {
		t.Errorf("the README lacks:\n%s", report)
	}
}

func TestGettingStarted(t *testing.T) { follow(t, "../docs/getting-started.md", copyOf(t, "service")) }

func TestMigrating(t *testing.T) {
	dir := copyOf(t, "migration")
	writeText(t, filepath.Join(dir, "go.mod"), "module example.com/migration\n\ngo 1.26\n")
	follow(t, "../docs/migrate.md", dir)
}

func copyOf(t *testing.T, example string) string {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err = errors.Join(err, os.CopyFS(dir, os.DirFS(example))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// follow follows a page: it makes the edit of each diff block, and runs the command of each console block.
func follow(t *testing.T, page, dir string) {
	tool := buildTool(t)
	text := codeBlock.ReplaceAllStringFunc(readText(t, page), func(block string) string {
		match := codeBlock.FindStringSubmatch(block)
		first, rest, _ := strings.Cut(match[2], "\n")
		switch match[1] {
		case "diff":
			applyDiff(t, filepath.Join(dir, strings.TrimPrefix(first, "--- ")), rest)
		case "console":
			stdout, stderr := runIn(t, dir, tool, strings.Fields(strings.TrimPrefix(first, "$ serialvet"))...)
			got := "```console\n" + first + "\n" + stdout + stderr + "```"
			if got != block && !*update {
				t.Errorf("the page has:\n%s\nthe command gives:\n%s", block, got)
			}
			return got
		}
		return block
	})
	if *update {
		writeText(t, page, text)
	}
}

func applyDiff(t *testing.T, file, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	source := readText(t, file)
	if strings.Count(source, before) != 1 {
		t.Fatalf("%s does not have this once:\n%s", file, before)
	}
	writeText(t, file, strings.Replace(source, before, after, 1))
}

// TestGoExamples makes a package of each Go block, and wants findings on just the lines that say "// reported".
func TestGoExamples(t *testing.T) {
	dir := t.TempDir()
	writeText(t, filepath.Join(dir, "go.mod"), "module manual\n\ngo 1.26\n")
	lines := map[string]string{} // by place
	for _, page := range []string{"rules", "limits"} {
		for i, block := range codeBlock.FindAllStringSubmatch(generated.ReplaceAllString(readText(t, "../docs/"+page+".md"), ""), -1) {
			if block[1] != "go" {
				continue
			}
			file := fmt.Sprintf("%s%d/example.go", page, i)
			source, err := imports.Process(filepath.Join(dir, file), []byte("package example\n\n"+block[2]), nil)
			if err != nil {
				t.Fatal(err)
			}
			writeText(t, filepath.Join(dir, file), string(source))
			for n, line := range strings.Split(string(source), "\n") {
				lines[fmt.Sprintf("%s:%d", file, n+1)] = line
			}
		}
	}
	stdout, _ := runIn(t, dir, buildTool(t), "-format=json", "./...")
	var output struct {
		Findings []struct {
			File, Message string
			Line          int
		}
	}
	if err := json.Unmarshal([]byte(stdout), &output); err != nil || len(output.Findings) == 0 {
		t.Fatalf("no findings (%v) in %s", err, stdout)
	}
	found := map[string]string{}
	for _, f := range output.Findings {
		found[fmt.Sprintf("%s:%d", f.File, f.Line)] = f.Message
	}
	for place, line := range lines {
		if strings.Contains(line, "// reported") != (found[place] != "") {
			t.Errorf("%s: %s\nhas the finding %q", place, line, found[place])
		}
	}
}

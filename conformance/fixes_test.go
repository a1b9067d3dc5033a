package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/fixgen"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

var fixRounds = flag.Uint64("fix-rounds", 2, "how many programs TestFixes generates, from -seed on")

const casesPerFixRound = 300

// TestFixes runs generated programs before and after -fix.
func TestFixes(t *testing.T) {
	command := filepath.Join(t.TempDir(), "serialvet.exe")
	outputOf(t, "..", "go", "build", "-o", command, "./cmd/serialvet")
	for round := range *fixRounds {
		t.Run(fmt.Sprint("seed ", *seed+round), func(t *testing.T) { testFixes(t, command, fixgen.Generate(*seed+round, casesPerFixRound)) })
	}
}

func testFixes(t *testing.T, command string, program fixgen.Program) {
	module := scratch.Module{Dir: t.TempDir()}
	for name, text := range program.Files {
		must(t, module.Write(name, []byte(text)))
	}
	before := resultsOf(t, module.Dir)
	fix := commandIn(module.Dir, command, "-fix", "./...")
	if output, err := fix.CombinedOutput(); err != nil && fix.ProcessState.ExitCode() != 1 { // 1 says that findings are left
		t.Fatalf("-fix: %v\n%s", err, output)
	}
	after := resultsOf(t, module.Dir)

	mended := map[string]int{}
	for i, c := range program.Cases {
		mended[c.Family] += 0
		for step, marks := range map[string][]string{fmt.Sprint("Write", i): c.Write, fmt.Sprint("Read", i): c.Read} {
			if harm := fixgen.Harm(before[step], after[step], marks); harm != "" {
				t.Errorf("%s: %s\nbefore: %+v\nafter:  %+v\n%s", step, harm, before[step], after[step], sourceOf(t, module.Dir, i))
			}
			if before[step].Failed && !after[step].Failed {
				mended[c.Family]++
			}
		}
	}
	t.Log("failing steps that -fix mended:", mended)
	for family, count := range mended {
		if count == 0 {
			t.Errorf("-fix mended no case of the family %s, so nothing was shown of it", family)
		}
	}
}

func resultsOf(t *testing.T, dir string) (results map[string]fixgen.Result) {
	must(t, json.Unmarshal(outputOf(t, dir, "go", "run", "-gcflags=example.com/app/...=-N -l", "."), &results))
	return results
}

// sourceOf returns the parts of a case as they are now.
func sourceOf(t *testing.T, dir string, i int) (source string) {
	files, err := filepath.Glob(filepath.Join(dir, "*", "code.go"))
	must(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		for _, rest := range strings.Split(string(text), fixgen.Mark(i))[1:] {
			part, _, _ := strings.Cut(rest, "\n// case ")
			source += part
		}
	}
	return source
}

func commandIn(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	return cmd
}

func outputOf(t *testing.T, dir, program string, args ...string) []byte {
	t.Helper()
	cmd := commandIn(dir, program, args...)
	var problems strings.Builder
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &problems)
	}
	return output
}

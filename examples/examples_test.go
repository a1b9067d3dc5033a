package examples

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write each example's report.txt and the manual's output anew")

type example struct {
	name string
	// failure is in what the broken program prints, and success is all that its twin prints.
	failure, success string
	// windows says that the fault is in a file that builds only there.
	windows bool
}

var examples = []example{
	{name: "job", failure: "json: unsupported type: chan struct {}", success: `{"Name":"index"}`},
	{name: "pipeline", failure: "gob: type sql.DB has no exported fields", success: "extracted orders"},
	{name: "task", failure: "gob: type sync.Mutex has no exported fields", success: "submitted /prices"},
	{name: "worker", failure: "json: unsupported type: func(int) int", success: "scaled", windows: true},
	{
		name: "actor", failure: "json: unsupported type: chan string",
		success: `{"Name":"trainer","State":{"Epoch":7,"Model":{"LastError":"diverged","Layers":[{"Weights":[0.5],"Activate":"relu"}]}}}`,
	},
	{name: "dataset", failure: "json: unsupported type: map[main.Cell]float64", success: "saved 2024"},
}

func TestBrokenProgramFailsAndItsTwinWorks(t *testing.T) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if _, stderr := run(t, 1, e.program("broken")); !strings.Contains(stderr, e.failure) {
				t.Errorf("no %q in:\n%s", e.failure, stderr)
			}
			if stdout, _ := run(t, 0, e.program("fixed")); stdout != e.success+"\n" {
				t.Errorf("the twin printed %q, want %q", stdout, e.success)
			}
		})
	}
}

func TestBrokenProgramIsReportedAndItsTwinIsNot(t *testing.T) {
	tool := buildTool(t)
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if e.windows {
				t.Setenv("GOOS", "linux")
				run(t, 0, exec.Command(tool, e.folder("broken")))
				t.Setenv("GOOS", "windows")
			}
			report, _ := run(t, 1, exec.Command(tool, e.folder("broken")))
			compare(t, report, filepath.Join(e.name, "report.txt"))
			if report, _ := run(t, 0, exec.Command(tool, e.folder("fixed"))); report != "" {
				t.Errorf("the twin is reported:\n%s", report)
			}
		})
	}
}

func buildTool(t *testing.T) string {
	tool := filepath.Join(t.TempDir(), "serialvet.exe")
	run(t, 0, exec.Command("go", "build", "-o", tool, "./cmd/serialvet"))
	return tool
}

func (e example) folder(twin string) string { return "./examples/" + e.name + "/" + twin }

func (e example) program(twin string) *exec.Cmd {
	folder := e.folder(twin)
	if e.windows && runtime.GOOS != "windows" {
		// The go command builds a file that is named to it whatever system the file is for.
		return exec.Command("go", "run", folder+"/main.go", folder+"/scale_windows.go")
	}
	return exec.Command("go", "run", folder)
}

// run runs a command in the root of the repository, and wants the given exit status.
func run(t *testing.T, status int, cmd *exec.Cmd) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = "..", &out, &errs
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		t.Fatalf("%s: exit status %d, want %d\n%s%s", cmd, got, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func compare(t *testing.T, report, file string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(file, []byte(report), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if report != string(want) {
		t.Errorf("the report is:\n%s\n%s has:\n%s", report, file, want)
	}
}

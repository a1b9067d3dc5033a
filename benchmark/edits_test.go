//go:build unix

package benchmark

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// edits are texts of one file, which differ by a new name. The first leaves what importers see as it is, and the second does not.
var edits = []struct{ name, source string }{
	{"body", "//go:noinline\nfunc editedBody() string { return %q }\n"},
	{"model", "type EditedModel struct{ Field%s int }\n"},
}

// BenchmarkEdit times a run after one edit in the package that most others import, with all else cached.
func BenchmarkEdit(b *testing.B) {
	ours, peer := build(b, "..", "./cmd/serialvet"), build(b, ".", "honnef.co/go/tools/cmd/staticcheck")
	b.Setenv("STATICCHECK_CACHE", b.TempDir())
	compareAfterEdits(b, "time/staticcheck",
		func(string) *process { return start(b, ours, "./...") },
		func(string) *process { return start(b, peer, "-checks=SA1026,SA9005", "./...") })
}

// BenchmarkEditor times the diagnostics of the edited file, with gopls's cache warm, beside a gopls without serialvet.
func BenchmarkEditor(b *testing.B) {
	ours, plain := build(b, "../integrations/gopls", "golang.org/x/tools/gopls/serialvet"), build(b, "../integrations/gopls", "golang.org/x/tools/gopls")
	b.Setenv("GOPLSCACHE", b.TempDir())
	compareAfterEdits(b, "time/gopls",
		func(file string) *process { return start(b, ours, "check", file) },
		func(file string) *process { return start(b, plain, "check", file) })
}

func compareAfterEdits(b *testing.B, unit string, ours, theirs func(file string) *process) {
	folder, pkg := mostImported(b)
	file := filepath.Join(folder, "serialvet_benchmark_edit.go")
	b.Cleanup(func() { _ = os.Remove(file) })
	for _, edit := range edits {
		b.Run(edit.name, func(b *testing.B) {
			round := func() (ourTime, theirTime time.Duration) {
				if err := os.WriteFile(file, fmt.Appendf(nil, "package "+pkg+"\n\n"+edit.source, rand.Text()), 0o666); err != nil {
					b.Fatal(err)
				}
				warmCompiler(b) // or the first tool would compile for both
				return ours(file).wait(b, 1).wall, theirs(file).wait(b, 1).wall
			}
			round() // it fills the caches
			var ourSum, theirSum time.Duration
			for b.Loop() {
				ourTime, theirTime := round()
				ourSum, theirSum = ourSum+ourTime, theirSum+theirTime
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ourSum.Seconds()/theirSum.Seconds(), unit)
		})
	}
}

// mostImported returns the folder and name of the module's package that most of its packages import.
func mostImported(b *testing.B) (folder, name string) {
	list := exec.Command("go", "list", "-f", "{{.Dir}}\t{{.Name}}\t{{.ImportPath}}\t{{join .Imports \" \"}} ", "./...")
	list.Dir = *module
	output, err := list.Output()
	if err != nil {
		b.Fatal(err)
	}
	most := 0
	for line := range strings.Lines(string(output)) {
		fields := strings.Split(line, "\t")
		if importers := strings.Count(string(output), fields[2]+" ") + 1; importers > most {
			folder, name, most = fields[0], fields[1], importers
		}
	}
	return folder, name
}

package conformance

import (
	"go/build"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/scratch"
)

// A faultyProgram is a folder of testdata/slips, reports or earlier, which has the reports that the rules were tuned on.
// Its comment says what a finding must name, and what a run shows:
//
//	// Fault: Done
//	// Prints: unsupported type: chan
//	// Missed: why no finding names it, if none does
//	// Gone: the version of Go from which the encoder takes the value, if there is one
type faultyProgram struct {
	folder, source        string
	fault, prints, missed string
	gone                  bool
}

func faultyPrograms(t *testing.T) (programs []faultyProgram) {
	for _, set := range []string{"slips", "reports", "earlier"} {
		entries, err := os.ReadDir(filepath.Join("testdata", set))
		must(t, err)
		for _, entry := range entries {
			folder := path.Join("testdata", set, entry.Name())
			source, err := os.ReadFile(path.Join(folder, "main.go"))
			must(t, err)
			note := func(name string) string {
				return strings.TrimSpace(string(regexp.MustCompile(`(?m)^// ` + name + `: (.*)$|\z`).FindSubmatch(source)[1]))
			}
			gone := note("Gone") != "" && slices.Contains(build.Default.ReleaseTags, note("Gone"))
			program := faultyProgram{folder, string(source), note("Fault"), note("Prints"), note("Missed"), gone}
			if program.fault == "" || program.prints == "" {
				t.Fatalf("%s does not say both its fault and what it prints", folder)
			}
			programs = append(programs, program)
		}
	}
	return programs
}

func TestFaultyProgramsAreCaught(t *testing.T) {
	loaded, err := scratch.Module{Dir: "."}.Load("./testdata/slips/...", "./testdata/reports/...", "./testdata/earlier/...")
	must(t, err)
	reports, err := scratch.Analyze(loaded)
	must(t, err)
	for _, program := range faultyPrograms(t) {
		caught := slices.ContainsFunc(reports, func(r scratch.Report) bool {
			return strings.HasSuffix(filepath.ToSlash(r.File), program.folder+"/main.go") && strings.Contains(r.Message, program.fault)
		})
		switch {
		case program.gone:
			if caught {
				t.Errorf("%s works with this Go, and is reported", program.folder)
			}
		case caught && program.missed != "":
			t.Errorf("%s is caught; remove its note that it is missed", program.folder)
		case !caught && program.missed == "":
			t.Errorf("%s: no finding names %s", program.folder, program.fault)
		}
	}
}

// The programs are linked into one, since eighty links would be slow. Each still runs in a process of its own.
func TestFaultyProgramsShowTheirFaults(t *testing.T) {
	module, err := scratch.NewModule(t.TempDir())
	must(t, err)
	programs := faultyPrograms(t)
	var imports, table string
	for _, program := range programs {
		name := path.Base(program.folder)
		library := strings.NewReplacer("package main", "package "+name, "func main()", "func Main()").Replace(program.source)
		must(t, module.Write(name+"/main.go", []byte(library)))
		imports += `import "` + scratch.Path + "/" + name + "\"\n"
		table += `"` + program.folder + `": ` + name + ".Main,\n"
	}
	must(t, module.Write("main.go", []byte("package main\nimport \"os\"\n"+imports+"func main() { map[string]func(){\n"+table+"}[os.Args[1]]() }\n")))
	binary, err := module.Build()
	must(t, err)
	for _, program := range programs {
		output, err := exec.Command(binary, program.folder).CombinedOutput() // some faults are panics
		if strings.Contains(string(output), program.prints) == program.gone {
			t.Errorf("%s prints %s (%v); its fault is %q, and gone: %t", program.folder, output, err, program.prints, program.gone)
		}
	}
}

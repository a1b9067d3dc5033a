package analyzer_test

import (
	"bytes"
	"flag"
	"fmt"
	"go/format"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/analyzer"
	"github.com/serialvet/serialvet/analyzer/internal/cyclegen"
	"github.com/serialvet/serialvet/internal/testrounds"
)

var rounds = flag.Int("rounds", testrounds.Count(1, 5), "how many rounds of programs TestCycles generates")

const (
	programsPerRound = 100
	// The caps lie far above what a package of a hundred lines needs, so that only a runaway meets them.
	memoryCap = 1 << 30
	stackCap  = 128 << 20
	timeCap   = 30 * time.Second // for one package

	// childVariable holds the GOPATH that the child process analyzes.
	childVariable = "SERIALVET_TEST_CYCLES"
)

// TestCycles holds that the analysis ends, without a panic, on programs that are rich in cycles.
// A child process analyzes each round, since neither a hang nor a lack of memory can be recovered from.
func TestCycles(t *testing.T) {
	if gopath := os.Getenv(childVariable); gopath != "" {
		analyzeUnderCaps(t, gopath)
		return
	}
	for round := range *rounds {
		t.Run(fmt.Sprint("round", round), func(t *testing.T) {
			gopath := workFolder(t)
			sources := map[int]string{}
			for i := round * programsPerRound; i < (round+1)*programsPerRound; i++ {
				sources[i] = writeCyclicProgram(t, gopath, i)
			}
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestCycles$", "-test.timeout=10m")
			child.Env = append(os.Environ(), childVariable+"="+gopath)
			output, err := child.CombinedOutput()
			if err == nil {
				return
			}
			started := startLine.FindAllSubmatchIndex(output, -1)
			if len(started) == 0 {
				t.Fatalf("%v\n%s", err, output)
			}
			last := started[len(started)-1]
			index, _ := strconv.Atoi(string(output[last[2]:last[3]])) // the pattern matches only digits
			t.Errorf("seed %d, program %d: %v\n%.4000s\n%s", *seed, index, err, bytes.TrimSpace(output[last[0]:]), sources[index])
		})
	}
}

// startLine matches what the child prints before it analyzes a generated package.
var startLine = regexp.MustCompile(`(?m)^analyzing program(\d+)/`)

// writeCyclicProgram returns the source that it wrote.
func writeCyclicProgram(t *testing.T, gopath string, index int) string {
	root := fmt.Sprint("program", index)
	program := cyclegen.Generate(*seed, index, root+"/lib")
	var all []byte
	for _, file := range [][2]string{{"lib", program.Lib}, {"app", program.App}} {
		source, err := format.Source([]byte(file[1]))
		if err != nil {
			t.Fatalf("%v in\n%s", err, file[1])
		}
		folder := filepath.Join(gopath, "src", root, file[0])
		if err := os.MkdirAll(folder, 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, file[0]+".go"), source, 0o666); err != nil {
			t.Fatal(err)
		}
		all = slices.Concat(all, source, []byte("\n"))
	}
	return string(all)
}

// analyzeUnderCaps is the child process. It exits at the first package that panics or passes a cap.
func analyzeUnderCaps(t *testing.T, gopath string) {
	log.SetFlags(0)
	loaded := loadGOPATH(t, gopath)
	for i, pkg := range loaded {
		// Half of the libraries are analyzed as a dependency.
		if pkg.Name == "lib" && i/2%2 == 0 {
			pkg.Module = &packages.Module{Path: pkg.PkgPath, Version: "v1.0.0"}
		}
	}
	serialvet, err := analyzer.New(analyzer.Settings{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	debug.SetMaxStack(stackCap)
	go watchMemory()
	run, findings := serialvet.Run, 0
	serialvet.Run = func(pass *analysis.Pass) (any, error) {
		log.Print("analyzing ", pass.Pkg.Path())
		defer time.AfterFunc(timeCap, func() { crash("the package takes over " + timeCap.String()) }).Stop()
		watched := *pass
		watched.Report = func(d analysis.Diagnostic) {
			if d.Category == panicCategory {
				log.Fatalf("%s: %s", pass.Fset.Position(d.Pos), d.Message)
			}
			if strings.HasPrefix(pass.Pkg.Path(), "program") {
				findings++
			}
		}
		return run(&watched)
	}
	if _, err := checker.Analyze([]*analysis.Analyzer{serialvet}, loaded, &checker.Options{Sequential: true}); err != nil {
		t.Fatal(err)
	}
	if findings == 0 {
		t.Error("no program has a finding, so none led the analysis to an encoder")
	}
}

func watchMemory() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		metrics.Read(heap)
		if heap[0].Value.Uint64() > memoryCap {
			crash(fmt.Sprintf("the heap has grown past %d MB", memoryCap>>20))
		}
	}
}

// crash ends the process with the stacks of all goroutines, which show where the analysis is stuck.
func crash(cause string) {
	debug.SetTraceback("all")
	panic(cause)
}

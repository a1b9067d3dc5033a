//go:build unix

package benchmark

import (
	"crypto/rand"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var module = flag.String("module", "../conformance", "the `folder` of the module to analyze, with its dependencies")

// BenchmarkVet runs both tools at once, so that the machine's noise falls on both.
func BenchmarkVet(b *testing.B) {
	ours, floor := build(b, "..", "./cmd/serialvet"), build(b, ".", "./floor")
	warmCompiler(b)
	b.Setenv("GOGC", "100") // for both, so that the ratio is the cost of the analysis and not of a setting
	var ourCPU, floorCPU time.Duration
	for b.Loop() {
		// With -json, findings do not count as a failure.
		ourRun := start(b, "go", "vet", "-json", "-vettool="+unseen(b, ours), "./...")
		floorRun := start(b, "go", "vet", "-json", "-vettool="+unseen(b, floor), "./...")
		ourCPU += ourRun.wait(b, 0).cpu
		floorCPU += floorRun.wait(b, 0).cpu
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ourCPU.Seconds()/floorCPU.Seconds(), "cpu/floor")
}

func BenchmarkCommand(b *testing.B) {
	ours, peer := build(b, "..", "./cmd/serialvet"), build(b, ".", "honnef.co/go/tools/cmd/staticcheck")
	warmCompiler(b)
	var cold, warm, memory float64
	for b.Loop() {
		fresh := unseen(b, ours)
		b.Setenv("STATICCHECK_CACHE", b.TempDir())
		runOurs := func() cost { return start(b, fresh, "./...").wait(b, 1) }
		runPeer := func() cost { return start(b, peer, "-checks=SA1026,SA9005", "./...").wait(b, 1) }
		ourCold, ourWarm, peerCold, peerWarm := runOurs(), runOurs(), runPeer(), runPeer()
		cold += ourCold.wall.Seconds() / peerCold.wall.Seconds()
		warm += ourWarm.wall.Seconds() / peerWarm.wall.Seconds()
		memory += ourCold.peakMemory / peerCold.peakMemory
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cold/float64(b.N), "cold/staticcheck")
	b.ReportMetric(warm/float64(b.N), "warm/staticcheck")
	b.ReportMetric(memory/float64(b.N), "memory/staticcheck")
}

func build(b *testing.B, folder, pkg string) string {
	program := filepath.Join(b.TempDir(), filepath.Base(pkg))
	if output, err := exec.Command("go", "build", "-C", folder, "-o", program, pkg).CombinedOutput(); err != nil {
		b.Fatalf("building %s: %v\n%s", pkg, err, output)
	}
	return program
}

func warmCompiler(b *testing.B) {
	start(b, "go", "list", "-export", "-test", "-deps", "./...").wait(b, 0)
}

// unseen copies a tool with some bytes added, since go vet keys its cache by the tool's hash.
func unseen(b *testing.B, program string) string {
	data, err := os.ReadFile(program)
	if err != nil {
		b.Fatal(err)
	}
	program = filepath.Join(b.TempDir(), filepath.Base(program))
	if err := os.WriteFile(program, append(data, rand.Text()...), 0o755); err != nil {
		b.Fatal(err)
	}
	return program
}

// A cost has the processor time of a process with all its children, and the peak memory of the largest.
type cost struct {
	wall, cpu  time.Duration
	peakMemory float64
}

type process struct {
	cmd     *exec.Cmd
	output  strings.Builder
	started time.Time
}

func start(b *testing.B, program string, args ...string) *process {
	p := &process{cmd: exec.CommandContext(b.Context(), program, args...), started: time.Now()}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = *module, &p.output, &p.output
	if err := p.cmd.Start(); err != nil {
		b.Fatal(err)
	}
	return p
}

func (p *process) wait(b *testing.B, highestStatus int) cost {
	err := p.cmd.Wait()
	state := p.cmd.ProcessState
	if !state.Exited() || state.ExitCode() > highestStatus {
		b.Fatalf("%v: %v\n%s", p.cmd, err, &p.output)
	}
	return cost{time.Since(p.started), state.UserTime() + state.SystemTime(), float64(state.SysUsage().(*syscall.Rusage).Maxrss)}
}

package vettool

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"

	"golang.org/x/tools/go/analysis"
)

const (
	// freeHeap is how large the heap may grow whatever part of it is garbage.
	freeHeap = 28 << 20
	// leastGrowth is how much it may grow between two collections.
	leastGrowth = 12 << 20
	// runtimeFirstGoal is the heap at which the runtime first collects. It is scaled by the percentage.
	runtimeFirstGoal = 4 << 20
	// loadingPercent holds while a package is type-checked, when little is garbage.
	loadingPercent = 100
	// analyzingPercent is lower: more frequent collections make up for the analysis's own memory in a large package.
	analyzingPercent = 40
)

// forGoVariable says that GOGC is the command's setting for go vet, and not the user's.
const forGoVariable = "SERIALVET_GOGC_IS_FOR_GO"

// CollectionEnv returns the variables that make go vet collect garbage less often, unless the user has chosen.
// With a warm cache, go vet's own work on the package graph is nearly all of a run. This saves up to a tenth of that, and go vet takes about 40% more memory.
func CollectionEnv() []string {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	return []string{"GOGC=200", forGoVariable + "=1"}
}

// paceCollections lets most packages be analyzed without any garbage collection, and the others with few while their heap is small.
func paceCollections(a *analysis.Analyzer) {
	if os.Getenv("GOGC") != "" && os.Getenv(forGoVariable) == "" {
		return
	}
	leastPercent := new(atomic.Int64)
	leastPercent.Store(loadingPercent)
	pace(leastPercent)
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		leastPercent.Store(analyzingPercent)
		return run(pass)
	}
}

// pace sets the rate of the next collection, and has that call it again.
func pace(leastPercent *atomic.Int64) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	percent := int64(100 * freeHeap / runtimeFirstGoal)
	if live := int64(sample[0].Value.Uint64()); live > 0 {
		percent = min(percent, max(leastPercent.Load(), 100*max(freeHeap-live, leastGrowth)/live))
	}
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new(*byte), pace, leastPercent)
}

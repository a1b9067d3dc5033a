package vettool

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// freeHeap is how large the heap may grow whatever part of it is garbage.
	freeHeap = 28 << 20
	// runtimeFirstGoal is the heap at which the runtime first collects. It is scaled by the percentage.
	runtimeFirstGoal = 4 << 20
	// leastPercent is below the usual 100: more frequent collections make up for the analysis's own memory in a large package.
	leastPercent = 40
)

// forGoVariable says that GOGC is the command's setting for go vet, and not the user's.
const forGoVariable = "SERIALVET_GOGC_IS_FOR_GO"

// CollectionEnv returns the variables that make go vet collect garbage less often, unless the user has chosen.
// With a warm cache, go vet's own work on the package graph is nearly all of a run.
func CollectionEnv() []string {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	return []string{"GOGC=200", forGoVariable + "=1"}
}

// paceCollections lets most packages be analyzed without any garbage collection, and the others with few while their heap is small.
func paceCollections() {
	if os.Getenv("GOGC") == "" || os.Getenv(forGoVariable) != "" {
		pace()
	}
}

// pace sets the rate of the next collection, and has that call it again.
func pace() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	percent := 100 * freeHeap / runtimeFirstGoal
	if live := int64(sample[0].Value.Uint64()); live > 0 {
		percent = min(percent, max(leastPercent, int(100*(freeHeap-live)/live)))
	}
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), func(struct{}) { pace() }, struct{}{})
}

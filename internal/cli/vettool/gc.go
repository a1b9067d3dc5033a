package vettool

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollectionPercent lets the heap reach 32 MB, since the runtime scales its first goal of 4 MB by it.
const firstCollectionPercent = 800

const laterCollectionPercent = 55

// delayFirstCollection lets most packages be analyzed without any garbage collection.
// A larger one goes on a little faster than the usual rate, which makes up for the analysis's own memory.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(firstCollectionPercent)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, laterCollectionPercent)
}

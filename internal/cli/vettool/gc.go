package vettool

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollectionPercent lets the heap reach 32 MB, since the runtime scales its first goal of 4 MB by it.
const firstCollectionPercent = 800

// delayFirstCollection lets most packages be analyzed without any garbage collection.
// A larger one goes on at the usual rate, so its peak memory stays as it was.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(firstCollectionPercent)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

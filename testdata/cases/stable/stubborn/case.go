// Of two caches, one encodes and the other, named Stubborn, keeps everything in memory. The service is given the second.
//
// Verdict: fine
package stubborn

import (
	"bytes"
	"maps"
	"slices"

	"cases/out"
	"cases/stable/stubborn/cache"
)

func Run() (bool, error) {
	jobs := cache.Stubborn{}
	if err := (&cache.Service{Jobs: jobs}).Start("ada"); err != nil {
		return false, err
	}
	var b bytes.Buffer
	err := cache.Disk{W: &b}.Put("started", slices.Collect(maps.Keys(jobs)))
	return out.Has(b.Bytes(), "ada"), err
}

package cli

import (
	"strings"
	"testing"
)

func TestGlob(t *testing.T) {
	const file = "legacy/old/job_gen.go"
	for pattern, want := range map[string]bool{
		"legacy/**": true, "legacy": true, "old/": true, "./legacy/...": true, "*_gen.go": true, "**/old/*.go": true, "/legacy": true,
		"legacy/*.go": false, "old/**": false, "leg": false, "/old": false, "": false,
	} {
		if g, err := parseGlob(pattern); err != nil || g.matches(strings.Split(file, "/")) != want {
			t.Errorf("%q gives %v, %v; want a match: %t", pattern, g, err, want)
		}
	}
}

package older

import (
	"testing"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/judge"
	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/releases"
)

func TestOlderReleases(t *testing.T) {
	judge.Run(t, map[string]func(trial.Trial){"releases": releases.Run})
}

package check

import (
	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/flow/link"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// Analyze does what the analyzer does with a package, and returns what lies behind its diagnostics.
func Analyze(pass *analysis.Pass, config *Config) (*solve.Solution, *link.Links, *culprit.Walker) {
	c := newChecker(pass, config)
	c.run()
	return c.solution, c.links, c.walker
}

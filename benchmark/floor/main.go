// Floor is an analyzer with no work of its own. Its fact type makes go vet run it on
// every dependency, so its time is what any analyzer that crosses packages must pay.
package main

import (
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
)

type unusedFact struct{}

func (*unusedFact) AFact() {}

func main() {
	floor := &analysis.Analyzer{Name: "floor", Doc: "report nothing", FactTypes: []analysis.Fact{&unusedFact{}}}
	floor.Run = func(*analysis.Pass) (any, error) { return nil, nil }
	singlechecker.Main(floor)
}

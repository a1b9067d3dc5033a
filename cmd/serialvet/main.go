// Serialvet reports values that an encoder rejects or silently empties.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/serialvet/serialvet/analyzer"
)

func main() { singlechecker.Main(analyzer.Analyzer) }

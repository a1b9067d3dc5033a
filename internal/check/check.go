package check

import "golang.org/x/tools/go/analysis"

// NewAnalyzer returns an analyzer whose flags write to config.
func NewAnalyzer(config *Config) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name: "serialvet",
		Doc:  "report values that an encoder rejects or silently empties",
		URL:  "https://github.com/serialvet/serialvet",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}
	config.Bind(&a.Flags)
	return a
}

package analyzer

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/check"
)

// Analyzer is serialvet with the default settings. Its flags change them.
var Analyzer = check.NewAnalyzer(new(check.Default()))

// Settings are the flags, under the same names, for hosts that have no flags. The zero value is the default.
type Settings struct {
	// Loses, if false, leaves only failures.
	Loses *bool `json:"loses"`
	// Strict adds the losses that are usually deliberate.
	Strict bool `json:"strict"`
	// Logs is "json" if loggers that are set up out of view write JSON.
	Logs string `json:"logs"`
	// Sink declares sinks, each as FUNC:PARAM:CODEC.
	Sink []string `json:"sink"`
	// Fork declares forks of known libraries, each as FORK=ORIGINAL.
	Fork []string `json:"fork"`
	// Enable names rules that are reported whatever Loses and Strict say.
	Enable []string `json:"enable"`
	// Disable names rules that are not reported.
	Disable []string `json:"disable"`
}

// New returns an analyzer with the given settings, or an error that names the wrong one.
func New(s Settings) (*analysis.Analyzer, error) {
	a := check.NewAnalyzer(new(check.Default()))
	for _, setting := range [][2]string{
		{"loses", strconv.FormatBool(s.Loses == nil || *s.Loses)},
		{"strict", strconv.FormatBool(s.Strict)},
		{"logs", s.Logs},
		{"sink", strings.Join(s.Sink, ",")},
		{"fork", strings.Join(s.Fork, ",")},
		{"enable", strings.Join(s.Enable, ",")},
		{"disable", strings.Join(s.Disable, ",")},
	} {
		if err := a.Flags.Set(setting[0], setting[1]); err != nil {
			return nil, fmt.Errorf("setting %s: %w", setting[0], err)
		}
	}
	return a, nil
}

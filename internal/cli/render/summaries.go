package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// Summaries writes what was inferred of each function. Its form may change with any release.
func (p *Printer) Summaries(summaries []govet.Diagnostic) error {
	var b strings.Builder
	for _, d := range summaries {
		fmt.Fprintf(&b, "%s: %s\n", p.Place(d.Start), p.paint(bold, d.Function))
		for line := range strings.Lines(d.Message) {
			fmt.Fprintf(&b, "    %s\n", Printable(strings.TrimSuffix(line, "\n")))
		}
	}
	_, err := io.WriteString(p.Out, b.String())
	return err
}

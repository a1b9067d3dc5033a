package render

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// GitHub writes one workflow command for each finding, which GitHub Actions shows as an annotation.
func (p *Printer) GitHub(findings []govet.Diagnostic) error {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer(":", "%3A", ",", "%2C")
	var b strings.Builder
	for _, d := range findings {
		file := property.Replace(message.Replace(filepath.ToSlash(p.Path(d.Start.File))))
		fmt.Fprintf(&b, "::%s file=%s,line=%d", level(rule(d)), file, d.Start.Line)
		// GitHub takes columns only within one line.
		if d.Start.Column > 0 && d.End.Line == d.Start.Line {
			fmt.Fprintf(&b, ",col=%d,endColumn=%d", p.utf16Column(d.Start), p.utf16Column(d.End))
		}
		fmt.Fprintf(&b, ",title=serialvet::%s\n", Printable(message.Replace(d.Message)))
	}
	_, err := io.WriteString(p.Out, b.String())
	return err
}

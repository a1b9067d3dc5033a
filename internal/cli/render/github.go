package render

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// GitHub writes workflow commands, which GitHub Actions shows as annotations: one for each finding, and one for each
// field at fault, which may be all that a pull request changed.
func (p *Printer) GitHub(findings []govet.Diagnostic) error {
	var b strings.Builder
	marked := fieldsOf(findings, true)
	for _, d := range findings {
		p.annotate(&b, level(verdict(d)), d.Start, d.End, d.Message)
		for _, c := range d.Culprits {
			name := c.Field + " (" + c.Type + ")"
			if c.File != "" && c.Cause.File != "" { // such as the embedding that hides many fields
				name, c.Field, c.File, c.Line = c.Cause.Name, c.Cause.Name, c.Cause.File, c.Cause.Line
			}
			field := govet.Position{File: c.File, Line: c.Line}
			if c.File == "" || marked[c.FieldRef()] || filepath.IsAbs(p.Path(c.File)) {
				continue
			}
			marked[c.FieldRef()] = true
			message := fmt.Sprintf("%s is encoded at %s: %s; %s", name, p.Place(d.Start), c.Why, c.Remedy)
			if c.Caution != "" {
				message += "; " + c.CautionClause()
			}
			p.annotate(&b, level(c.Verdict), field, field, message+finding.Label(c.Rule))
		}
	}
	_, err := io.WriteString(p.Out, b.String())
	return err
}

// annotate repeats the place in the message. GitHub shows ten annotations, and of the others only the message, in the log.
func (p *Printer) annotate(b *strings.Builder, level string, start, end govet.Position, message string) {
	text := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer(":", "%3A", ",", "%2C")
	file := property.Replace(text.Replace(p.SlashPath(start.File)))
	fmt.Fprintf(b, "::%s file=%s,line=%d", level, Printable(file), start.Line)
	// GitHub takes columns only within one line.
	if start.Column > 0 && end.Line == start.Line {
		fmt.Fprintf(b, ",col=%d,endColumn=%d", p.utf16Column(start), p.utf16Column(end))
	}
	fmt.Fprintf(b, ",title=serialvet::%s\n", Printable(text.Replace(p.Place(start)+": "+message)))
}

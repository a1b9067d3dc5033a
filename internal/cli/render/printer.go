// Package render writes findings and encode calls in each output format. It runs no analysis.
//
// Messages hold text from the user's code, so each format escapes whatever it would take for its own syntax.
package render

import (
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// A Printer writes to one output.
type Printer struct {
	Out io.Writer
	// Root is the folder that the names of files within it are relative to.
	Root    string
	Colour  bool
	Version string // of serialvet

	sources map[string][]string
}

// Path returns a file's name as it is shown.
func (p *Printer) Path(file string) string {
	if relative, err := filepath.Rel(p.Root, file); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return file
}

// Place returns FILE:LINE:COLUMN for a terminal, without a column that is not known.
func (p *Printer) Place(at govet.Position) string {
	place := fmt.Sprintf("%s:%d", Printable(p.Path(at.File)), at.Line)
	if at.Column > 0 {
		place += ":" + strconv.Itoa(at.Column)
	}
	return place
}

// Printable spells out the characters that would steer a terminal or break a line.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\t' {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// Count returns a number with its noun: "1 call", "2 calls".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// rule names a finding's worst verdict, or its kind if it has no culprit.
func rule(d govet.Diagnostic) string {
	if len(d.Culprits) == 0 {
		return string(d.Kind)
	}
	return d.Culprits[0].Verdict
}

// level is the severity in SARIF's and GitHub's words.
func level(rule string) string {
	if rule == "fails" {
		return "error"
	}
	return "warning"
}

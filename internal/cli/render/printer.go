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

// SlashPath is like Path, with slashes on every system, for output that a program reads.
func (p *Printer) SlashPath(file string) string { return filepath.ToSlash(p.Path(file)) }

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

// Wrap breaks text between words, into lines of at most width bytes.
func Wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// verdict names a finding's worst verdict, or its kind if it has no culprit.
func verdict(d govet.Diagnostic) string {
	if len(d.Culprits) == 0 {
		return string(d.Kind)
	}
	return d.Culprits[0].Verdict
}

func isFailure(verdict string) bool { return verdict == "fails" }

// level is the severity in SARIF's and GitHub's words.
func level(verdict string) string {
	if isFailure(verdict) {
		return "error"
	}
	return "warning"
}

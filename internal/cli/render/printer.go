// Package render writes findings and encode calls in each output format. It runs no analysis.
//
// Messages hold text from the user's code, so each format escapes whatever it would take for its own syntax.
package render

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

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

// sourceLine returns the line at a position. A //line directive may name one that does not exist.
func (p *Printer) sourceLine(at govet.Position) (string, bool) {
	lines, ok := p.sources[at.File]
	if !ok {
		if info, err := os.Stat(at.File); err == nil && info.Mode().IsRegular() && filepath.Ext(at.File) == ".go" {
			data, _ := os.ReadFile(at.File) // the report stands without its source
			lines = strings.Split(string(data), "\n")
		}
		if p.sources == nil {
			p.sources = make(map[string][]string)
		}
		p.sources[at.File] = lines
	}
	if at.Line < 1 || at.Line > len(lines) {
		return "", false
	}
	return strings.TrimSuffix(lines[at.Line-1], "\r"), true
}

// utf16Column returns a position's column as editors count it.
func (p *Printer) utf16Column(at govet.Position) int {
	line, ok := p.sourceLine(at)
	if !ok || at.Column < 1 || at.Column > len(line)+1 {
		return at.Column
	}
	return 1 + len(utf16.Encode([]rune(line[:at.Column-1])))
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

// A style is the parameter of an ANSI colour sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	yellow style = "1;33"
)

// paint makes text printable and, on a terminal, coloured.
func (p *Printer) paint(s style, text string) string {
	if !p.Colour {
		return Printable(text)
	}
	return "\x1b[" + string(s) + "m" + Printable(text) + "\x1b[0m"
}

// Verdict returns "fails" or "loses" in its colour.
func (p *Printer) Verdict(verdict string) string { return p.paint(verdictStyle(verdict), verdict) }

func verdictStyle(verdict string) style {
	if verdict == "fails" {
		return red
	}
	return yellow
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

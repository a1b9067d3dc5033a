package render

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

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

// textBefore returns what an editor shows of a line before a column. Go's columns also count the bytes of a BOM.
func textBefore(line string, column int) string { return strings.TrimPrefix(line[:column-1], "\uFEFF") }

// utf16Column returns a position's column as editors count it.
func (p *Printer) utf16Column(at govet.Position) int {
	line, ok := p.sourceLine(at)
	if !ok || at.Column < 1 || at.Column > len(line)+1 {
		return at.Column
	}
	return 1 + len(utf16.Encode([]rune(textBefore(line, at.Column))))
}

// excerptMargin is how many characters of a long line are shown before, of and after the marked part.
const excerptMargin = 80

// excerpt returns the source line with a mark under the reported part, or nothing if there is no such line.
func (p *Printer) excerpt(start, end govet.Position, s style) string {
	line, ok := p.sourceLine(start)
	if !ok || start.Column < 1 || start.Column > len(line) {
		return ""
	}
	from, to := start.Column-1, len(line)
	if end.Line == start.Line {
		to = min(max(end.Column-1, from), to)
	}
	flatten := func(text string) string { return Printable(strings.ReplaceAll(text, "\t", " ")) }
	before := []rune(flatten(strings.TrimLeft(textBefore(line, start.Column), " \t")))
	if len(before) > excerptMargin {
		before = append([]rune("..."), before[len(before)-excerptMargin:]...)
	}
	rest := []rune(flatten(line[from:]))
	if len(rest) > 2*excerptMargin {
		rest = append(rest[:2*excerptMargin], []rune("...")...)
	}
	mark := strings.Repeat("^", max(min(utf8.RuneCountInString(flatten(line[from:to])), len(rest)), 1))
	gutter := fmt.Sprintf("%7d | ", start.Line)
	return fmt.Sprintf("%s%s%s\n%s%*s%s\n", p.paint(faint, gutter), string(before), string(rest),
		p.paint(faint, fmt.Sprintf("%*s", len(gutter), "| ")), len(before), "", p.paint(s, mark))
}

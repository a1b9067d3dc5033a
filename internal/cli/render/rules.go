package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// Rules lists the rules, each with its default and its summary.
func (p *Printer) Rules() error {
	width := 0
	for _, r := range rules.All() {
		width = max(width, len(r.Name))
	}
	var b strings.Builder
	for _, r := range rules.All() {
		fmt.Fprintf(&b, "%s  %-3s  %s\n", p.paint(bold, fmt.Sprintf("%-*s", width, r.Name)), r.Default(), r.Summary)
	}
	b.WriteString("\n\"serialvet rules NAME\" explains one. -enable and -disable take these names.\n")
	_, err := io.WriteString(p.Out, b.String())
	return err
}

// Rule explains one rule.
func (p *Printer) Rule(r *rule.Rule) error {
	_, err := fmt.Fprintf(p.Out, "%s (%s by default)\n\n%s", p.paint(bold, r.Name), r.Default(), ruleText(r))
	return err
}

func ruleText(r *rule.Rule) string {
	broken, mended := r.Examples()
	return fmt.Sprintf("%s\nBroken:\n\n%s\nMended:\n\n%s", helpParagraph(r), indented(broken), indented(mended))
}

// RuleMarkdown returns a rule's help for the manual and for code scanning.
func RuleMarkdown(r *rule.Rule) string {
	broken, mended := r.Examples()
	return fmt.Sprintf("%s\nBroken:\n\n```go\n%s```\n\nMended:\n\n```go\n%s```\n", helpParagraph(r), broken, mended)
}

// helpParagraph returns a rule's summary and help, in lines that fit 100 columns.
func helpParagraph(r *rule.Rule) string {
	return strings.Join(Wrap(r.Summary+" "+r.Help, 100), "\n") + "\n"
}

func indented(code string) string {
	var b strings.Builder
	for line := range strings.Lines(code) {
		if line != "\n" {
			b.WriteString("    ")
		}
		b.WriteString(strings.ReplaceAll(line, "\t", "    "))
	}
	return b.String()
}

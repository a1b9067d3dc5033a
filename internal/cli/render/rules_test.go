package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/rules"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/testdoc"
)

func TestManualMatchesTheRules(t *testing.T) {
	var table, reasons strings.Builder
	table.WriteString("| rule | default | finds |\n| --- | --- | --- |\n")
	for _, r := range rules.All() {
		fmt.Fprintf(&table, "| [`%s`](#%[1]s) | %s | %s |\n", r.Name, r.Default(), r.Summary)
	}
	var help strings.Builder
	for _, r := range rules.All() {
		fmt.Fprintf(&help, "### %s\n\n%s\n", r.Name, RuleMarkdown(r))
	}
	reasons.WriteString("| reason | a fault is not reported because |\n| --- | --- |\n")
	for _, r := range rule.Reasons() {
		fmt.Fprintf(&reasons, "| `%s` | %s |\n", r.Name, r.Text)
	}

	testdoc.Check(t, "../../../docs/rules.md", map[string]string{"rules": table.String(), "help": help.String(), "reasons": reasons.String()})
}

package render

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/rule"
)

var update = flag.Bool("update", false, "rewrite the generated parts of docs/rules.md")

func TestManualMatchesTheRules(t *testing.T) {
	var rules, reasons strings.Builder
	rules.WriteString("| rule | default | finds |\n| --- | --- | --- |\n")
	for _, r := range rule.All() {
		fmt.Fprintf(&rules, "| [`%s`](#%[1]s) | %s | %s |\n", r.Name, r.Default(), r.Summary)
	}
	var help strings.Builder
	for _, r := range rule.All() {
		fmt.Fprintf(&help, "### %s\n\n%s\n", r.Name, RuleMarkdown(r))
	}
	reasons.WriteString("| reason | a fault is not reported because |\n| --- | --- |\n")
	for _, r := range rule.Reasons() {
		fmt.Fprintf(&reasons, "| `%s` | %s |\n", r.Name, r.Text)
	}

	const path = "../../../docs/rules.md"
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(content), "\r\n", "\n")
	for name, want := range map[string]string{"rules": rules.String(), "help": help.String(), "reasons": reasons.String()} {
		begin, end := "<!-- begin "+name+" -->\n", "<!-- end "+name+" -->"
		before, rest, _ := strings.Cut(page, begin)
		got, after, found := strings.Cut(rest, end)
		if !found {
			t.Fatalf("%s has no place for the %s", path, name)
		}
		if got != want && !*update {
			t.Errorf("the %s in %s are out of date; run this test with -update", name, path)
		}
		page = before + begin + want + end + after
	}
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

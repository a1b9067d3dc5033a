package rule

import (
	"cmp"
	"embed"
	"strings"
)

//go:embed examples/*.txtar
var examples embed.FS

// Examples returns code that draws a finding of this rule, and the same code mended.
// Each lacks its package clause and imports. A comment "// prints: TEXT" gives what it prints when it is run.
func (r *Rule) Examples() (broken, mended string) {
	text, _ := examples.ReadFile("examples/" + r.Name + ".txtar") // a test sees that each rule has an example
	both := strings.ReplaceAll(cmp.Or(r.Example, string(text)), "\r\n", "\n")
	broken, mended, _ = strings.Cut(strings.TrimPrefix(both, "-- broken --\n"), "-- mended --\n")
	return broken, mended
}

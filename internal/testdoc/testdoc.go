// Package testdoc lets tests keep the generated parts of the manual in step with the code.
package testdoc

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the manual")

// Check requires a page to have each part between its "begin" and "end" comments. Under -update it puts them there.
func Check(t *testing.T, path string, parts map[string]string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(content), "\r\n", "\n")
	for name, want := range parts {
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

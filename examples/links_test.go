package examples

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksLeadSomewhere(t *testing.T) {
	pages := []string{"README.md"}
	for _, pattern := range []string{"../*.md", "../docs/*.md", "../docs/*/*.md"} {
		matches, _ := filepath.Glob(pattern) // the patterns are valid
		pages = append(pages, matches...)
	}
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range pages {
		prose := regexp.MustCompile("`[^`\n]*`").ReplaceAllString(codeBlock.ReplaceAllString(readText(t, page), ""), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil || match[2] != "" && !slices.Contains(anchors(readText(t, target)), match[2]) {
				t.Errorf("%s: the link %s leads nowhere", page, match[0])
			}
		}
	}
}

// anchors returns the fragments that GitHub gives the headings of a page.
func anchors(page string) (all []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return all
}

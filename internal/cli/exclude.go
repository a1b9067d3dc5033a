package cli

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
)

// A glob is the parts of an -exclude pattern. "**" stands for any number of folders.
type glob []string

// parseGlob reads a pattern as .gitignore does: one with no slash inside matches at any depth.
// One that starts with the current folder's own path is read from there.
func parseGlob(pattern string) (glob, error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if rest, ok := strings.CutPrefix(pattern, root+string(filepath.Separator)); ok {
		pattern = "./" + rest
	}
	pattern = strings.TrimSuffix(filepath.ToSlash(pattern), "/")
	if _, err := path.Match(pattern, ""); err != nil {
		return nil, err
	}
	if !strings.Contains(pattern, "/") {
		return glob{"**", pattern}, nil
	}
	// "legacy/..." is what a user of go would write.
	return strings.Split(strings.TrimPrefix(path.Clean(strings.TrimSuffix(pattern, "/...")), "/"), "/"), nil
}

// matches reports whether the glob names the file or a folder above it.
func (g glob) matches(parts []string) bool {
	switch {
	case len(g) == 0:
		return true
	case len(parts) == 0:
		return false
	case g[0] == "**":
		return g[1:].matches(parts) || g.matches(parts[1:])
	}
	match, _ := path.Match(g[0], parts[0]) // parseGlob has checked it
	return match && g[1:].matches(parts[1:])
}

// leaveOutExcluded drops what stands in the files that -exclude names, and the fixes that would edit those.
func (c *command) leaveOutExcluded(result *govet.Result) error {
	root, err := os.Getwd()
	if err != nil {
		return err
	}
	excluded := func(file string) bool {
		relative, err := filepath.Rel(root, file)
		parts := strings.Split(filepath.ToSlash(relative), "/")
		return err == nil && slices.ContainsFunc(c.exclude, func(g glob) bool { return g.matches(parts) })
	}
	standsInExcluded := func(d govet.Diagnostic) bool { return excluded(d.Start.File) }
	result.Findings = slices.DeleteFunc(result.Findings, standsInExcluded)
	result.Sites = slices.DeleteFunc(result.Sites, standsInExcluded)
	result.Summaries = slices.DeleteFunc(result.Summaries, standsInExcluded)
	for i, d := range result.Findings {
		if slices.ContainsFunc(d.Fix, func(e govet.Edit) bool { return excluded(e.File) }) {
			result.Findings[i].Fix = nil
		}
	}
	return nil
}

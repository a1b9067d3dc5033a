package cli

import (
	"context"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/tree"
)

// resolveScope widens the patterns to a workspace's modules, and names the code that a user may wrongly take to be checked.
func (c *command) resolveScope(ctx context.Context, setup *govet.Setup) error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	if len(c.operands) == 0 {
		below := tree.Scan(here)
		if len(below.Modules) > 0 || slices.ContainsFunc(below.Files, func(file string) bool { return filepath.Dir(file) != here }) {
			c.say(`only the current folder is checked; "serialvet ./..." checks the packages below it too`)
		}
		return nil
	}
	s := scope{here: here, workspace: setup.WorkspaceDir()}
	if s.workspace != "" {
		s.modules, err = setup.ModuleDirs(ctx)
		if err != nil {
			return err
		}
	}
	for _, pattern := range c.operands {
		s.add(pattern)
	}
	c.operands = s.patterns
	for _, dir := range s.leftOut {
		c.say(fmt.Sprintf("%s is a module of its own, and is not checked; run serialvet there too, or add it to a go.work file", s.relative(dir)))
	}
	return nil
}

// A scope is what the patterns name.
type scope struct {
	here      string
	workspace string   // the folder of go.work, if there is one
	modules   []string // the folders of the workspace's modules

	patterns []string
	leftOut  []string // the folders of the modules that lie below a pattern and are not checked
}

// add adds a pattern. DIR/... also means the workspace's modules below DIR, where the go command would stop.
func (s *scope) add(pattern string) {
	dir, wild := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
	if !wild || !build.IsLocalImport(dir) && !filepath.IsAbs(dir) {
		s.patterns = append(s.patterns, pattern)
		return
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(s.here, dir)
	}
	var added []string
	for _, module := range s.modules {
		if module == dir {
			continue // the pattern itself names it
		}
		isBelow := dir == s.workspace || tree.Holds(dir, module)
		if isBelow && s.scan(module) {
			added = append(added, s.relative(module)+"/...")
		}
	}
	hasCode := s.scan(dir)
	inModule := slices.ContainsFunc(s.modules, func(module string) bool { return tree.Holds(module, dir) })
	if len(added) == 0 || hasCode && inModule {
		s.patterns = append(s.patterns, pattern)
	}
	s.patterns = append(s.patterns, added...)
}

// scan notes the modules below a folder that are left out, and reports whether the folder has code outside any of them.
func (s *scope) scan(dir string) bool {
	below := tree.Scan(dir)
	for _, module := range below.Modules {
		if !slices.Contains(s.modules, module) && !slices.Contains(s.leftOut, module) {
			s.leftOut = append(s.leftOut, module)
		}
	}
	return len(below.Files) > 0
}

// relative returns a folder as a pattern from the current one.
func (s *scope) relative(dir string) string {
	path, err := filepath.Rel(s.here, dir)
	if err != nil {
		return dir
	}
	path = filepath.ToSlash(path)
	if build.IsLocalImport(path) {
		return path
	}
	return "./" + path
}

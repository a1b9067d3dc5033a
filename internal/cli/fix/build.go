package fix

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/tree"
)

// CheckBuild returns an error if the changes would add a type error to the given packages or to any other of the
// main modules, with their tests and their files for other platforms and build tags. It writes no file.
func CheckBuild(ctx context.Context, setup *govet.Setup, patterns, buildFlags []string, changes []Change) error {
	scratch, err := setup.NewScratch()
	if err != nil {
		return err
	}
	defer scratch.Remove()
	context.AfterFunc(ctx, scratch.Remove) // loading may outlast an interrupt
	modules, err := setup.ModuleDirs(ctx)
	if err != nil {
		return err
	}
	var files []string
	for _, dir := range modules {
		files = append(files, tree.Scan(dir).Files...)
	}
	targets, err := targetsFor(ctx, setup, scratch, buildFlags, files)
	if err != nil {
		return err
	}
	patterns = withMainModules(patterns)
	for _, t := range targets {
		config := packages.Config{Context: ctx, Env: slices.Concat(scratch.Env, t.env()), BuildFlags: t.withTags(buildFlags)}
		added, err := typeCheck{config, patterns, modules}.addedErrors(changes)
		if err != nil {
			return fmt.Errorf("cannot check that the fixes build%s: %w", t, err)
		}
		if len(added) > 0 {
			return fmt.Errorf("the fixes would break the build%s, so the files stay as they were:\n%s\n%s",
				t, strings.Join(added, "\n"), "-diff shows the fixes. Make that one by hand, or silence its finding, and run -fix again.")
		}
	}
	return nil
}

func withMainModules(patterns []string) []string {
	if len(patterns) > 0 && filepath.Ext(patterns[0]) == ".go" {
		return patterns // a list of files takes no pattern beside it
	}
	return append(slices.Clip(patterns), "work")
}

// A typeCheck checks packages from source, which is quicker than to compile the standard library for another platform.
type typeCheck struct {
	config   packages.Config
	patterns []string
	modules  []string // the folders whose function bodies are checked
}

// addedErrors returns the errors that only the changed code has. Code for another platform may have some of its own, as for want of cgo.
func (t typeCheck) addedErrors(changes []Change) ([]string, error) {
	after, err := t.errors(changes)
	if err != nil || len(after) == 0 {
		return nil, err
	}
	before, err := t.errors(nil)
	if err != nil {
		return nil, err
	}
	// Errors are matched by their text, since a fix moves what follows it.
	old := make(map[string]int)
	for _, e := range before {
		old[e.Msg]++
	}
	var added []string
	for _, e := range after {
		old[e.Msg]--
		if old[e.Msg] < 0 {
			added = append(added, e.Error())
		}
	}
	slices.Sort(added)
	return slices.Compact(added), nil
}

func (t typeCheck) errors(changes []Change) ([]packages.Error, error) {
	config := t.config
	config.Tests = true
	config.Mode = packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes
	config.ParseFile = func(fset *token.FileSet, name string, text []byte) (*ast.File, error) {
		if i := slices.IndexFunc(changes, func(c Change) bool { return c.File == name }); i >= 0 {
			text = changes[i].New
		}
		file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
		// What cgo makes of a file lies in the build cache, under a name with no extension.
		isOwn := filepath.Ext(name) != ".go" || slices.ContainsFunc(t.modules, func(dir string) bool { return tree.Holds(dir, name) })
		if err == nil && !isOwn && len(t.modules) > 0 {
			dropBodies(file)
		}
		return file, err
	}
	loaded, err := packages.Load(&config, t.patterns...)
	var errs []packages.Error
	for _, pkg := range loaded {
		errs = append(errs, pkg.Errors...)
	}
	return errs, err
}

func dropBodies(file *ast.File) {
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = nil
		}
	}
}

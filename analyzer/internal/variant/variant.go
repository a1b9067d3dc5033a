// Package variant rewrites Go packages in ways that leave their meaning alone, for metamorphic tests.
//
// It works on lines, each of which remembers where it came from. It knows nothing of the analyzer.
package variant

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A Tree is the source of some packages.
type Tree struct {
	Files []File
	// oldNames maps each new identifier to the one it replaces.
	oldNames map[string]string
}

// A File is a source file. Its path starts with its package's import path.
type File struct {
	Path  string
	Lines []Line
}

// A Line is a line of source. Origin is its first place as PATH:LINE, or empty if it was added.
type Line struct{ Text, Origin string }

// An Original holds the packages that variants are made of.
type Original struct {
	files    []source
	packages map[string]bool
	// imported holds all other packages that they depend on.
	imported []*types.Package
}

// A source is a file with its syntax.
type source struct {
	File
	syntax *ast.File
	fset   *token.FileSet
	info   *types.Info
}

// Read returns the source of packages that were loaded with syntax, types and dependencies.
func Read(loaded []*packages.Package) (*Original, error) {
	o := &Original{packages: map[string]bool{}}
	seen := map[string]bool{} // a package and its test variant share files
	for _, pkg := range loaded {
		o.packages[pkg.PkgPath] = true
		for _, syntax := range pkg.Syntax {
			name := pkg.Fset.File(syntax.FileStart).Name()
			if seen[name] {
				continue
			}
			seen[name] = true
			text, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			file := File{Path: path.Join(strings.TrimSuffix(pkg.PkgPath, "_test"), filepath.Base(name))}
			for i, line := range strings.Split(string(text), "\n") {
				file.Lines = append(file.Lines, Line{line, fmt.Sprintf("%s:%d", file.Path, i+1)})
			}
			o.files = append(o.files, source{file, syntax, pkg.Fset, pkg.TypesInfo})
		}
	}
	for pkg := range packages.Postorder(loaded) {
		if !o.packages[pkg.PkgPath] {
			o.imported = append(o.imported, pkg.Types)
		}
	}
	return o, nil
}

// Unchanged returns the source as it is.
func (o *Original) Unchanged() Tree {
	var tree Tree
	for _, s := range o.files {
		tree.Files = append(tree.Files, s.File)
	}
	return tree
}

// Write puts a tree into the folder dir/prefix, where its packages import each other under that prefix.
func (o *Original) Write(tree Tree, dir, prefix string) error {
	var moves []string
	for pkg := range o.packages {
		// The name of a package without a slash is as likely to be a plain string.
		if strings.Contains(pkg, "/") {
			moves = append(moves, `"`+pkg+`"`, `"`+prefix+"/"+pkg+`"`)
		}
	}
	mover := strings.NewReplacer(moves...)
	for _, file := range tree.Files {
		var text strings.Builder
		for _, line := range file.Lines {
			text.WriteString(mover.Replace(line.Text) + "\n")
		}
		name := filepath.Join(dir, prefix, filepath.FromSlash(file.Path))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, []byte(text.String()), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Origin returns where a line came from, or its own place if it was added.
func (t Tree) Origin(path string, line int) string {
	for _, file := range t.Files {
		if file.Path == path && file.Lines[line-1].Origin != "" {
			return file.Lines[line-1].Origin
		}
	}
	return fmt.Sprintf("%s:%d (added)", path, line)
}

// index returns the index in Lines of a position.
func (s source) index(pos token.Pos) int { return s.fset.Position(pos).Line - 1 }

func added(text string) []Line {
	var lines []Line
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, Line{Text: line})
	}
	return lines
}

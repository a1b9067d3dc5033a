// Package anchor names an expression without a position.
//
// A fact must not change when a line moves, or every edit would have all importers analyzed again. So a fact names the
// call that has a value by an anchor, and the command, which can read every package, turns that back into a place.
package anchor

import (
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
)

// An Anchor is "PATH|DECLARATION|WORD|N": the Nth expression of a declaration that goes by that word.
type Anchor string

// Package returns the import path.
func (a Anchor) Package() string {
	path, _, _ := strings.Cut(string(a), "|")
	return path
}

// Declaration returns the name of the function, method or variable, such as "Service.Place".
func (a Anchor) Declaration() string {
	_, rest, _ := strings.Cut(string(a), "|")
	return rest[:max(0, strings.IndexAny(rest, "|@"))]
}

// A File has the declarations of one file that hold expressions.
type File struct {
	path         string
	declarations []declaration
	// listed holds the expressions of the declarations named listedFor, which are the last that were asked about.
	listed    []numbered
	listedFor string
}

type declaration struct {
	ast.Node
	name string
}

type numbered struct {
	ast.Expr
	n int
}

// Index finds the declarations in a file of the package with an import path.
func Index(fset *token.FileSet, path string, file *ast.File) *File {
	f := &File{path: path}
	add := func(name string, root ast.Node) {
		if name == "init" || name == "_" { // each file may have its own
			name += "@" + filepath.Base(fset.Position(file.Package).Filename)
		}
		f.declarations = append(f.declarations, declaration{root, name})
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			add(nameOf(decl), decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok {
					add(spec.Names[0].Name, spec)
				}
			}
		}
	}
	return f
}

// exprsOf lists the expressions in the declarations of a name, in order of position and outermost first.
func (f *File) exprsOf(name string) []numbered {
	if f.listedFor == name {
		return f.listed
	}
	f.listed, f.listedFor = f.listed[:0], name
	counts := map[string]int{}
	for _, d := range f.declarations {
		if d.name != name {
			continue
		}
		for node := range ast.Preorder(d.Node) {
			if expr, ok := node.(ast.Expr); ok {
				word := wordOf(expr)
				f.listed = append(f.listed, numbered{expr, counts[word]})
				counts[word]++
			}
		}
	}
	slices.SortStableFunc(f.listed, func(a, b numbered) int { return int(a.Pos() - b.Pos()) })
	return f.listed
}

// At returns the anchor of the expression from pos to end, or else of the first that follows pos. It is empty if there is none.
func (f *File) At(pos, end token.Pos) Anchor {
	around, _ := slices.BinarySearchFunc(f.declarations, pos, func(d declaration, pos token.Pos) int { return int(d.End() - pos) })
	for _, d := range f.declarations[around:] {
		exprs := f.exprsOf(d.name)
		first, _ := slices.BinarySearchFunc(exprs, pos, func(e numbered, pos token.Pos) int { return int(e.Pos() - pos) })
		for _, e := range exprs[first:] {
			if e.Pos() != pos || e.End() <= end {
				return f.anchorOf(d.name, e)
			}
		}
	}
	return ""
}

// Find returns the expression with an anchor, or nil.
func (f *File) Find(a Anchor) ast.Expr {
	_, rest, _ := strings.Cut(string(a), "|")
	name, _, _ := strings.Cut(rest, "|")
	for _, e := range f.exprsOf(name) {
		if f.anchorOf(name, e) == a {
			return e.Expr
		}
	}
	return nil
}

func (f *File) anchorOf(declaration string, e numbered) Anchor {
	return Anchor(fmt.Sprintf("%s|%s|%s|%d", f.path, declaration, wordOf(e.Expr), e.n))
}

func nameOf(decl *ast.FuncDecl) string {
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		return decl.Name.Name
	}
	return wordOf(decl.Recv.List[0].Type) + "." + decl.Name.Name
}

// wordOf returns the identifier by which a reader would call an expression. Edits that do not use it leave the anchor alone.
func wordOf(expr ast.Expr) string {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.CallExpr:
		return wordOf(expr.Fun)
	case *ast.CompositeLit:
		return wordOf(expr.Type)
	case *ast.UnaryExpr:
		return wordOf(expr.X)
	case *ast.StarExpr:
		return wordOf(expr.X)
	case *ast.IndexExpr:
		return wordOf(expr.X)
	case *ast.IndexListExpr:
		return wordOf(expr.X)
	}
	return ""
}

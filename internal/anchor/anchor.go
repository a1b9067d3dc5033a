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

// A File lists the expressions of one file, in order of position and outermost first.
type File struct {
	path  string
	exprs []numbered
}

type numbered struct {
	ast.Expr
	name
	n int
}

type name struct{ declaration, word string }

// Index lists the expressions in a file of the package with an import path.
func Index(fset *token.FileSet, path string, file *ast.File) *File {
	f, counts := &File{path: path}, map[name]int{}
	add := func(declaration string, root ast.Node) {
		if declaration == "init" || declaration == "_" { // each file may have its own
			declaration += "@" + filepath.Base(fset.Position(file.Package).Filename)
		}
		for node := range ast.Preorder(root) {
			if expr, ok := node.(ast.Expr); ok {
				key := name{declaration, wordOf(expr)}
				f.exprs = append(f.exprs, numbered{expr, key, counts[key]})
				counts[key]++
			}
		}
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
	slices.SortStableFunc(f.exprs, func(a, b numbered) int { return int(a.Pos() - b.Pos()) })
	return f
}

// At returns the anchor of the expression from pos to end, or else of the first that follows pos. It is empty if there is none.
func (f *File) At(pos, end token.Pos) Anchor {
	first, _ := slices.BinarySearchFunc(f.exprs, pos, func(e numbered, pos token.Pos) int { return int(e.Pos() - pos) })
	for _, e := range f.exprs[first:] {
		if e.Pos() != pos || e.End() <= end {
			return f.anchorOf(e)
		}
	}
	return ""
}

// Find returns the expression with an anchor, or nil.
func (f *File) Find(a Anchor) ast.Expr {
	declaration := a.Declaration()
	for _, e := range f.exprs {
		if strings.HasPrefix(e.declaration, declaration) && f.anchorOf(e) == a {
			return e.Expr
		}
	}
	return nil
}

func (f *File) anchorOf(e numbered) Anchor {
	return Anchor(fmt.Sprintf("%s|%s|%s|%d", f.path, e.declaration, e.word, e.n))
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

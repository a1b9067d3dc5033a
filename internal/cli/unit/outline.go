package unit

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// An outline is the part of a package's syntax on which its exported types and values may depend.
// It goes by names alone, so it may keep too much, and never too little.
type outline struct {
	// byName holds the declarations that are needed if that name is. An exported method stands under its receiver's.
	// Any other matters only if an interface asks for it, and each importer would have to read it.
	byName map[string][]ast.Decl
	needed map[string]bool
	kept   map[ast.Decl]bool
}

// cutToOutline cuts the files down to their outline, and returns the paths of the imports that this still uses.
func cutToOutline(files []*ast.File) (imports map[string]bool) {
	o := &outline{byName: map[string][]ast.Decl{}, needed: map[string]bool{}, kept: map[ast.Decl]bool{}}
	for _, file := range files {
		for _, decl := range file.Decls {
			for _, name := range namesOf(decl) {
				o.byName[name] = append(o.byName[name], decl)
			}
		}
	}
	for name := range o.byName {
		if token.IsExported(name) {
			o.need(name)
		}
	}
	for _, file := range files {
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool { return !o.kept[decl] && !isImport(decl) })
	}
	return o.usedImports(files)
}

func isImport(decl ast.Decl) bool {
	group, ok := decl.(*ast.GenDecl)
	return ok && group.Tok == token.IMPORT
}

func namesOf(decl ast.Decl) (names []string) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		if fn.Recv == nil || !fn.Name.IsExported() {
			return []string{fn.Name.Name}
		}
		return []string{firstName(fn.Recv.List[0].Type)}
	}
	for _, spec := range decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

func firstName(e ast.Expr) string {
	for n := range ast.Preorder(e) {
		if name, ok := n.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

func (o *outline) need(name string) {
	if o.needed[name] || name == "_" {
		return
	}
	o.needed[name] = true
	for _, decl := range o.byName[name] {
		if !o.kept[decl] {
			o.kept[decl] = true
			ast.Inspect(decl, o.visit)
		}
	}
}

func (o *outline) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return false
	case *ast.CompositeLit:
		if array, ok := n.Type.(*ast.ArrayType); !ok || !isEllipsis(array.Len) {
			n.Elts = nil // only those of [...]T{} say something of its type
		}
	case *ast.Ident:
		o.need(n.Name)
	}
	return true
}

func isEllipsis(e ast.Expr) bool {
	_, ok := e.(*ast.Ellipsis)
	return ok
}

// usedImports relies on a standard package's name being an element of its path, though not always the last.
func (o *outline) usedImports(files []*ast.File) map[string]bool {
	used := map[string]bool{}
	for _, file := range files {
		for _, spec := range file.Imports {
			path := strings.Trim(spec.Path.Value, `"`)
			names := strings.Split(path, "/")
			if spec.Name != nil {
				names = []string{spec.Name.Name}
			}
			used[path] = used[path] || names[0] == "." || slices.ContainsFunc(names, func(name string) bool { return o.needed[name] })
		}
	}
	return used
}

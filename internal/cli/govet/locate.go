package govet

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
)

// A locator finds the declarations of fields that the analyzer knew only from a fact, which has no positions.
// That is the usual case where main wires a service to an encoder, and does not import the package of its types.
type locator struct {
	files  map[string][]string // by import path
	fields map[string]Position // by FieldKey, for the packages that have been read
	names  map[string]string   // the names of those packages, by import path
}

func newLocator(diagnostics []Diagnostic) *locator {
	l := &locator{files: make(map[string][]string), fields: make(map[string]Position), names: make(map[string]string)}
	for _, d := range diagnostics {
		l.files[d.Package] = slices.AppendSeq(l.files[d.Package], maps.Keys(d.Sources))
	}
	return l
}

// complete gives a place to the fields of a finding that lack one.
func (l *locator) complete(d *Diagnostic) {
	located := make(map[string][]finding.FieldRef) // by the field's name
	for i := range d.Culprits {
		c := &d.Culprits[i]
		if c.File == "" && c.FieldKey != "" {
			l.locate(c)
			if ref := c.FieldRef(); !slices.Contains(located[ref.Name], ref) {
				located[ref.Name] = append(located[ref.Name], ref)
			}
		}
		c.FieldKey = ""
	}
	place := func(ref *finding.FieldRef) {
		if ref.File == "" && len(located[ref.Name]) == 1 {
			*ref = located[ref.Name][0]
		}
	}
	for i := range d.Across.Skips {
		place(&d.Across.Skips[i].Field)
	}
	for i := range d.Across.Stakes {
		place(&d.Across.Stakes[i].Of)
	}
	for i := range d.Across.Given {
		place(&d.Across.Given[i])
	}
}

func (l *locator) locate(c *finding.Culprit) {
	owner := strings.TrimSuffix(c.FieldKey, path.Ext(c.FieldKey))
	pkg := strings.TrimSuffix(owner, path.Ext(owner))
	l.read(pkg)
	if at, found := l.fields[c.FieldKey]; found {
		c.File, c.Line = at.File, at.Line
		if c.Field == "" {
			c.Field = l.names[pkg] + strings.TrimPrefix(c.FieldKey, pkg)
		}
	}
}

func (l *locator) read(pkg string) {
	fset := token.NewFileSet()
	slices.Sort(l.files[pkg])
	for _, name := range l.files[pkg] {
		file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
		if err != nil || strings.HasSuffix(name, "_test.go") {
			continue // the finding stands without that place
		}
		l.names[pkg] = file.Name.Name
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE {
				l.addFields(fset, pkg, decl)
			}
		}
	}
	delete(l.files, pkg)
}

func (l *locator) addFields(fset *token.FileSet, pkg string, decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		spec := spec.(*ast.TypeSpec)
		structure, ok := spec.Type.(*ast.StructType)
		if !ok {
			continue
		}
		for _, field := range structure.Fields.List {
			for _, name := range field.Names {
				at := fset.Position(name.Pos())
				l.fields[pkg+"."+spec.Name.Name+"."+name.Name] = Position{File: at.Filename, Line: at.Line}
			}
		}
	}
}

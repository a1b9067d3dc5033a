package explain

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/rules/trip"
	"github.com/serialvet/serialvet/internal/typename"
)

// comesBack says whether the subject comes back when a codec's format is written and read. It returns "" for a codec that is only one way.
func (s *Subject) comesBack(c *codec.Codec, isWritten bool, width int) string {
	format := codec.FormatOf(c)
	if format == nil || c.Decodes {
		return ""
	}
	var lines []string
	if !isWritten {
		lines = append(lines, "does not come back, since it is not written whole")
	}
	for _, found := range trip.Hazards(s.passes, s.name.Type(), format) {
		if !s.ignored[found.Path.Field()] {
			lines = append(lines, render.Printable(found.Path.Spell(s.name.Pkg())+" does not come back: "+found.Why))
		}
	}
	if len(lines) == 0 {
		lines = []string{"comes back"}
	}
	return fmt.Sprintf("%-*s  %s\n", width, c.ID, strings.Join(lines, "\n"+strings.Repeat(" ", width+2)))
}

// packagesWithMethods returns the paths of the packages, outside the standard library, whose marshalers may write or read a part of a type.
func packagesWithMethods(root types.Type) (paths []string) {
	seen := map[types.Type]bool{}
	for work := []types.Type{root}; len(work) > 0; work = work[1:] {
		t := types.Unalias(work[0])
		if named, ok := t.(*types.Named); ok {
			pkg := named.Obj().Pkg()
			if seen[named.Origin()] || pkg == nil || typename.IsStandard(pkg.Path()) {
				continue
			}
			seen[named.Origin()] = true
			if (codec.EncodesItself(t) || codec.DecodesItself(t)) && !slices.Contains(paths, pkg.Path()) {
				paths = append(paths, pkg.Path())
			}
		}
		switch under := t.Underlying().(type) {
		case interface{ Elem() types.Type }:
			work = append(work, under.Elem())
		case *types.Struct:
			for field := range under.Fields() {
				if field.Exported() || field.Embedded() {
					work = append(work, field.Type())
				}
			}
		}
	}
	return paths
}

// passOver returns what the rules need to read one package alone, without the facts of its imports.
func passOver(pkg *packages.Package) *rule.Pass {
	pass := &analysis.Pass{
		Fset: pkg.Fset, Files: pkg.Syntax, Pkg: pkg.Types, TypesInfo: pkg.TypesInfo,
		ImportObjectFact:  func(types.Object, analysis.Fact) bool { return false },
		ImportPackageFact: func(*types.Package, analysis.Fact) bool { return false },
	}
	return &rule.Pass{
		Analysis: pass, Index: &index.Index{Fset: pkg.Fset, Files: pkg.Syntax, Pkg: pkg.Types, Info: pkg.TypesInfo},
		Catalog: catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)}),
	}
}

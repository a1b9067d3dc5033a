package variant

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math/rand/v2"
	"path"
	"slices"
)

// A declaration is the lines of a top-level declaration, with the comments before it.
type declaration struct {
	lines   []Line
	imports []string
}

// Reordered shuffles the declarations of each file, and deals them out to that many files.
func (o *Original) Reordered(random *rand.Rand, files int) Tree {
	var tree Tree
	for _, s := range o.files {
		declarations := s.declarations()
		random.Shuffle(len(declarations), func(i, j int) { declarations[i], declarations[j] = declarations[j], declarations[i] })
		for part := range files {
			var imports []string
			var body []Line
			for i := part; i < len(declarations); i += files {
				imports = append(imports, declarations[i].imports...)
				body = append(body, declarations[i].lines...)
			}
			for _, spec := range s.syntax.Imports {
				if spec.Name != nil && spec.Name.Name == "_" {
					imports = append(imports, "import _ "+spec.Path.Value)
				}
			}
			slices.Sort(imports)
			lines := slices.Clone(s.Lines[:s.index(s.syntax.Package)+1])
			for _, line := range slices.Compact(imports) {
				lines = append(lines, Line{Text: line})
			}
			// The name keeps its end, which may say that it is a test's.
			name := fmt.Sprintf("%c%d%s", 'a'+random.Int32N(26), part, path.Base(s.Path))
			tree.Files = append(tree.Files, File{path.Join(path.Dir(s.Path), name), append(lines, body...)})
		}
	}
	return tree
}

func (s source) declarations() []declaration {
	var list []declaration
	start := s.index(s.syntax.Package) + 1
	for _, decl := range s.syntax.Decls {
		end := s.index(decl.End()) + 1
		if general, ok := decl.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
			list = append(list, declaration{slices.Concat(added(""), s.Lines[start:end]), s.importsOf(decl)})
		}
		start = end
	}
	return list
}

func (s source) importsOf(decl ast.Decl) []string {
	var imports []string
	for node := range ast.Preorder(decl) {
		if id, ok := node.(*ast.Ident); ok {
			if name, ok := s.info.Uses[id].(*types.PkgName); ok {
				imports = append(imports, fmt.Sprintf("import %s %q", name.Name(), name.Imported().Path()))
			}
		}
	}
	return imports
}

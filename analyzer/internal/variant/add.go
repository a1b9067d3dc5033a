package variant

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// Commented puts a comment of the given size before each statement that starts a line.
func (o *Original) Commented(bytes int) Tree {
	const sentence = " json.Marshal(make(chan int)) is only text here."
	comment := "//" + strings.Repeat(sentence, 1+bytes/len(sentence))
	var tree Tree
	for _, s := range o.files {
		starts := map[int]bool{}
		for node := range ast.Preorder(s.syntax) {
			if statement, ok := node.(ast.Stmt); ok {
				at := s.fset.Position(statement.Pos())
				if strings.TrimSpace(s.Lines[at.Line-1].Text[:at.Column-1]) == "" {
					starts[at.Line-1] = true
				}
			}
		}
		file := File{Path: s.Path}
		for i, line := range s.Lines {
			// A directive must stay right above its statement.
			if starts[i] && !strings.Contains(s.Lines[i-1].Text, "//serialvet:") {
				file.Lines = append(file.Lines, added(comment)...)
			}
			file.Lines = append(file.Lines, line)
		}
		tree.Files = append(tree.Files, file)
	}
	return tree
}

// unusedDeclarations is what every file gets. Each # stands for a number of its own.
const unusedDeclarations = `
const unusedLimit# = 3

var unusedTable# = map[string]any{"done": make(chan int)}

type Unused# struct {
	Done chan int
	data any
}

func (u *Unused#) Keep(v any) { u.data = v }

func unusedPass#(v any) any { return []any{v, unusedTable#} }`

// WithUnused adds declarations that nothing refers to, among them an implementation of each interface that does nothing.
func (o *Original) WithUnused() Tree {
	var tree Tree
	for i, s := range o.files {
		lines := slices.Concat(s.Lines, added(strings.ReplaceAll(unusedDeclarations, "#", fmt.Sprint(i))))
		for name, methods := range s.interfaces {
			lines = append(lines, added(emptyImplementation("idle"+name, methods))...)
		}
		tree.Files = append(tree.Files, File{s.Path, lines})
	}
	return tree
}

// interfaces yields the top-level interfaces of a file that have no type parameters.
func (s source) interfaces(yield func(string, *ast.InterfaceType) bool) {
	for _, decl := range s.syntax.Decls {
		general, ok := decl.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range general.Specs {
			if spec, ok := spec.(*ast.TypeSpec); ok && spec.TypeParams == nil {
				if methods, ok := spec.Type.(*ast.InterfaceType); ok && !yield(spec.Name.Name, methods) {
					return
				}
			}
		}
	}
}

func emptyImplementation(name string, methods *ast.InterfaceType) string {
	text := fmt.Sprintf("\ntype %s struct{}\n", name)
	for _, method := range methods.Methods.List {
		signature, ok := method.Type.(*ast.FuncType)
		if !ok {
			continue // an embedded interface
		}
		var zeros []string
		if signature.Results != nil {
			for _, result := range signature.Results.List {
				zero := "*new(" + types.ExprString(result.Type) + ")"
				zeros = append(zeros, slices.Repeat([]string{zero}, max(1, len(result.Names)))...)
			}
		}
		text += fmt.Sprintf("\nfunc (%s) %s%s { return %s }\n",
			name, method.Names[0], strings.TrimPrefix(types.ExprString(signature), "func"), strings.Join(zeros, ", "))
	}
	return text
}

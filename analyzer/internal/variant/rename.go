package variant

import (
	"fmt"
	"go/ast"
	"go/types"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

var word = regexp.MustCompile(`\w+`)

// Renamed replaces the names that the packages declare with ones that say nothing and sort differently.
// Equal names stay equal, so that shadowing, embedding and implementing stay as they are.
func (o *Original) Renamed(random *rand.Rand) Tree {
	fixed := o.fixedNames()
	newNames := map[string]string{}
	tree := Tree{oldNames: map[string]string{}}
	for _, s := range o.files {
		file := File{s.Path, slices.Clone(s.Lines)}
		// From the right, so that the columns of the others still hold.
		for _, id := range slices.Backward(o.ownIdentifiers(s)) {
			if fixed[id.Name] {
				continue
			}
			if newNames[id.Name] == "" {
				first := 'a' + random.Int32N(26)
				if id.IsExported() {
					first += 'A' - 'a'
				}
				newNames[id.Name] = fmt.Sprintf("%cq%dz", first, len(newNames))
				tree.oldNames[newNames[id.Name]] = id.Name
			}
			line := &file.Lines[s.index(id.Pos())]
			start := s.fset.Position(id.Pos()).Column - 1
			line.Text = line.Text[:start] + newNames[id.Name] + line.Text[start+len(id.Name):]
		}
		tree.Files = append(tree.Files, file)
	}
	return tree
}

// OldNames returns a text with the renaming undone.
func (t Tree) OldNames(text string) string {
	return word.ReplaceAllStringFunc(text, func(name string) string {
		if old, ok := t.oldNames[name]; ok {
			return old
		}
		return name
	})
}

// ownIdentifiers returns, in order, the identifiers of a file that stand for something that the packages declare.
func (o *Original) ownIdentifiers(s source) []*ast.Ident {
	var list []*ast.Ident
	for node := range ast.Preorder(s.syntax) {
		id, ok := node.(*ast.Ident)
		if !ok || id == s.syntax.Name {
			continue
		}
		object := s.info.ObjectOf(id)
		_, isImport := object.(*types.PkgName)
		// The x of "switch x := v.(type)" has no object.
		if object == nil || !isImport && o.declares(object) {
			list = append(list, id)
		}
	}
	return list
}

func (o *Original) declares(object types.Object) bool {
	return object.Pkg() != nil && o.packages[object.Pkg().Path()]
}

// fixedNames returns the names that mean something to Go, to a library, to a tag or to a directive.
func (o *Original) fixedNames() map[string]bool {
	fixed := map[string]bool{"_": true, "main": true, "init": true, "XMLName": true, "Error": true, "Unwrap": true, "Is": true, "As": true, "ProtoReflect": true}
	for _, pkg := range o.imported {
		for _, name := range pkg.Scope().Names() {
			if methods, ok := pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for method := range methods.Methods() {
					fixed[method.Name()] = fixed[method.Name()] || method.Exported()
				}
			}
		}
	}
	fixWords := func(text string) {
		for _, name := range word.FindAllString(text, -1) {
			fixed[name] = true
		}
	}
	for _, s := range o.files {
		for node := range ast.Preorder(s.syntax) {
			switch node := node.(type) {
			case *ast.Field:
				if node.Tag != nil {
					fixWords(node.Tag.Value)
				}
			case *ast.Ident:
				// An embedded field takes the name of its type, which may be another package's.
				if s.info.Defs[node] != nil && s.info.Uses[node] != nil && !o.declares(s.info.Uses[node]) {
					fixed[node.Name] = true
				}
			}
		}
		for _, line := range s.Lines {
			if _, arguments, ok := strings.Cut(line.Text, "//serialvet:encodes"); ok {
				fixWords(arguments)
			}
		}
	}
	return fixed
}

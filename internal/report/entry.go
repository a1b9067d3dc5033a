package report

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// An entry is an expression that is put into a map under a constant key, into a field, or into a list.
type entry struct {
	step  string // as a path spells it: ["key"], .Field or []
	value ast.Expr
	slot  types.Type // of the element or field
}

// entryOf returns the one entry that a path ends in, if the declaration does nothing with its container but fill and encode it.
// Then a fix may change the entry's type.
func entryOf(info *types.Info, r Fixable, path culprit.Path) (entry, bool) {
	steps := path.Steps
	if len(steps) < 2 || r.Arg == nil || r.Decl == nil {
		return entry{}, false
	}
	entries := literalEntries(info, r.Arg)
	if name, ok := r.Arg.(*ast.Ident); ok {
		entries = variableEntries(info, r.Decl, name)
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		return e.step != steps[len(steps)-2].Spell(nil) || !types.Identical(info.TypeOf(e.value), path.Type())
	})
	if len(entries) != 1 {
		return entry{}, false
	}
	return entries[0], true
}

// literalEntries returns the entries of a literal and of the literals in it. One that is passed to a call may be read there.
func literalEntries(info *types.Info, e ast.Expr) []entry {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return literalEntries(info, e.X)
	case *ast.CompositeLit:
		var entries []entry
		for _, element := range e.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				entries = append(entries, storedEntries(info, e, pair.Key, pair.Value)...)
			} else {
				entries = append(entries, storedEntries(info, e, nil, element)...)
			}
		}
		return entries
	}
	return nil
}

// storedEntries returns the entries that storing a value in a container makes. key is nil for an element of a literal that has none.
func storedEntries(info *types.Info, container, key, value ast.Expr) []entry {
	entries := literalEntries(info, value)
	switch t := info.TypeOf(container).Underlying().(type) {
	case *types.Map:
		if constant := info.Types[key].Value; constant != nil {
			entries = append(entries, entry{"[" + constant.ExactString() + "]", value, t.Elem()})
		}
	case *types.Slice:
		entries = append(entries, entry{"[]", value, t.Elem()})
	case *types.Struct:
		if name, ok := key.(*ast.Ident); ok {
			entries = append(entries, entry{"." + name.Name, value, info.ObjectOf(name).Type()})
		}
	}
	return entries
}

// variableEntries returns the entries of a local variable that is used only like this:
//
//	m := map[string]any{"a": a}
//	m["b"] = b
//	encode(m)
func variableEntries(info *types.Info, decl ast.Node, arg *ast.Ident) []entry {
	variable := info.Uses[arg]
	var entries []entry
	harmless := map[ast.Expr]bool{arg: true}
	assign := func(target, value ast.Expr) {
		switch target := target.(type) {
		case *ast.Ident:
			if info.ObjectOf(target) == variable && isNew(info, value) {
				harmless[target] = true
				entries = append(entries, literalEntries(info, value)...)
			}
		case *ast.IndexExpr:
			if name, ok := target.X.(*ast.Ident); ok && info.Uses[name] == variable {
				harmless[name] = true
				entries = append(entries, storedEntries(info, name, target.Index, value)...)
			}
		}
	}
	declared := false
	for n := range index.InScopeOf(decl, variable) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if len(n.Lhs) == len(n.Rhs) && (n.Tok == token.ASSIGN || n.Tok == token.DEFINE) {
				for i, target := range n.Lhs {
					assign(target, n.Rhs[i])
				}
			}
		case *ast.ValueSpec:
			for i, value := range n.Values {
				assign(n.Names[i], value)
			}
		case *ast.Ident:
			if info.ObjectOf(n) == variable && !harmless[n] {
				return nil
			}
			declared = declared || info.Defs[n] == variable
		}
	}
	if !declared || variable.Parent() == variable.Pkg().Scope() {
		return nil
	}
	return entries
}

// isNew reports whether an expression makes a value that nothing else refers to.
func isNew(info *types.Info, e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CompositeLit:
		return true
	case *ast.UnaryExpr:
		return isNew(info, e.X)
	case *ast.CallExpr:
		name, ok := e.Fun.(*ast.Ident)
		return ok && info.Uses[name] == types.Universe.Lookup("make")
	}
	return false
}

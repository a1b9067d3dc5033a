package flow

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
)

// onlyCodeSets reports whether a field is nil until code stores into it, since input hardly ever describes what it holds.
// A plain func or channel is left out: most encoders reject one that is nil too.
func onlyCodeSets(field *types.Var) bool {
	switch t := types.Unalias(field.Type()).(type) {
	case *types.Named:
		return codec.IsLive(t)
	case *types.Chan:
		return false
	case interface{ Elem() types.Type }:
		return is[*types.Signature](t.Elem()) || is[*types.Chan](t.Elem()) || codec.IsResource(pointee(t.Elem()))
	}
	return false
}

// Stores reports whether the package may store into a field.
func (p *Package) Stores(field *types.Var) bool {
	w := p.writersOf(field.Origin())
	return len(w.stores) > 0 || w.exposed
}

// NeverSet reports whether a field stays nil: nobody else can set it, or it is
// a dependency's option that neither its own package nor this module's code in view sets.
func (p *Package) NeverSet(owner types.Type, field *types.Var) bool {
	if field = field.Origin(); !onlyCodeSets(field) || p.Stores(field) {
		return false
	}
	if field.Pkg() == p.pass.Pkg {
		named, ok := types.Unalias(owner).(*types.Named)
		return p.pass.Pkg.Name() == "main" || ok && named.Obj().Parent() != p.pass.Pkg.Scope()
	}
	return p.object(field).fact.Unset && !slices.Contains(p.Program.Filled, variableKey(field))
}

// exportUnset marks the fields that a dependency leaves for its users to set.
func (p *Package) exportUnset(facts map[types.Object]summary.ObjectFact) {
	if p.own || isStandardPackage(p.pass.Pkg) || p.internal() {
		return
	}
	p.eachField(func(owner types.Type, field *types.Var) {
		if field.Exported() && token.IsExported(owner.(*types.Named).Obj().Name()) && onlyCodeSets(field) && !p.Stores(field) {
			fact := facts[field]
			fact.Unset = true
			facts[field] = fact
		}
	})
}

// noteFilled tells importers that the package names such a field, and so may set it.
func (p *Package) noteFilled(used types.Object) {
	if field, ok := used.(*types.Var); ok && p.own && field.IsField() && onlyCodeSets(field) && p.object(field.Origin()).fact.Unset {
		p.Program.Filled = append(p.Program.Filled, variableKey(field))
	}
}

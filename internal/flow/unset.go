package flow

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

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

// Stores reports whether the package may store into a field. An unmarshaler does not count: it copies what another program set.
func (p *Package) Stores(field *types.Var) bool {
	w := p.writersOf(field.Origin())
	return w.exposed || slices.ContainsFunc(w.stores, func(u *unit) bool { return receiverOf(u.obj) == nil || !strings.HasPrefix(u.obj.Name(), "Unmarshal") })
}

// NeverSet reports whether a field stays nil: nobody else can set it, or neither
// its own package nor this module's code in view does.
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

// exportUnset marks the fields that a package leaves for its users to set. In a module that is being worked on
// only errors count: another of its packages is likely to set a resource, and then the encoder fails.
func (p *Package) exportUnset(facts map[types.Object]summary.ObjectFact) {
	if isStandardPackage(p.pass.Pkg) || !p.own && p.internal() {
		return
	}
	p.eachField(func(owner types.Type, field *types.Var) {
		if field.Exported() && token.IsExported(owner.(*types.Named).Obj().Name()) && onlyCodeSets(field) &&
			(!p.own || isError(field.Type())) && !p.Stores(field) {
			fact := facts[field]
			fact.Unset = true
			facts[field] = fact
		}
	})
}

// noteFilled tells importers that the package sets such a field.
func (p *Package) noteFilled(used types.Object) {
	if field, ok := used.(*types.Var); ok && p.own && field.IsField() && onlyCodeSets(field) && p.object(field.Origin()).fact.Unset && p.Stores(field) {
		p.Program.Filled = append(p.Program.Filled, variableKey(field))
	}
}

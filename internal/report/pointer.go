package report

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// passPointer plans to pass the address of the argument. It returns what that would break, if anything.
func (f *fixer) passPointer(p *plan, r Fixable) (harm string) {
	p.edit("Pass a pointer", addressOf(f.pass.TypesInfo, r.Arg))
	first := r.Culprits[0]
	if first.Found.Codec.Decodes {
		return harmOfFilling(f.pass.TypesInfo, r)
	}
	for _, named := range inPlace(f.pass.TypesInfo.TypeOf(r.Arg), map[types.Type]bool{}) {
		if harm := f.harmOfMarshalers(p, named, r); harm != "" {
			return harm
		}
		if !codec.WritesOneWay(named) {
			continue
		}
		stake := f.stake(named.Obj(), finding.WritesOneWay, first.Found.Codec.Tag, first)
		if harm := f.weigh(p, named.Obj(), stake); harm != "" {
			return harm
		}
		// What is written as one type is often read as another.
		if f.Decodes(first.Found.Codec) {
			return "this package also decodes that format, and " + named.Obj().Name() + " has no unmarshaler that would read what its marshaler writes"
		}
	}
	return ""
}

// inPlace returns the named types that get an address when a t does: its own, and those of its fields and arrays.
func inPlace(t types.Type, seen map[types.Type]bool) (all []*types.Named) {
	if seen[t] {
		return nil
	}
	seen[t] = true
	if named, ok := types.Unalias(t).(*types.Named); ok {
		all = append(all, named)
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		all = append(all, inPlace(t.Elem(), seen)...)
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() || field.Embedded() {
				all = append(all, inPlace(field.Type(), seen)...)
			}
		}
	}
	return all
}

// harmOfMarshalers says what else a type's marshalers on the pointer would do, once they are called on the original.
func (f *fixer) harmOfMarshalers(p *plan, named *types.Named, r Fixable) string {
	for _, marshaler := range codec.PointerMarshalers(named) {
		name := shape.Name(nil, marshaler)
		switch {
		case usage.LeadsTo(f.pass, marshaler, r.Decl):
			return name + " leads to this call, and would call itself"
		case holdsLock(named):
			return name + " may take a lock that is held at this call"
		}
		if harm := f.weigh(p, marshaler, f.stake(marshaler, finding.CallsMarshaler, "", r.Culprits[0])); harm != "" {
			return harm
		}
	}
	return ""
}

func holdsLock(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool { return codec.IsLock(shape.Pointee(field.Type())) })
}

// harmOfFilling says why decoding into the address of the argument would succeed and load nothing.
func harmOfFilling(info *types.Info, r Fixable) string {
	if _, isLiteral := r.Arg.(*ast.CompositeLit); isLiteral {
		return "& alone would fill a literal that nothing reads"
	}
	name := usage.VariableOf(info, r.Arg)
	if name == nil {
		return "" // it lies behind a pointer or in a slice, where others see it
	}
	variable, ok := info.Uses[name].(*types.Var)
	switch {
	case !ok || shape.IsGlobal(variable):
	case isCopy(info, r.Decl, variable):
		return name.Name + " is a copy, so & alone would report success and leave the original as it was"
	case variable.Kind() != types.ResultVar && !isUsedAfter(info, r, variable):
		return "nothing reads " + name.Name + " after the call, so & alone would report success and load nothing"
	}
	return ""
}

// isCopy reports whether a variable may get its value from elsewhere: it is a parameter, or is given anything but a new value.
func isCopy(info *types.Info, decl ast.Node, variable *types.Var) bool {
	isDeclared := variable.Kind() == types.ResultVar
	copies := func(targets, values []ast.Expr) bool {
		i := slices.IndexFunc(targets, func(target ast.Expr) bool {
			name, ok := target.(*ast.Ident)
			return ok && info.ObjectOf(name) == variable
		})
		if i < 0 {
			return false
		}
		isDeclared = isDeclared || targets[i].Pos() == variable.Pos()
		return len(values) > 0 && (len(values) != len(targets) || !isNew(info, values[i]))
	}
	for n := range index.InScopeOf(decl, variable) {
		var targets, values []ast.Expr
		switch n := n.(type) {
		case *ast.AssignStmt:
			targets, values = n.Lhs, n.Rhs
		case *ast.ValueSpec:
			for _, name := range n.Names {
				targets = append(targets, name)
			}
			values = n.Values
		}
		if copies(targets, values) {
			return true
		}
	}
	return !isDeclared // so it is a parameter, or the variable of a range or a type switch
}

func isUsedAfter(info *types.Info, r Fixable, variable *types.Var) bool {
	// Go does not say whether the v of `return v, decode(&v)` is read before the call, so that does not count.
	for n := range index.InScopeOf(r.Decl, variable) {
		if name, ok := n.(*ast.Ident); ok && name.Pos() > r.Arg.End() && info.Uses[name] == variable {
			return true
		}
	}
	return false
}

func addressable(info *types.Info, e ast.Expr) bool {
	_, literal := e.(*ast.CompositeLit)
	return e != nil && (literal || info.Types[e].Addressable())
}

// addressOf turns v into &v, and *p into p unless p has a defined type, which lacks the pointer's methods.
func addressOf(info *types.Info, e ast.Expr) analysis.TextEdit {
	if star, ok := e.(*ast.StarExpr); ok && types.Identical(info.TypeOf(star.X), types.NewPointer(info.TypeOf(e))) {
		return analysis.TextEdit{Pos: star.Star, End: star.Star + 1}
	}
	return analysis.TextEdit{Pos: e.Pos(), End: e.Pos(), NewText: []byte("&")}
}

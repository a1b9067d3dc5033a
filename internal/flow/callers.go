package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/value"
)

type callers struct {
	calls   []*ast.CallExpr
	asValue bool
}

// callsOf returns the calls of a function in this package, and whether it is named anywhere else too.
func (p *Package) callsOf(fn types.Object) (calls []*ast.CallExpr, asValue bool) {
	if known, ok := p.callers[fn]; ok {
		return known.calls, known.asValue
	}
	names := 0
	for _, u := range p.usersOf(fn) {
		ast.Inspect(u.node, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Ident:
				if used := p.pass.TypesInfo.Uses[n]; used != nil && member(used) == fn {
					names++
				}
			case *ast.CallExpr:
				if callee := typeutil.StaticCallee(p.pass.TypesInfo, n); callee != nil && callee.Origin() == fn {
					calls = append(calls, n)
				}
			}
			return true
		})
	}
	if p.callers == nil {
		p.callers = map[types.Object]callers{}
	}
	p.callers[fn] = callers{calls, names > len(calls)}
	return calls, names > len(calls)
}

func (p *Package) usedAsValue(fn types.Object) bool {
	_, asValue := p.callsOf(fn)
	return asValue
}

// CallersUnseen reports whether a part of an Encode is left to callers that may not apply the function's summary.
func (p *Package) CallersUnseen(e Encode) bool {
	if !e.passesOn {
		return false
	}
	calls, asValue := p.callsOf(e.unit.obj)
	return asValue || len(calls) == 0 && !e.unit.obj.Exported()
}

// RuledOut reports whether the constant arguments of all the calls of an unexported function keep it from an Encode.
func (p *Package) RuledOut(e Encode) bool {
	if len(e.when) == 0 || e.unit.obj.Exported() || e.unit.signature() == nil {
		return false
	}
	first := 0
	if e.unit.signature().Recv() != nil {
		first = 1
	}
	calls, asValue := p.callsOf(e.unit.obj)
	var table value.Table
	rulesOut := func(call *ast.CallExpr) bool {
		return slices.ContainsFunc(e.when, func(c value.Cond) bool {
			n := c.Sym.Root.N - first
			if c.Sym.Parent != nil || !isParam(c.Sym) || n < 0 || n >= len(call.Args) || !is[*types.Basic](c.Sym.Type) {
				return false
			}
			constant := p.pass.TypesInfo.Types[call.Args[n]].Value
			_, possible := table.Assume(constantOf(constant), nil, c)
			return constant != nil && !possible
		})
	}
	return !asValue && len(calls) > 0 && !slices.ContainsFunc(calls, func(call *ast.CallExpr) bool { return !rulesOut(call) })
}

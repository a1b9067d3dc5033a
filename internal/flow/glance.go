package flow

import (
	"go/ast"
	"go/types"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A glance settles a unit from its syntax, where it only hands sinks values whose types cannot go wrong.
// Most encode calls are such, and then need no SSA.
type glance struct {
	*Package
	unit    *unit
	encodes []Encode
	called  map[*ast.Ident]bool
	doubt   bool
}

func (p *Package) glanceAt(u *unit) (encodes []Encode, settled bool) {
	if u.wanted || u.deep || receiverOf(u.obj) != nil && codec.Asks(u.obj.Name()) {
		return nil, false
	}
	g := glance{Package: p, unit: u, called: map[*ast.Ident]bool{}}
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			g.call(n)
		case *ast.Ident:
			if used := p.pass.TypesInfo.Uses[n]; used != nil && !g.called[n] {
				g.doubt = g.doubt || g.leadsToSink(member(used))
			}
		}
		return !g.doubt
	})
	return g.encodes, !g.doubt
}

func (p *Package) leadsToSink(obj types.Object) bool {
	if obj == nil {
		return false
	}
	if o := p.object(obj); o.fact.Active || len(o.rows)+len(o.declared) > 0 || isDynamic(obj) {
		return true
	}
	u := p.unitOf(obj)
	return u != nil && u.summary != nil && (u.summary.Encodes() || len(u.summary.Stores) > 0)
}

func (g *glance) call(call *ast.CallExpr) {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
		if selection := g.pass.TypesInfo.Selections[selector]; selection != nil && selection.Kind() != types.MethodVal {
			return
		}
	}
	fn, ok := g.pass.TypesInfo.Uses[name].(*types.Func)
	if !ok || !g.leadsToSink(fn.Origin()) {
		return
	}
	s := g.summaryOf(fn.Origin())
	if s == nil || len(s.Calls)+len(s.Stores) > 0 || len(s.Holes) == 0 || s.Yields() {
		return
	}
	g.called[name] = true
	for _, h := range s.Holes {
		g.doubt = g.doubt || !g.hole(call, fn, h)
	}
}

// hole reports whether the types of a call's arguments settle one hole.
func (g *glance) hole(call *ast.CallExpr, fn *types.Func, h summary.Hole) bool {
	if h.In == nil || h.TypeParam > 0 || h.Registers || h.Options || h.Reflected || call.Ellipsis.IsValid() {
		return false
	}
	sig, first := fn.Signature(), h.In.Root.N
	if sig.Recv() != nil {
		first--
	}
	listed := sig.Variadic() && first == sig.Params().Len()-1
	if chain := h.In.Chain(); first < 0 || len(call.Args) < sig.Params().Len()-1 || !listed && (len(chain) > 1 || first >= len(call.Args)) ||
		listed && (len(chain) != 3 || h.In.Step.Kind != value.Elem) {
		return false
	}
	for i := first; i < len(call.Args) && (listed || i == first); i++ {
		t := types.Default(g.pass.TypesInfo.TypeOf(call.Args[i]))
		if is[*types.Tuple](t) || holdsAny(t) || t == types.Typ[types.UntypedNil] || g.declaresMarshaler(t) {
			return false
		}
		if !g.follows(h) && !g.carries(t) {
			continue
		}
		param := sig.Params().At(first).Type()
		if listed {
			param = value.AnyElem.Type(param)
		}
		q := culprit.Query{Type: param, Value: value.Box(t, value.Any), Codec: codec.Lookup(h.Codec), Mode: h.Mode}
		if !isAny(param) || !g.walker.Check(q).Settled() {
			return false
		}
		if i == first && g.InForce(h.Target) {
			site := summary.Site{Pos: call.Lparen, Arg: i, Callee: g.nameOf(fn)}
			g.encodes = append(g.encodes, Encode{Site: site, Function: g.nameOf(g.unit.obj), Query: q, Prefix: culprit.Path{Root: t}, Route: h.Route, Target: h.Target, unit: g.unit})
		}
	}
	return true
}

// declaresMarshaler reports whether a type's marshaler may be the caller of this unit, and so run again.
func (g *glance) declaresMarshaler(t types.Type) bool {
	if named, ok := types.Unalias(pointee(t)).(*types.Named); ok && named.Obj().Pkg() == g.pass.Pkg {
		for method := range named.Methods() {
			if m := g.unitOf(method.Origin()); m != nil && codec.Asks(method.Name()) && g.calledBy(g.unit, m, 3) {
				return true
			}
		}
	}
	return false
}

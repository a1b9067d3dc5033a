package solve

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// settleBySyntax spares a declaration its SSA where it only hands sinks values whose types cannot go wrong, as most do.
func (s *solver) settleBySyntax(u *unit) (encodes []interp.Encode, settled bool) {
	d := u.job.Decl
	if u.isInterpreted() {
		return nil, false
	}
	if shape.IsMarshaler(d.Object) && !shape.IsUnmarshaler(d.Object) {
		return nil, false // it may call itself, or only forward its receiver
	}
	scan := syntaxScan{solver: s, decl: d, checked: map[*ast.Ident]bool{}, empty: map[types.Object]bool{}}
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if !scan.call(n) {
				return nil, false
			}
		case *ast.ForStmt, *ast.RangeStmt:
			scan.loopEnd = max(scan.loopEnd, n.End())
		case *ast.ValueSpec:
			for _, name := range n.Names {
				scan.empty[s.index.Info.Defs[name]] = len(n.Values) == 0
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				name, _ := target.(*ast.Ident)
				delete(scan.empty, s.index.Info.Uses[name])
			}
		case *ast.Ident:
			if !scan.checked[n] && scan.leadsToSink(index.Member(s.index.Info.Uses[n])) {
				return nil, false
			}
		}
	}
	return scan.encodes, true
}

type syntaxScan struct {
	solver  *solver
	decl    *index.Decl
	encodes []interp.Encode
	checked map[*ast.Ident]bool   // the names of sinks whose calls are settled
	empty   map[types.Object]bool // the variables that have been given no value so far
	loopEnd token.Pos
}

func (scan *syntaxScan) leadsToSink(obj types.Object) bool {
	if obj == nil {
		return false
	}
	s := scan.solver
	if scan.decl.Test {
		sum := s.summaryOf(obj)
		return sum != nil && mattersInTests(sum)
	}
	if s.catalog.IsActive(obj) || s.isIndirect(obj) {
		return true
	}
	u := s.units[s.index.Decl(obj)]
	return u != nil && leadsOn(u.summary)
}

// call reports whether a call leaves nothing in doubt, as far as its callee's holes go.
func (scan *syntaxScan) call(call *ast.CallExpr) bool {
	s := scan.solver
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
		if selection := s.index.Info.Selections[selector]; selection != nil && selection.Kind() != types.MethodVal {
			return true
		}
	}
	fn, ok := s.index.Info.Uses[name].(*types.Func)
	if !ok || !scan.leadsToSink(fn.Origin()) {
		return true
	}
	if d := s.index.Decl(fn.Origin()); d != nil {
		s.read(d)
	}
	sum := s.summaryOf(fn.Origin())
	if sum == nil || len(sum.Holes) == 0 {
		return false
	}
	if len(sum.Calls)+len(sum.Stores) > 0 || sum.Yields() || sum.Cut != "" {
		return false // it does more than encode
	}
	scan.checked[name] = true
	return !slices.ContainsFunc(sum.Holes, func(h summary.Hole) bool { return !scan.hole(call, fn, h) })
}

// hole reports whether the types of a call's arguments settle one hole.
func (scan *syntaxScan) hole(call *ast.CallExpr, fn *types.Func, h summary.Hole) bool {
	s := scan.solver
	first, last, param := arguments(call, fn.Signature(), h)
	if param == nil {
		return false
	}
	decodes := codec.Lookup(h.Codec).Decodes
	if decodes && s.catalog.Models.Decoded(h.Library, shape.Any) != nil {
		return false // what it leaves in the target is followed
	}
	for i := first; i <= last; i++ {
		t := types.Default(s.index.Info.TypeOf(call.Args[i]))
		isTarget := decodes && scan.isPlainTarget(call.Args[i], t)
		mayRecur := scan.isCalledByMarshaler(t) && (!isTarget || !scan.decodesAPart(call))
		if mayRecur || shape.HoldsAny(t) && !isTarget {
			return false
		}
		if shape.Is[*types.Tuple](t) || t == types.Typ[types.UntypedNil] {
			return false // it is not the type of one value
		}
		if h.Codec == codec.HTMLTemplate && s.pkg.Walker.MayFail(t) {
			return false // its parts are judged only once the template is read, and then by their values
		}
		if !s.Follows(h.Target) && !s.shapes.Carries(t) {
			continue
		}
		q := culprit.Query{Type: param, Value: value.Box(t, value.Any), Codec: codec.Lookup(h.Codec), Mode: h.Mode}
		if isTarget {
			q.Value = value.Box(t, value.Empty.With(value.Pointee, value.Any))
		}
		graph := s.pkg.Walker.Check(q)
		settled := graph.Settled() || isTarget && graph.SettledBehindPointer()
		if !settled || !shape.IsAny(param) {
			return false
		}
		if i == first && s.Follows(h.Target) && !s.Silenced(h.Target) {
			site := summary.Site{Pos: call.Lparen, Arg: i, Callee: shape.Name(s.index.Pkg, fn)}
			scan.encodes = append(scan.encodes, interp.Encode{
				Site: site, Decl: scan.decl.Object, Query: q, Prefix: culprit.Path{Root: t}, Route: h.Route, Target: h.Target, Scope: h.Scope,
			})
		}
	}
	return true
}

// isPlainTarget reports whether a decoder's argument is an address, other than that of a variable which may hold the real target.
func (scan *syntaxScan) isPlainTarget(arg ast.Expr, t types.Type) bool {
	address, ok := ast.Unparen(arg).(*ast.UnaryExpr)
	if !ok || address.Op != token.AND {
		return false
	}
	_, isField := address.X.(*ast.SelectorExpr)
	name, _ := address.X.(*ast.Ident)
	isEmptyAny := scan.empty[scan.solver.index.Info.Uses[name]] && shape.IsAny(shape.Pointee(t))
	return isField || isEmptyAny || !types.IsInterface(shape.Pointee(t))
}

// decodesAPart reports whether a call lies in a loop and names no parameter, as where an unmarshaler goes through its input's children.
func (scan *syntaxScan) decodesAPart(call *ast.CallExpr) bool {
	for n := range ast.Preorder(call) {
		name, _ := n.(*ast.Ident)
		if v, ok := scan.solver.index.Info.Uses[name].(*types.Var); ok && v.Kind() == types.ParamVar {
			return false
		}
	}
	return call.Pos() < scan.loopEnd
}

// arguments returns the range of a call's arguments that a hole stands for, and their parameter's type.
// That is nil unless the hole is a whole parameter, or each element of a variadic one.
func arguments(call *ast.CallExpr, sig *types.Signature, h summary.Hole) (first, last int, param types.Type) {
	switch {
	case h.In == nil, h.In.Root.Kind != value.Param, h.TypeParam > 0: // it is no plain argument
		return 0, 0, nil
	case h.Registry != "", h.Options, call.Ellipsis.IsValid(): // more than the argument's type matters
		return 0, 0, nil
	}
	first = h.In.Root.N
	if sig.Recv() != nil {
		first--
	}
	variadic := sig.Variadic() && first == sig.Params().Len()-1
	switch {
	case first < 0 || len(call.Args) < sig.Params().Len()-1:
	case variadic && len(h.In.Chain()) == 3 && h.In.Step.Kind == value.Elem:
		return first, len(call.Args) - 1, value.AnyElem.Type(sig.Params().At(first).Type())
	case !variadic && h.In.Parent == nil && first < len(call.Args):
		return first, first, sig.Params().At(first).Type()
	}
	return 0, 0, nil
}

// isCalledByMarshaler reports whether a type's marshaler may lead to this declaration, and so run again.
func (scan *syntaxScan) isCalledByMarshaler(t types.Type) bool {
	x := scan.solver.index
	if unmarshaler := scan.decl.Object; shape.IsUnmarshaler(unmarshaler) {
		called, _ := value.Method(types.NewPointer(shape.Core(t)), unmarshaler.Name())
		return called != nil && called.Origin() == unmarshaler
	}
	named := shape.Named(t)
	if named == nil || named.Obj().Pkg() != x.Pkg {
		return false
	}
	for method := range named.Methods() {
		if marshaler := x.Decl(method.Origin()); marshaler != nil && codec.Asks(method.Name()) && x.LeadsTo(marshaler, scan.decl) {
			return true
		}
	}
	return false
}

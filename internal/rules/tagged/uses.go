package tagged

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// A handOver is a value that becomes an interface or a type argument, and so may be encoded by code that is not followed.
type handOver struct {
	at ast.Expr
	t  types.Type
	// as is the interface with methods that it becomes, or nil.
	as types.Type
}

// handOvers returns those of the package, in the order of the source.
func (f *finder) handOvers() (all []handOver) {
	for _, file := range f.Files {
		all = append(all, f.handOversIn(file)...)
	}
	return all
}

func (f *finder) handOversIn(file *ast.File) (found []handOver) {
	blank := blankVariables(f.Info, file)
	conversions := usage.Conversions(f.Info, file, types.IsInterface)
	ast.Inspect(file, func(n ast.Node) bool {
		if f.staysInPlace(n) {
			return false
		}
		e, _ := n.(ast.Expr)
		if put, ok := conversions[e]; ok && f.mayEncode(e, put.Call, blank) {
			h := handOver{at: e, t: f.Info.TypeOf(e)}
			if to := shape.Core(put.To); !shape.IsAny(to) && !shape.IsTypeParam(to) {
				h.as = to
			}
			found = append(found, h)
		}
		if call, ok := n.(*ast.CallExpr); ok {
			found = append(found, f.typeArguments(call)...)
		}
		return true
	})
	return found
}

// staysInPlace reports whether the interfaces that a node makes go to nobody, or only to a container of the standard library.
func (f *finder) staysInPlace(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.ValueSpec: // var _ Runner = (*Job)(nil)
		return n.Type != nil && len(n.Names) == 1 && n.Names[0].Name == "_"
	case *ast.CompositeLit:
		t := f.Info.TypeOf(n)
		return t != nil && codec.QualifiedName(shape.Pointee(t)) == "sync.Pool"
	case *ast.FuncDecl:
		fn, ok := f.Info.Defs[n.Name].(*types.Func)
		return ok && isPopOfHeap(fn)
	}
	return false
}

// isPopOfHeap reports whether fn is the Pop of a container/heap.Interface.
func isPopOfHeap(fn *types.Func) bool {
	lacks := func(method string) bool {
		found, _, _ := types.LookupFieldOrMethod(fn.Signature().Recv().Type(), true, nil, method)
		return found == nil
	}
	return fn.Name() == "Pop" && fn.Signature().Recv() != nil && !slices.ContainsFunc([]string{"Push", "Len", "Less", "Swap"}, lacks)
}

func (f *finder) mayEncode(e ast.Expr, call *ast.CallExpr, blank map[*ast.Ident]bool) bool {
	if shape.Is[*types.Basic](f.Info.TypeOf(e)) {
		return false
	}
	return call == nil || f.MayEncode(call) && !isBlankTarget(f.Info, e, blank)
}

func (f *finder) typeArguments(call *ast.CallExpr) (found []handOver) {
	fun := call.Fun
	switch instance := fun.(type) {
	case *ast.IndexExpr:
		fun = instance.X
	case *ast.IndexListExpr:
		fun = instance.X
	}
	name, _ := fun.(*ast.Ident)
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	generic, isFunc := f.Info.Uses[name].(*types.Func)
	if !isFunc || f.Info.Instances[name].TypeArgs == nil {
		return nil
	}
	if !f.MayEncode(call) || f.Decodes(call) {
		return nil
	}
	for param := range generic.Signature().TypeParams().TypeParams() {
		if !encodesByMethod(param.Constraint()) {
			found = append(found, handOver{at: call.Fun, t: f.Info.Instances[name].TypeArgs.At(param.Index())})
		}
	}
	return found
}

// leadsOn reports whether an encoder may come to what an interface with methods holds. One that is only called, or kept in skipped fields, is a dead end.
func (f *finder) leadsOn(h handOver, all []handOver, c *codec.Codec) bool {
	if h.as == nil {
		return true
	}
	if encodesByMethod(h.as) {
		return false
	}
	named := shape.Named(h.as)
	if named != nil && named.Obj().Pkg() != f.Types {
		return !shape.IsStandard(named) // its package is out of view
	}
	isIt := func(t types.Type) bool { return types.Identical(shape.Core(t), h.as) }
	if slices.ContainsFunc(all, func(next handOver) bool { return next.as == nil && isIt(next.t) }) {
		return true
	}
	return slices.ContainsFunc(f.structs(), func(holder *types.Named) bool {
		return slices.ContainsFunc(c.Look(holder.Underlying(), codec.Root, f.Env).Edges, func(e codec.Edge) bool { return e.Type != nil && isIt(e.Type) })
	})
}

// encodesByMethod reports whether an interface asks for a marshaler. Code that takes it calls that, and reads no tags.
func encodesByMethod(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && slices.ContainsFunc(slices.Collect(iface.Methods()), func(fn *types.Func) bool { return codec.IsMarshaler(fn.Name()) })
}

// isMadeFromInput reports whether a path leads to a func or channel that an unmarshaler on the way makes, as from a name or a size.
func isMadeFromInput(path culprit.Path) bool {
	if !shape.Is[*types.Signature](path.Pointee()) && !shape.Is[*types.Chan](path.Pointee()) {
		return false
	}
	return slices.ContainsFunc(path.Steps, func(step culprit.Step) bool { return codec.DecodesItself(shape.Pointee(step.Type)) })
}

// blankVariables returns the first use of each local variable that is declared with nothing in it.
func blankVariables(info *types.Info, file *ast.File) map[*ast.Ident]bool {
	unused, first := map[types.Object]bool{}, map[*ast.Ident]bool{}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.ValueSpec:
			for i, name := range n.Names {
				variable, ok := info.Defs[name].(*types.Var)
				startsBlank := len(n.Values) == 0 || i < len(n.Values) && isBlank(info, n.Values[i])
				unused[info.Defs[name]] = ok && !shape.IsGlobal(variable) && startsBlank
			}
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				if name, ok := target.(*ast.Ident); ok && info.Defs[name] != nil && len(n.Lhs) == len(n.Rhs) {
					unused[info.Defs[name]] = isBlank(info, n.Rhs[i])
				}
			}
		case *ast.Ident:
			if obj := info.Uses[n]; obj != nil && unused[obj] {
				unused[obj], first[n] = false, true
			}
		}
	}
	return first
}

// isBlank reports whether e is T{}, &T{} or new(T).
func isBlank(info *types.Info, e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return len(e.Elts) == 0
	case *ast.UnaryExpr:
		return e.Op == token.AND && isBlank(info, e.X)
	case *ast.CallExpr:
		return typeutil.Callee(info, e) == types.Universe.Lookup("new") && info.Types[e.Args[0]].IsType()
	}
	return false
}

// isBlankTarget reports whether an argument points to a variable that has nothing in it yet. It is passed to be filled:
//
//	var config settings
//	load(path, &config)
func isBlankTarget(info *types.Info, arg ast.Expr, blank map[*ast.Ident]bool) bool {
	variable := arg
	if address, ok := arg.(*ast.UnaryExpr); ok {
		variable = address.X
	}
	name, ok := variable.(*ast.Ident)
	return ok && blank[name] && shape.Is[*types.Pointer](info.TypeOf(arg))
}

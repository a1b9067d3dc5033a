package tagged

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// deadEnd is a note on a function: what it takes as an interface or a type argument comes to no encoder.
const deadEnd summary.Topic = name + "-dead-end"

// mayEncode judges a call that is not known to encode or decode. Of the standard library and of an encoder's package, all that encode are known.
func (c checker) mayEncode(call *ast.CallExpr) bool {
	switch callee := typeutil.Callee(c.Index.Info, call).(type) {
	case *types.Builtin:
		return callee.Name() == "append"
	case *types.Func:
		if shape.InStandard(callee) {
			return keepsValues(callee)
		}
		if c.isFormatted(call) || c.isDeadEnd(callee.Origin()) {
			return false
		}
		return !c.Catalog.Models.Modelled(callee.Pkg()) || c.Catalog.Models.Encodes(callee.Origin())
	}
	return true
}

// keepsValues reports whether a function of the standard library gives what it is handed to other code.
func keepsValues(fn *types.Func) bool {
	return fn.Pkg() != nil && fn.Pkg().Path() == "reflect" && fn.Name() == "ValueOf"
}

// isFormatted reports whether a call ends like that of fmt.Printf: with a constant that has verbs, and the values for them.
func (c checker) isFormatted(call *ast.CallExpr) bool {
	sig, ok := c.Index.Info.TypeOf(call.Fun).(*types.Signature)
	if !ok || !sig.Variadic() || sig.Params().Len() < 2 || len(call.Args) < sig.Params().Len() {
		return false
	}
	format := c.Index.Info.Types[call.Args[sig.Params().Len()-2]].Value
	return format != nil && strings.Contains(format.ExactString(), "%")
}

func (c checker) tellDeadEnds() {
	if c.Catalog.IsStandard() {
		return
	}
	onlyInspects := sync.OnceValue(c.onlyInspects)
	for _, d := range c.Index.Decls() {
		fn, ok := d.Object.(*types.Func)
		if ok && fn.Exported() && (c.isDeadEnd(fn) || takesAny(fn) && onlyInspects()) {
			c.Catalog.Tell(fn, summary.Note{Topic: deadEnd})
		}
	}
}

func takesAny(fn *types.Func) bool { return shape.HasParam(fn.Signature(), shape.HoldsAny) }

// onlyInspects reports whether a dependency looks into values by reflection, and shows no way to encode them. It validates, merges or prints them.
func (c checker) onlyInspects() bool {
	if c.Catalog.Own || !slices.ContainsFunc(c.Index.Pkg.Imports(), func(pkg *types.Package) bool { return pkg.Path() == "reflect" }) {
		return false
	}
	for _, file := range c.Index.Files {
		for n := range ast.Preorder(file) {
			if call, ok := n.(*ast.CallExpr); ok && c.leadsToEncoder(call) {
				return false
			}
		}
	}
	return true
}

// leadsToEncoder reports whether a call reads an encoder's tag, or gives an any to another package that may encode it.
func (c checker) leadsToEncoder(call *ast.CallExpr) bool {
	callee := typeutil.StaticCallee(c.Index.Info, call)
	switch {
	case callee == nil || callee.Pkg() == c.Index.Pkg:
		return false
	case strings.HasPrefix(callee.FullName(), "(reflect.StructTag)."):
		key := c.Index.Info.Types[call.Args[len(call.Args)-1]].Value
		return key != nil && slices.ContainsFunc(tags(), func(t tag) bool { return t.key == constant.StringVal(key) })
	case shape.InStandard(callee):
		return c.Catalog.Models.Encodes(callee)
	}
	return takesAny(callee) && c.mayEncode(call)
}

// isDeadEnd reports whether a function takes values of any type, and its body shows that they come to no encoder:
//
//	func show(v any) string { return fmt.Sprint(v) }
//	func first[T any](list []T) T { return list[0] }
func (c checker) isDeadEnd(fn *types.Func) bool {
	d := c.Index.Decl(fn)
	if d == nil {
		_, noted := c.Catalog.Note(fn, deadEnd)
		return noted
	}
	if _, known := c.deadEnds[fn]; !known {
		c.deadEnds[fn] = false // for a cycle
		decl, ok := d.Node.(*ast.FuncDecl)
		c.deadEnds[fn] = ok && decl.Body != nil && c.keepsToItself(decl, fn.Signature())
	}
	return c.deadEnds[fn]
}

func (c checker) keepsToItself(decl *ast.FuncDecl, sig *types.Signature) bool {
	if sig.RecvTypeParams().Len() > 0 {
		return false // its other methods have the value too
	}
	if len(decl.Body.List) == 0 || sig.Params().Len() == 0 {
		return false // it stands in for code that is not in view, or registers a type
	}
	open := map[types.Object]bool{}
	for param := range sig.Params().Variables() {
		t := shape.Core(param.Type())
		isOnlyCalled := shape.IsStandard(t) || shape.IsError(t) // an io.Writer
		if shape.IsInterface(t) && !shape.IsTypeParam(t) && !isOnlyCalled {
			open[param] = true
		}
	}
	isGeneric := sig.TypeParams().Len() > 0
	if len(open) == 0 && !isGeneric {
		return false // there is nothing to tell
	}
	return !c.passesOn(decl.Body, open) && (!isGeneric || !c.passesOnGeneric(decl))
}

// passesOn reports whether a body does more with some variables than to compare them, to call their methods, or to give them to calls that end their way.
func (c checker) passesOn(body *ast.BlockStmt, variables map[types.Object]bool) (passes bool) {
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && variables[c.Index.Info.Uses[id]] {
			call, _ := stack[len(stack)-1].(*ast.CallExpr)
			_, isCompared := stack[len(stack)-1].(*ast.BinaryExpr)
			_, isAsked := stack[len(stack)-1].(*ast.SelectorExpr)
			passes = passes || !isCompared && !isAsked && !c.endsWay(call)
		}
		return !passes
	})
	return passes
}

// passesOnGeneric reports whether a value of a type parameter becomes an interface, or the type goes to other generic code that may encode it.
func (c checker) passesOnGeneric(decl *ast.FuncDecl) bool {
	info := c.Index.Info
	for e, put := range usage.Conversions(info, decl, types.IsInterface) {
		if shape.IsGeneric(info.TypeOf(e)) && !shape.IsTypeParam(shape.Core(put.To)) && !c.endsWay(put.Call) {
			return true
		}
	}
	for n := range ast.Preorder(decl) {
		if _, isLocalType := n.(*ast.TypeSpec); isLocalType {
			return true // type envelope struct{ Body T } does not show its type parameter
		}
		id, _ := n.(*ast.Ident)
		used := info.Uses[id]
		if info.Instances[id].TypeArgs == nil || shape.InStandard(used) && used.Pkg().Path() != "reflect" {
			continue
		}
		if fn, ok := used.(*types.Func); !ok || !c.isDeadEnd(fn.Origin()) {
			return true
		}
	}
	return false
}

// endsWay reports whether a call, which may be nil, neither encodes its arguments nor hands them on.
func (c checker) endsWay(call *ast.CallExpr) bool {
	if call == nil {
		return false
	}
	fn, isFunc := typeutil.Callee(c.Index.Info, call).(*types.Func)
	if isFunc && shape.InStandard(fn) {
		return fn.Pkg() != nil && (fn.Pkg().Path() == "fmt" || fn.Pkg().Path() == "log") // another may give them back
	}
	return isFunc && !c.mayEncode(call)
}

package index

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
)

// Callers says how the package uses one function.
type Callers struct {
	Calls []*ast.CallExpr
	// AsValue says that it is also named without being called.
	AsValue bool
}

// Callers returns the package's calls of a function.
func (x *Index) Callers(fn types.Object) Callers {
	if x.callers == nil {
		x.findCallers()
	}
	if found := x.callers[fn]; found != nil {
		return *found
	}
	return Callers{}
}

func (x *Index) findCallers() {
	x.callers = map[types.Object]*Callers{}
	names := map[types.Object]int{}
	for _, d := range x.Decls() {
		for n := range ast.Preorder(d.Node) {
			switch n := n.(type) {
			case *ast.Ident:
				if fn, ok := x.Info.Uses[n].(*types.Func); ok {
					names[fn.Origin()]++
				}
			case *ast.CallExpr:
				if callee := typeutil.StaticCallee(x.Info, n); callee != nil {
					found := entry(x.callers, types.Object(callee.Origin()))
					found.Calls = append(found.Calls, n)
				}
			}
		}
	}
	for fn, count := range names {
		found := entry(x.callers, fn)
		found.AsValue = count > len(found.Calls)
	}
}

func entry[K comparable, V any](m map[K]*V, key K) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}

// AllCallersInView reports whether a function is called outside tests, and only by name in this package.
func (x *Index) AllCallersInView(fn types.Object) bool {
	isMethod := shape.Receiver(fn) != nil
	if fn.Exported() && (isMethod || x.Pkg.Name() != "main") {
		return false
	}
	if isMethod && x.InSomeInterface(fn.Name()) {
		return false
	}
	callers := x.Callers(fn)
	return !callers.AsValue && slices.ContainsFunc(callers.Calls, func(call *ast.CallExpr) bool { return !x.InTest(call.Pos()) })
}

// InSomeInterface reports whether an interface of the package has a method of that name.
func (x *Index) InSomeInterface(method string) bool {
	if x.methods == nil {
		x.methods = map[string]bool{}
		for _, obj := range x.Info.Defs {
			if fn, ok := obj.(*types.Func); ok && shape.IsInterfaceMethod(fn) {
				x.methods[fn.Name()] = true
			}
		}
	}
	return x.methods[method]
}

// LeadsTo reports whether one declaration names another, directly or through others. It looks only a short way.
func (x *Index) LeadsTo(from, to *Decl) bool {
	seen := []*Decl{from}
	for i := 0; i < len(seen) && len(seen) < bound.SearchSteps; i++ {
		for _, next := range x.Used(seen[i]) {
			if next == to {
				return true
			}
			if len(seen) < bound.SearchSteps && !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return false
}

// Entries returns the exported functions through which importers reach some declarations, as "path.Name".
// always says that those may run whatever importers call.
func (x *Index) Entries(decls []*Decl) (entries []string, always bool) {
	seen := map[*Decl]bool{}
	for work := slices.Clone(decls); len(work) > 0; work = work[1:] {
		d := work[0]
		if seen[d] || d.Test {
			continue
		}
		seen[d] = true
		runsByItself := d.Signature() == nil || d.Object.Name() == "init" || d.Object.Name() == "main"
		if runsByItself || shape.Receiver(d.Object) != nil { // a method may be called through any interface
			return nil, true
		}
		if d.Object.Exported() {
			entries = append(entries, shape.Key(d.Object))
		}
		work = append(work, x.Users(d.Object)...)
	}
	slices.Sort(entries)
	return entries, false
}

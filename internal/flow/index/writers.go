package index

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// Writers says where a field or a package's variable is written outside test files.
type Writers struct {
	// Decls store into it or into a part of it, or may do so through its address.
	Decls []*Decl
	// parts lists, for each of those, the fields below it that are written. Nil stands for itself and its elements.
	parts [][]*types.Var
	// Assignments give it a new value as a whole, in a statement or a literal. A variable's initial value is none.
	Assignments []Assignment
	// Entries says that an entry of the map is assigned to.
	Entries bool
	// Exposed says that it may be changed in a way that syntax does not show.
	Exposed bool
	// PassedTo lists the functions that are given the map, slice or pointer in a variable. Nil stands for an unknown one.
	PassedTo []types.Object
}

// Reaching returns the Decls that store into the field or variable itself, its elements, or a field below it that passes the test.
// For the field server and s.server.stats.count++, the test is given count.
func (w Writers) Reaching(test func(below *types.Var) bool) (decls []*Decl) {
	for i, d := range w.Decls {
		if slices.ContainsFunc(w.parts[i], func(below *types.Var) bool { return below == nil || test(below) }) {
			decls = append(decls, d)
		}
	}
	return decls
}

// An Assignment gives a field or variable a value.
type Assignment struct {
	Decl     *Decl
	Pos, End token.Pos
	// Value is nil if it has no expression of its own.
	Value ast.Expr
	// InClosure says that it stands in a func literal.
	InClosure bool
}

// Writers returns where a field or a package's variable is written.
func (x *Index) Writers(v *types.Var) Writers {
	x.findWriters()
	if found := x.writers[v.Origin()]; found != nil {
		return *found
	}
	return Writers{}
}

// OnlyOptionsSet reports whether a field of this package is set, and only by func literals such as functional options.
func (x *Index) OnlyOptionsSet(field *types.Var) bool {
	w := x.Writers(field)
	for _, a := range w.Assignments {
		if !a.InClosure {
			return false
		}
	}
	return len(w.Assignments) > 0 && !w.Exposed
}

func (x *Index) findWriters() {
	if x.writers != nil {
		return
	}
	x.writers = map[*types.Var]*Writers{}
	for _, d := range x.Decls() {
		if !d.Test {
			finder := writeFinder{index: x, decl: d}
			ast.Inspect(d.Node, finder.visit)
		}
	}
}

type writeFinder struct {
	index      *Index
	decl       *Decl
	closureEnd token.Pos
}

func (f *writeFinder) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.FuncLit:
		f.closureEnd = max(f.closureEnd, n.End())
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			var stored ast.Expr
			if len(n.Rhs) == len(n.Lhs) {
				stored = n.Rhs[i]
			}
			f.assignTo(target, stored)
		}
	case *ast.SendStmt:
		f.changePart(n.Chan, nil)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			f.changePart(n.X, nil)
			if v := f.index.variableOf(n.X); v != nil {
				f.of(v, nil).Exposed = true
			}
		}
	case *ast.CallExpr:
		f.call(n)
	case *ast.CompositeLit:
		f.literal(n)
	}
	return true
}

// of returns the Writers of v, with the declaration among them. below is the field in v that it writes, or nil.
func (f *writeFinder) of(v, below *types.Var) *Writers {
	w := entry(f.index.writers, v)
	if n := len(w.Decls); n == 0 || w.Decls[n-1] != f.decl {
		w.Decls, w.parts = append(w.Decls, f.decl), append(w.parts, nil)
	}
	if parts := &w.parts[len(w.parts)-1]; !slices.Contains(*parts, below) {
		*parts = append(*parts, below)
	}
	return w
}

func (f *writeFinder) assign(v *types.Var, at ast.Node, stored ast.Expr) {
	w := f.of(v, nil)
	w.Assignments = append(w.Assignments, Assignment{f.decl, at.Pos(), at.End(), stored, at.Pos() < f.closureEnd})
}

func (f *writeFinder) assignTo(target, stored ast.Expr) {
	if v := f.index.variableOf(target); v != nil {
		f.assign(v, target, stored)
		f.changePart(container(target), v)
		return
	}
	if element, ok := ast.Unparen(target).(*ast.IndexExpr); ok {
		if v := f.index.variableOf(element.X); v != nil && shape.Is[*types.Map](v.Type()) {
			f.of(v, nil).Entries = true
			f.changePart(container(element.X), v)
			return
		}
	}
	f.changePart(target, nil)
}

// changePart notes each field and variable that a changed expression lies in. below is the field in that which is changed, or nil.
func (f *writeFinder) changePart(e ast.Expr, below *types.Var) {
	for ; e != nil; e = container(e) {
		if v := f.index.variableOf(e); v != nil {
			w := f.of(v, below)
			w.Exposed = w.Exposed || !v.IsField()
			below = cmp.Or(below, v)
		}
	}
}

// container returns the expression that e selects a part of, or nil.
func container(e ast.Expr) ast.Expr {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return e.X
	case *ast.IndexExpr:
		return e.X
	case *ast.StarExpr:
		return e.X
	}
	return nil
}

func (f *writeFinder) call(call *ast.CallExpr) {
	info := f.index.Info
	if tv := info.Types[call.Fun]; tv.IsType() {
		f.conversion(tv.Type, info.TypeOf(call.Args[0]))
		return
	}
	callee := typeutil.Callee(info, call)
	if builtin, ok := callee.(*types.Builtin); ok {
		if name := builtin.Name(); name == "delete" || name == "clear" || name == "copy" {
			f.changePart(call.Args[0], nil)
		}
		return
	}
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && shape.Receiver(callee) != nil {
		if shape.Is[*types.Pointer](callee.(*types.Func).Signature().Recv().Type()) {
			f.changeReceiver(selector.X)
		}
	}
	for _, arg := range call.Args {
		v := f.index.variableOf(arg)
		if v == nil || v.IsField() {
			continue
		}
		switch v.Type().Underlying().(type) {
		case *types.Map, *types.Slice, *types.Pointer:
			w := entry(f.index.writers, v)
			w.PassedTo = append(w.PassedTo, callee)
		}
	}
}

// changeReceiver notes a call of a method on the pointer. A field that is a pointer itself stays as it is.
func (f *writeFinder) changeReceiver(receiver ast.Expr) {
	if v := f.index.variableOf(receiver); v == nil || !v.IsField() || !shape.Is[*types.Pointer](v.Type()) {
		f.changePart(receiver, nil)
	}
}

// conversion notes that converting one struct to another stores into each field.
func (f *writeFinder) conversion(to, from types.Type) {
	target, isStruct := shape.Pointee(to).Underlying().(*types.Struct)
	source, wasStruct := shape.Pointee(from).Underlying().(*types.Struct)
	if isStruct && wasStruct && source != target {
		for field := range target.Fields() {
			f.of(field.Origin(), nil).Exposed = true
		}
	}
}

func (f *writeFinder) literal(literal *ast.CompositeLit) {
	t := f.index.Info.TypeOf(literal)
	if t == nil {
		return
	}
	structure, ok := shape.Pointee(t).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		pair, keyed := element.(*ast.KeyValueExpr)
		if !keyed {
			f.assign(structure.Field(i).Origin(), element, element)
		} else if field := f.index.variableOf(pair.Key); field != nil {
			f.assign(field, pair, pair.Value)
		}
	}
}

// Written returns the fields and variables that are written outside test files.
func (x *Index) Written() iter.Seq[*types.Var] {
	x.findWriters()
	return maps.Keys(x.writers)
}

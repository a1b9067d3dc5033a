package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// writers says where a field or a package's variable is written, by syntax alone.
type writers struct {
	units    []*unit // those that assign to it, to one of its entries, or give it in a literal
	stores   []*unit // those, and the ones that assign or send to any part of it
	assigned int     // times as a whole, its initial value aside
	entries  bool    // one of its entries is assigned to
	exposed  bool    // it may be changed in a way that is not followed
}

var neverWritten writers

func (w *writers) changed() bool { return w.assigned > 0 || w.entries || w.exposed }

func (p *Package) writersOf(v *types.Var) *writers {
	if p.written == nil {
		p.written = map[*types.Var]*writers{}
		for _, u := range p.allUnits() {
			ast.Inspect(u.node, func(n ast.Node) bool {
				p.findWrites(u, n)
				return true
			})
		}
	}
	if w := p.written[v]; w != nil {
		return w
	}
	return &neverWritten
}

func (p *Package) findWrites(u *unit, n ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			p.findAssignment(u, target)
			p.findStore(u, target)
		}
	case *ast.SendStmt:
		p.expose(n.Chan)
		p.findStore(u, n.Chan)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			p.expose(n.X)
			if field := p.variableOf(n.X); field != nil {
				p.writes(nil, field).exposed = true
			}
		}
	case *ast.CallExpr:
		p.findExposures(n)
	case *ast.CompositeLit:
		p.findFields(u, n)
	}
}

func (p *Package) findAssignment(u *unit, target ast.Expr) {
	if v := p.variableOf(target); v != nil {
		p.writes(u, v).assigned++
		if selector, ok := ast.Unparen(target).(*ast.SelectorExpr); ok && v.IsField() {
			p.expose(selector.X)
		}
	} else if index, ok := ast.Unparen(target).(*ast.IndexExpr); ok && p.variableOf(index.X) != nil && is[*types.Map](p.variableOf(index.X).Type()) {
		p.writes(u, p.variableOf(index.X)).entries = true
	} else {
		p.expose(target)
	}
}

// findExposures notes the variables that a call may write through.
func (p *Package) findExposures(call *ast.CallExpr) {
	if tv := p.pass.TypesInfo.Types[call.Fun]; tv.IsType() {
		if structure, ok := pointee(tv.Type).Underlying().(*types.Struct); ok && !p.pass.TypesInfo.Types[call.Args[0]].IsNil() {
			for field := range structure.Fields() { // a conversion stores into each
				if from, ok := pointee(p.pass.TypesInfo.TypeOf(call.Args[0])).Underlying().(*types.Struct); ok && from != structure {
					p.writes(nil, field.Origin()).exposed = true
				}
			}
		}
		return
	}
	var callee types.Object
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		callee = p.pass.TypesInfo.Uses[fun]
	case *ast.SelectorExpr:
		callee = p.pass.TypesInfo.Uses[fun.Sel]
		if recv := receiverOf(callee); recv != nil && !types.IsInterface(recv) && is[*types.Pointer](callee.(*types.Func).Signature().Recv().Type()) {
			p.expose(fun.X)
		}
	}
	for _, arg := range call.Args {
		v := p.variableOf(arg)
		if v == nil || v.IsField() || !is[*types.Map](v.Type()) && !is[*types.Slice](v.Type()) && !is[*types.Pointer](v.Type()) {
			continue
		}
		if callee == nil || callee.Name() != "len" && !onlyReads(callee) && !p.onlyEncodes(callee) {
			p.expose(arg)
		}
	}
}

func (p *Package) onlyEncodes(fn types.Object) bool {
	s := p.summaryOf(fn)
	return s.Encodes() && len(s.Escapes)+len(s.Writes) == 0
}

func (p *Package) findFields(u *unit, literal *ast.CompositeLit) {
	t := p.pass.TypesInfo.TypeOf(literal)
	if t == nil {
		return
	}
	structure, ok := pointee(t).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if field := p.variableOf(pair.Key); field != nil {
				p.writes(u, field)
			}
		} else {
			p.writes(u, structure.Field(i).Origin())
		}
	}
}

// variableOf returns the field or package's variable that an expression names, or nil.
func (p *Package) variableOf(e ast.Expr) *types.Var {
	id, ok := ast.Unparen(e).(*ast.Ident)
	if selector, isSelector := ast.Unparen(e).(*ast.SelectorExpr); isSelector {
		id, ok = selector.Sel, true
	}
	if !ok {
		return nil
	}
	if v, ok := p.pass.TypesInfo.Uses[id].(*types.Var); ok && (v.IsField() || isGlobal(v)) {
		return v.Origin()
	}
	return nil
}

func (p *Package) writes(u *unit, v *types.Var) *writers {
	w := p.written[v]
	if w == nil {
		w = new(writers)
		p.written[v] = w
	}
	if u != nil && !slices.Contains(w.units[max(len(w.units)-1, 0):], u) {
		w.units = append(w.units, u)
	}
	if u != nil && !slices.Contains(w.stores[max(len(w.stores)-1, 0):], u) {
		w.stores = append(w.stores, u)
	}
	return w
}

// findStore notes each variable that the target of a store lies in.
func (p *Package) findStore(u *unit, target ast.Expr) {
	for ; target != nil; target = container(target) {
		if v := p.variableOf(target); v != nil {
			if w := p.writes(nil, v); !slices.Contains(w.stores[max(len(w.stores)-1, 0):], u) {
				w.stores = append(w.stores, u)
			}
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

// expose notes that the package's variable at the root of an expression may be changed through it.
func (p *Package) expose(e ast.Expr) {
	for ; e != nil; e = container(e) {
		if v := p.variableOf(e); v != nil && !v.IsField() {
			p.writes(nil, v).exposed = true
			return
		}
	}
}

// Reads reports whether the declaration that holds an Encode names a field, and does not store into it.
func (p *Package) Reads(e Encode, field *types.Var) (named bool) {
	if slices.Contains(p.writersOf(field.Origin()).units, e.unit) {
		return false
	}
	ast.Inspect(e.unit.node, func(n ast.Node) bool {
		id, ok := n.(*ast.Ident)
		named = named || ok && p.variableOf(id) == field.Origin()
		return !named
	})
	return named
}

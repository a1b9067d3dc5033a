package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// undone reports whether what a call stores for later is removed or replaced by the next calls on the same receiver.
func (b *binding) undone(h summary.Hole) bool {
	instr, ok := b.call.instr.(*ssa.Call)
	if !ok || receiverOf(calleeOf(&instr.Call)) == nil || h.In == nil {
		return false
	}
	operands := func(c *ssa.Call) []ssa.Value {
		if c.Call.IsInvoke() {
			return append([]ssa.Value{c.Call.Value}, c.Call.Args...)
		}
		return c.Call.Args
	}
	first, block := operands(instr), instr.Block().Instrs
	if h.OnRequest && b.neverAsked(instr, first[0]) {
		return true
	}
	sameKey := func(next []ssa.Value) bool {
		for i := 1; i < min(len(first), len(next)); i++ {
			x, constX := b.get(first[i]).Constant()
			y, constY := b.get(next[i]).Constant()
			if i != h.In.Root.N && first[i] != next[i] && (!constX || !constY || x != y) {
				return false
			}
		}
		return true
	}
	for _, later := range block[slices.Index(block, ssa.Instruction(instr))+1:] {
		next, ok := later.(*ssa.Call)
		if !ok || receiverOf(calleeOf(&next.Call)) == nil || !sameVariable(operands(next)[0], first[0]) {
			continue
		}
		again := calleeOf(&next.Call) == calleeOf(&instr.Call)
		if !again && !removes(calleeOf(&next.Call).Name()) {
			return false
		}
		if (!again || h.Replaces) && sameKey(operands(next)) {
			return true
		}
	}
	return false
}

// neverAsked reports whether a receiver is made in this function, stays in it, and gets no call of another method after a store.
func (b *binding) neverAsked(store *ssa.Call, receiver ssa.Value) bool {
	switch made := receiver.(type) {
	case *ssa.Alloc:
	case *ssa.FieldAddr:
		return b.onlyFilled(made, store)
	case *ssa.UnOp:
		at, ok := made.X.(*ssa.FieldAddr)
		return ok && b.onlyFilled(at, store)
	case *ssa.Call:
		if maker := calleeOf(&made.Call); maker == nil || !strings.HasPrefix(strings.ToLower(maker.Name()), "new") {
			return false
		}
	default:
		return false
	}
	at := func(instr ssa.Instruction) int { return slices.Index(instr.Block().Instrs, instr) }
	return !slices.ContainsFunc(*receiver.Referrers(), func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.Call)
		if _, isField := user.(*ssa.FieldAddr); isField || !ok {
			return !isField
		}
		if method := calleeOf(&other.Call); receiverOf(method) == nil || other.Call.IsInvoke() || other.Call.Args[0] != receiver {
			return true
		} else if method == calleeOf(&store.Call) {
			return false
		}
		if other.Block() == store.Block() && b.order.loopOf[store.Block().Index] == nil {
			return at(other) > at(store)
		}
		return b.order.reaches(store.Block(), other.Block())
	})
}

// onlyFilled reports whether the package does nothing with an unexported field but give it in a literal and call one storing method on it.
func (b *binding) onlyFilled(at *ssa.FieldAddr, store *ssa.Call) bool {
	field := value.Step{Kind: value.Field, N: at.Field}.FieldOf(pointee(at.X.Type()))
	if field == nil || field.Exported() || field.Embedded() {
		return false
	}
	uses := b.usesOf(field.Origin())
	return !slices.ContainsFunc(uses, func(method string) bool { return method != calleeOf(&store.Call).Name() })
}

// usesOf returns the names that the package selects on a field, with "" for any other read.
func (p *Package) usesOf(field *types.Var) []string {
	if p.selected != nil {
		return p.selected[field]
	}
	p.selected = map[*types.Var][]string{}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		selector, ok := n.(*ast.SelectorExpr)
		if !ok {
			return true
		}
		v, name, rest := p.variableOf(selector), "", selector.X
		if inner, ok := selector.X.(*ast.SelectorExpr); ok && v == nil {
			v, name, rest = p.variableOf(inner), selector.Sel.Name, inner.X
		}
		if v != nil && !slices.Contains(p.selected[v], name) {
			p.selected[v] = append(p.selected[v], name)
		}
		ast.Inspect(rest, visit)
		return false
	}
	for _, u := range p.allUnits() {
		ast.Inspect(u.node, visit)
	}
	return p.selected[field]
}

func sameVariable(a, b ssa.Value) bool {
	switch x := a.(type) {
	case *ssa.UnOp:
		y, ok := b.(*ssa.UnOp)
		return ok && sameVariable(x.X, y.X)
	case *ssa.FieldAddr:
		y, ok := b.(*ssa.FieldAddr)
		return ok && x.Field == y.Field && sameVariable(x.X, y.X)
	}
	return a == b
}

// removes goes by a method's name, since another package's effects on its own fields are in no fact.
func removes(method string) bool {
	return slices.ContainsFunc([]string{"del", "remove", "clear", "reset", "unset", "drop", "discard", "forget", "pop", "take"}, func(verb string) bool {
		return strings.HasPrefix(strings.ToLower(method), verb)
	})
}

package flow

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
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

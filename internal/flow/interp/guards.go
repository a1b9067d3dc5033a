package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// guards answers tests of values, and records the conditions that cannot be followed.
type guards struct {
	mem *memory.Memory
	// typeArgs has a Sym for each of the function's typeParams.
	typeParams []*types.TypeParam
	typeArgs   []*value.Sym
	// subjects gives, for the result of a call that is not followed, the values that it may tell something about.
	subjects map[*value.Sym][]*value.Sym
	// keyed gives, for a loop's key, the element that it belongs to.
	keyed map[*value.Sym][]*value.Sym
	// decidedIn gives the block that branched on a guard.
	decidedIn map[*value.Sym]*ssa.BasicBlock
}

func (g *guards) declare(params []*types.TypeParam) {
	g.typeParams = params
	for i := range params {
		g.typeArgs = append(g.typeArgs, g.mem.Table.NewRoot(value.Root{Kind: value.TypeArg, N: i}, nil))
	}
}

// note remembers that a condition has been assumed here.
func (g *guards) note(when value.When) {
	for _, c := range when {
		if c.Sym.After(value.Opaque) == nil && c.Sym.After(value.Assert) == nil {
			g.mem.Refine(c.Sym)
		} else if g.decidedIn[c.Sym] == nil {
			if g.decidedIn == nil {
				g.decidedIn = map[*value.Sym]*ssa.BasicBlock{}
			}
			g.decidedIn[c.Sym] = g.mem.Block
		}
	}
}

// withoutClosedGuards drops the guards all of whose branches meet again in b, for they keep nothing out.
func (g *guards) withoutClosedGuards(when value.When, b *ssa.BasicBlock) value.When {
	return when.Only(func(c *value.Cond) bool {
		from := g.decidedIn[c.Sym]
		return from == nil || !ssafn.AlwaysReaches(from, b)
	})
}

// A bool is a choice between constants, each with the condition under which it is the one.
func boolean(yes, no value.When, mayBeTrue, mayBeFalse bool) *value.Value {
	v := new(value.Value)
	if mayBeTrue {
		v.Consts = append(v.Consts, value.Const{Text: "true", When: yes})
	}
	if mayBeFalse {
		v.Consts = append(v.Consts, value.Const{When: no})
	}
	return v
}

func not(v *value.Value) *value.Value {
	opposite := &value.Value{Consts: slices.Clone(v.Consts)}
	for i, c := range v.Consts {
		opposite.Consts[i].Text = ""
		if c.Text == "" {
			opposite.Consts[i].Text = "true"
		}
	}
	return opposite
}

// test returns the answer to a test of v.
func (g *guards) test(v *value.Value, t types.Type, test value.Test) *value.Value {
	if len(v.From)+len(v.Holds)+len(v.Consts) > 1 {
		v = v.Under(g.mem.When)
	}
	in, out := value.Cond{In: []value.Test{test}}, value.Cond{Not: []value.Test{test}}
	yes, mayPass := g.mem.Table.Assume(v, t, in)
	no, mayFail := g.mem.Table.Assume(v, t, out)
	for _, h := range v.Holds {
		if arg := g.typeArg(h.Type); arg != nil && test.Kind != value.Equals {
			yes, _ = yes.And(value.When{{Sym: arg, In: []value.Test{test}}})
			no, _ = no.And(value.When{{Sym: arg, Not: []value.Test{test}}})
			mayPass, mayFail = true, true
		}
	}
	return g.asOpaqueGuard(boolean(yes, no, mayPass, mayFail), g.subjectsOf(v))
}

func (g *guards) typeArg(t types.Type) *value.Sym {
	if param, ok := types.Unalias(t).(*types.TypeParam); ok {
		if i := slices.Index(g.typeParams, param); i >= 0 {
			return g.typeArgs[i]
		}
	}
	return nil
}

// asOpaqueGuard makes each outcome of a bool a guard on the subjects that cannot be followed.
func (g *guards) asOpaqueGuard(answer *value.Value, subjects []*value.Sym) *value.Value {
	step := value.Step{Kind: value.Opaque, N: g.mem.NewID()}
	for _, subject := range subjects {
		for i, c := range answer.Consts {
			cond := &value.Cond{Sym: subject.Child(step), Not: []value.Test{value.IsZero}}
			if c.Text == "" {
				cond.In, cond.Not = cond.Not, nil
			}
			if cond.Sym != nil {
				answer.Consts[i].When, _ = c.When.And(value.When{cond})
			}
		}
	}
	return answer
}

package interp

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// guards records the conditions that cannot be followed.
type guards struct {
	// subjects gives, for the result of a call that is not followed, the values that it may tell something about.
	subjects map[*value.Sym][]*value.Sym
	// keyed gives, for a loop's key, the element that it belongs to.
	keyed map[*value.Sym][]*value.Sym
	// decidedIn gives the block that branched on a guard.
	decidedIn map[*value.Sym]*ssa.BasicBlock
}

func (f *frame) branch(instr *ssa.If) {
	cond := f.get(instr.Cond)
	if len(f.subjectsOf(cond)) > 0 {
		cond = not(f.test(cond, nil, value.IsZero))
	}
	for side, c := range []value.Cond{{Not: []value.Test{value.IsZero}}, {In: []value.Test{value.IsZero}}} {
		follows, ok := f.table.Assume(cond, nil, c)
		if !ok {
			continue
		}
		if when, ok := f.when.And(follows); ok {
			f.note(follows)
			f.edges[f.block.Index][side] = &state{f.heap, when}
		}
	}
}

func (f *frame) note(when value.When) {
	for _, c := range when {
		if c.Sym.After(value.Opaque) == nil && c.Sym.After(value.Assert) == nil {
			mark(f.refined, c.Sym)
		} else if f.decidedIn[c.Sym] == nil {
			if f.decidedIn == nil {
				f.decidedIn = map[*value.Sym]*ssa.BasicBlock{}
			}
			f.decidedIn[c.Sym] = f.block
		}
	}
}

// withoutClosedGuards drops the guards all of whose branches meet again in b, for they keep nothing out.
func (f *frame) withoutClosedGuards(when value.When, b *ssa.BasicBlock) value.When {
	return when.Only(func(c value.Cond) bool {
		from := f.decidedIn[c.Sym]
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
func (f *frame) test(v *value.Value, t types.Type, test value.Test) *value.Value {
	if len(v.From)+len(v.Holds)+len(v.Consts) > 1 {
		v = v.Under(f.when)
	}
	in, out := value.Cond{In: []value.Test{test}}, value.Cond{Not: []value.Test{test}}
	yes, mayPass := f.table.Assume(v, t, in)
	no, mayFail := f.table.Assume(v, t, out)
	for _, h := range v.Holds {
		if arg := f.typeArg(h.Type); arg != nil && test.Kind != value.Equals {
			in.Sym, out.Sym = arg, arg
			yes, _ = yes.And(value.When{in})
			no, _ = no.And(value.When{out})
			mayPass, mayFail = true, true
		}
	}
	return f.asOpaqueGuard(boolean(yes, no, mayPass, mayFail), f.subjectsOf(v))
}

func (f *frame) typeArg(t types.Type) *value.Sym {
	if param, ok := types.Unalias(t).(*types.TypeParam); ok {
		if i := slices.Index(f.sum.TypeParams, param); i >= 0 {
			return f.typeArgs[i]
		}
	}
	return nil
}

// asOpaqueGuard makes each outcome of a bool a guard on the subjects that cannot be followed.
func (f *frame) asOpaqueGuard(answer *value.Value, subjects []*value.Sym) *value.Value {
	step := value.Step{Kind: value.Opaque, N: f.newID()}
	for _, subject := range subjects {
		for i, c := range answer.Consts {
			cond := value.Cond{Sym: subject.Child(step), Not: []value.Test{value.IsZero}}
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

func (f *frame) compare(instr *ssa.BinOp) *value.Value {
	x, y := instr.X, instr.Y
	if _, ok := f.get(x).Constant(); ok && (instr.Op == token.EQL || instr.Op == token.NEQ) && !ssafn.IsConst(y) {
		x, y = y, x
	}
	a, b := f.get(x), f.get(y)
	text, constant := b.Constant()
	asksForZero := constant && text == "" && (isEquality(instr.Op) || instr.Op == token.GTR || instr.Op == token.LEQ)
	if list := f.measured(x); list != nil && asksForZero {
		a = list // len(list) > 0
	} else if !isEquality(instr.Op) && !(asksForZero && idiom.IsIndex(x)) || len(b.Holds) > 0 {
		constant = false
	}
	if call, ok := x.(*ssa.Call); ok && call.Call.IsInvoke() && constant && text == "" && shape.IsBasic(x.Type(), types.IsString) {
		return value.Any // a test such as event.Name() != "" does not pick among types
	}
	if a.Listed(kindOf) != nil || a.Listed(kindOfPointee) != nil {
		if constant && !a.Open() && len(a.Consts) == 0 {
			return f.testKind(a, text, instr.Op)
		}
	}
	subjects := slices.Concat(f.subjectsOf(a), f.subjectsOf(b))
	switch {
	case constant && (instr.Op == token.EQL || instr.Op == token.LEQ):
		return f.test(a, nil, value.Test{Text: text})
	case constant && (instr.Op == token.NEQ || instr.Op == token.GTR):
		return not(f.test(a, nil, value.Test{Text: text}))
	case shape.IsAny(x.Type()): // if v == sentinel { return }
		subjects = append(f.inspected(x), f.inspected(y)...)
	}
	if len(subjects) == 0 {
		return value.Any
	}
	return f.derivedFrom(f.unknown(instr.Type(), value.Unseen, nil), subjects)
}

// measured returns the unknown map or slice whose length a register is, or nil.
func (f *frame) measured(length ssa.Value) *value.Value {
	if arg := ssafn.LengthOf(length); arg != nil && !shape.Is[*types.Chan](arg.Type()) {
		if list := f.get(arg); list.Sym() != nil && !f.written[list.Sym()] {
			return list
		}
	}
	return nil
}

func (f *frame) assert(instr *ssa.TypeAssert) {
	x, to := f.get(instr.X), instr.AssertedType
	if shape.IsGeneric(to) {
		f.tuples[instr] = []*value.Value{value.Any, f.asOpaqueGuard(boolean(nil, nil, true, true), f.inspected(instr.X))}
		f.set(instr, value.Any)
		return
	}
	test := value.TypeTest(to)
	passes := f.test(x, nil, test)
	when, mayPass := f.table.Assume(passes, nil, value.Cond{Not: []value.Test{value.IsZero}})
	v := value.None
	switch {
	case !mayPass:
	case test.Kind == value.HasMethods:
		v = x.Under(when)
		if found := f.errorsOf(to); found != nil && shape.IsError(instr.X.Type()) && x.Plain() {
			v = found
		}
		if len(v.Holds) == 1 && types.Identical(v.Holds[0].Type, to) {
			v = v.Holds[0].Value
		}
	default:
		v = asserted(x, value.Step{Kind: value.Assert, Text: test.Text}, to).Value
		if found := f.errorSlot(to); found != nil && shape.IsError(instr.X.Type()) && x.Plain() {
			v = value.Of(found)
		}
	}
	if both, ok := f.when.And(when); ok && !instr.CommaOk {
		f.when = both
	}
	f.tuples[instr] = []*value.Value{v, passes}
	f.set(instr, v)
}

// asserted returns the content of an interface value, if it has the type of an Assert step.
func asserted(x *value.Value, step value.Step, t types.Type) value.Held {
	content := value.Held{Type: t, Value: (&value.Value{Unknown: x.Unknown, From: x.From}).Part(step)}
	for _, in := range content.Value.From {
		if in.Sym.Type == nil {
			in.Sym.Type = t
		}
	}
	for _, h := range x.Holds {
		if types.IsInterface(h.Type) {
			content.Value = value.Join(content.Value, asserted(h.Value, step, t).Value)
		} else if value.TypeTest(h.Type).Text == step.Text {
			content.Type, content.Value = h.Type, value.Join(content.Value, h.Value)
		}
	}
	return content
}

func isEquality(op token.Token) bool { return op == token.EQL || op == token.NEQ }

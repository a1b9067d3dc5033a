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

func (f *frame) branch(instr *ssa.If) {
	cond := f.get(instr.Cond)
	if len(f.guards.subjectsOf(cond)) > 0 {
		cond = not(f.guards.test(cond, nil, value.IsZero))
	}
	for side, c := range []value.Cond{{Not: []value.Test{value.IsZero}}, {In: []value.Test{value.IsZero}}} {
		follows, ok := f.mem.Table.Assume(cond, nil, c)
		if !ok {
			continue
		}
		if f.endsWalk(instr, side) {
			follows = nil
		}
		if when, ok := f.mem.When.And(follows); ok {
			f.guards.note(follows)
			f.edges[f.mem.Block.Index][side] = f.mem.State().Under(when)
		}
	}
}

// endsWalk reports whether a branch leaves a loop on a test of the loop's own variable. That says nothing of the value which it had at first:
//
//	for n := first; n != nil; n = n.next { … }
func (f *frame) endsWalk(instr *ssa.If, side int) bool {
	test, ok := instr.Cond.(*ssa.BinOp)
	if !ok {
		return false
	}
	variable, ok := test.X.(*ssa.Phi)
	if !ok {
		return false
	}
	body := f.mem.Order.Loops[variable.Block()]
	return slices.Contains(body, instr.Block()) && !slices.Contains(body, instr.Block().Succs[side])
}

func (f *frame) compare(instr *ssa.BinOp) *value.Value {
	x, y := instr.X, instr.Y
	if _, isConstant := f.get(x).Constant(); isConstant && isEquality(instr.Op) && !ssafn.IsConst(y) {
		x, y = y, x
	}
	subject, text, isTest := f.testedAgainstConstant(x, y, instr.Op)
	switch {
	case isTest && text == "" && isNameOfInterfaceValue(x):
		return value.Any // a test such as event.Name() != "" does not pick among types
	case isTest && isKind(subject):
		return f.guards.testKind(subject, text, instr.Op)
	case isTest && (instr.Op == token.EQL || instr.Op == token.LEQ):
		return f.guards.test(subject, nil, value.Test{Text: text})
	case isTest:
		return not(f.guards.test(subject, nil, value.Test{Text: text}))
	}
	subjects := slices.Concat(f.guards.subjectsOf(f.get(x)), f.guards.subjectsOf(f.get(y)))
	if shape.IsAny(x.Type()) { // if v == sentinel { return }
		subjects = append(f.inspection.inspected(x), f.inspection.inspected(y)...)
	}
	if len(subjects) == 0 {
		return value.Any
	}
	return f.guards.derivedFrom(f.mem.Unknown(instr.Type(), value.Unseen, nil), subjects)
}

// testedAgainstConstant returns the value and the constant, if a comparison asks whether one is the other.
// A length or an index is never negative, so for those "> 0" and "<= 0" ask that too.
func (f *frame) testedAgainstConstant(x, y ssa.Value, op token.Token) (subject *value.Value, text string, ok bool) {
	text, ok = f.get(y).Constant()
	if !ok {
		return nil, "", false
	}
	isOrder := op == token.GTR || op == token.LEQ
	if text == "" && (isEquality(op) || isOrder) {
		if list := f.measured(x); list != nil {
			return list, text, true
		}
		if idiom.IsIndex(x) {
			return f.get(x), text, true
		}
	}
	return f.get(x), text, isEquality(op) && len(f.get(y).Holds) == 0
}

func isNameOfInterfaceValue(reg ssa.Value) bool {
	call, ok := reg.(*ssa.Call)
	return ok && call.Call.IsInvoke() && shape.IsBasic(reg.Type(), types.IsString)
}

// isKind reports whether v is nothing but the reflect.Kind of an interface value.
func isKind(v *value.Value) bool {
	if v.Open() || len(v.Consts) > 0 {
		return false
	}
	return v.Listed(kindOf) != nil || v.Listed(kindOfPointee) != nil
}

// measured returns the unknown map or slice whose length a register is, or nil.
func (f *frame) measured(length ssa.Value) *value.Value {
	if arg := ssafn.LengthOf(length); arg != nil && !shape.Is[*types.Chan](arg.Type()) {
		if list := f.get(arg); list.Sym() != nil && !f.mem.Written(list.Sym()) {
			return list
		}
	}
	return nil
}

func (f *frame) assert(instr *ssa.TypeAssert) {
	x, to := f.get(instr.X), instr.AssertedType
	if shape.IsGeneric(to) {
		f.tuples[instr] = []*value.Value{value.Any, f.guards.asOpaqueGuard(boolean(nil, nil, true, true), f.inspection.inspected(instr.X))}
		f.set(instr, value.Any)
		return
	}
	test := value.TypeTest(to)
	passes := f.guards.test(x, nil, test)
	when, mayPass := f.mem.Table.Assume(passes, nil, value.Cond{Not: []value.Test{value.IsZero}})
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
		if found := f.slots.errorSlot(to); found != nil && shape.IsError(instr.X.Type()) && x.Plain() {
			v = value.Of(found)
		}
	}
	if both, ok := f.mem.When.And(when); ok && !instr.CommaOk {
		f.mem.When = both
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

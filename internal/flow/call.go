package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A call is a call in the function, or one that a callee makes with what it was given.
type call struct {
	instr ssa.CallInstruction // nil if the call is not written here
	site  summary.Site
	args  []argument
	when  value.When
	route []string // the functions between the site and the callee
	hops  int
	// receiverSite, if set, is where a fault in a bound value is reported.
	receiverSite *summary.Site
	// holesOnly leaves the heap alone. queuesOnly also keeps to what arrives through a channel.
	holesOnly, queuesOnly bool
}

// An argument is a value that a call passes, with the place where a fault in it is reported.
type argument struct {
	value.Held
	site summary.Site
	reg  ssa.Value // nil if it is not written here
}

// with returns the call with values put before its arguments.
func (c call) with(bound []value.Held, when value.When) (*call, bool) {
	args := make([]argument, len(bound), len(bound)+len(c.args))
	for i, h := range bound {
		args[i] = argument{Held: h, site: summary.Site{Pos: c.site.Pos, Arg: -1, Callee: c.site.Callee}}
		if c.receiverSite != nil {
			args[i].site = *c.receiverSite
		}
	}
	var ok bool
	c.args = append(args, c.args...)
	c.when, ok = c.when.And(when)
	return &c, ok
}

func (f *frame) newCall(instr ssa.CallInstruction) *call {
	common := instr.Common()
	c := &call{instr: instr, site: summary.Site{Pos: common.Pos(), Arg: -1}, args: make([]argument, len(common.Args))}
	first := 0
	if fn, ok := common.Value.(*ssa.Function); ok && fn.Signature.Recv() != nil {
		first = -1
	}
	for i, reg := range common.Args {
		c.args[i] = argument{value.Held{Type: reg.Type(), Value: f.get(reg)}, summary.Site{Pos: c.site.Pos, Arg: first + i}, reg}
	}
	return c
}

// call interprets a call, and reports whether it may return.
func (f *frame) call(instr ssa.CallInstruction) bool {
	common, reg := instr.Common(), instr.Value()
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		if reg != nil {
			f.set(reg, f.builtin(builtin.Name(), common, reg.Type()))
		}
		return true
	}
	f.flushStores()
	c := f.newCall(instr)
	for _, arg := range c.args {
		f.handOver(arg.reg, arg.site)
	}
	outcome := f.dispatch(c)
	if reg == nil {
		return true
	}
	signature := common.Signature()
	results := make([]*value.Value, signature.Results().Len())
	for i := range results {
		results[i] = f.result(c, outcome, i)
	}
	if len(results) == 1 {
		f.set(reg, results[0])
	} else {
		f.tuples[reg] = results
	}
	return len(results) > 0 || !neverReturns(calleeOf(common))
}

func calleeOf(common *ssa.CallCommon) types.Object {
	if common.IsInvoke() {
		return common.Method.Origin()
	}
	if fn := common.StaticCallee(); fn != nil {
		if obj, ok := fn.Object().(*types.Func); ok {
			return obj.Origin()
		}
	}
	return nil
}

// varargs returns the arguments that the compiler gathers into a slice for a variadic parameter.
func varargs(reg ssa.Value) (regs []ssa.Value, ok bool) {
	slice, ok := reg.(*ssa.Slice)
	if !ok {
		return nil, isConst(reg)
	}
	array, ok := slice.X.(*ssa.Alloc)
	if !ok || array.Comment != "varargs" {
		return nil, false
	}
	for _, user := range *array.Referrers() {
		if at, ok := user.(*ssa.IndexAddr); ok {
			regs = append(regs, (*at.Referrers())[0].(*ssa.Store).Val)
		}
	}
	return regs, true
}

func (f *frame) dispatch(c *call) outcome {
	common := c.instr.Common()
	if common.IsInvoke() {
		c.site.Callee = f.nameOf(common.Method)
		receiver := value.Held{Type: common.Value.Type(), Value: f.get(common.Value)}
		if s := f.stated(common.Method.Origin()); s != nil {
			var typeArgs []types.Type
			if named, ok := types.Unalias(receiver.Type).(*types.Named); ok {
				typeArgs = typeArgsOf(named)
			}
			c, _ = c.with([]value.Held{receiver}, nil)
			return f.callCode(c, f.function(common.Method.Origin(), typeArgs))
		}
		return f.invoke(c, receiver, methodOf(common.Method, receiver.Type))
	}
	if callee := calleeOf(common); callee != nil {
		c.site.Callee = f.nameOf(callee)
	}
	return f.callValue(c, f.get(common.Value), sinkLike(common.Value.Type()))
}

// either interprets alternatives from one state, and merges what they leave.
func (f *frame) either(alternatives []func() outcome) (all outcome) {
	if len(alternatives) == 1 {
		return alternatives[0]()
	}
	start := f.state
	ends := make([]state, len(alternatives))
	for i, alternative := range alternatives {
		f.state = start
		all.add(alternative())
		ends[i] = f.state
	}
	f.state = f.merge(ends)
	return all
}

// callValue calls each function that a func value may be.
func (f *frame) callValue(c *call, callee *value.Value, maySink bool) outcome {
	if maySink && callee.Open() {
		callee = f.withStored(callee)
	}
	var alternatives []func() outcome
	for _, fn := range callee.Funcs {
		if bound, ok := c.with(fn.Bound, fn.When); ok {
			alternatives = append(alternatives, func() outcome { return f.callFunc(bound, fn) })
		}
	}
	if callee.Open() || len(alternatives) == 0 {
		alternatives = append(alternatives, func() outcome {
			if maySink {
				f.deferCall(c, callee, summary.Method{})
			}
			if !c.holesOnly {
				f.escape(nil, &value.Value{From: callee.From})
			}
			return f.callUnknown(c, nil, nil)
		})
	}
	return f.either(alternatives)
}

func (f *frame) callFunc(c *call, fn value.Func) outcome {
	code := fn.Code.(*summary.Function)
	if code.Literal {
		f.idle = slices.DeleteFunc(f.idle, func(idle value.Func) bool { return idle.Code == fn.Code })
	}
	if method, ok := code.Object.(*types.Func); ok && len(fn.Bound) == 1 && types.IsInterface(fn.Bound[0].Type) && f.stated(method) == nil {
		unbound := *c
		unbound.args, unbound.site.Callee = c.args[1:], f.nameOf(method)
		return f.invoke(&unbound, fn.Bound[0], methodOf(method, fn.Bound[0].Type))
	}
	return f.callCode(c, code)
}

func (f *frame) callCode(c *call, code *summary.Function) outcome {
	name := code.Name
	var s *summary.Summary
	var u *unit
	if code.Object == nil {
		s = code.Load()
	} else {
		if v, ok := f.library(code.Object, c); ok {
			return outcome{results: []*value.Value{v}}
		}
		name = f.nameOf(code.Object)
		if s, u = f.consult(code.Object, f.unit); u != nil && isPredicate(u.signature()) && f.final && (f.own || !f.unit.wanted) {
			f.wantedUnits = append(f.wantedUnits, u)
		}
	}
	if logger := f.makesLogger(c, code.Object); logger != nil {
		f.apply(c, name, code, s)
		return outcome{results: []*value.Value{logger}}
	}
	if s == nil && u == f.unit {
		return outcome{unknown: true, from: &origin{unit: u}} // the rest of the function shows its effects
	}
	if s == nil {
		return f.callUnknown(c, code.Object, u)
	}
	results := f.apply(c, name, code, s)
	if u != nil && !u.wanted {
		return outcome{unknown: true, from: &origin{unit: u}}
	}
	return outcome{results: results, unknown: len(results) == 0}
}

// isPredicate reports whether a function may be a guard that is worth following.
func isPredicate(sig *types.Signature) bool {
	return sig != nil && sig.Results().Len() == 1 && basicInfo(sig.Results().At(0).Type())&types.IsBoolean != 0 && hasParam(sig, isAny)
}

func (f *frame) callUnknown(c *call, callee types.Object, u *unit) outcome {
	o := outcome{unknown: true}
	if u != nil {
		o.from = &origin{unit: u}
	}
	if !c.holesOnly && !onlyReads(callee) {
		e := escape{frame: f, callee: u}
		for _, arg := range c.args {
			if !is[*types.Basic](arg.Type) {
				e.value(arg.Value)
			}
		}
	}
	return o
}

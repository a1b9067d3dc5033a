package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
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
	// generic says that an argument of concrete type may stand for a type parameter.
	generic bool
	// option says that the callee may be a functional option, and logs that it is like a logger's method.
	option, logs bool
}

// An argument is a value that a call passes, with the place where a fault in it is reported.
type argument struct {
	value.Held
	site summary.Site
	reg  ssa.Value // nil if it is not written here
}

// with returns the call with values put before its arguments.
func (c call) with(bound []value.Held, when value.When) (*call, bool) {
	var ok bool
	c.when, ok = c.when.And(when)
	if len(bound) == 0 {
		return &c, ok
	}
	args := make([]argument, len(bound), len(bound)+len(c.args))
	for i, h := range bound {
		args[i] = argument{Held: h, site: summary.Site{Pos: c.site.Pos, Arg: -1, Callee: c.site.Callee}}
		if c.receiverSite != nil {
			args[i].site = *c.receiverSite
		}
	}
	c.args = append(args, c.args...)
	return &c, ok
}

func (f *frame) newCall(instr ssa.CallInstruction) *call {
	common := instr.Common()
	c := &call{instr: instr, site: summary.Site{Pos: common.Pos(), Arg: -1}, args: make([]argument, len(common.Args))}
	c.option, c.logs = shape.IsOption(common.Signature()), shape.IsLikeLogging(common.Signature())
	first := 0
	if fn, ok := common.Value.(*ssa.Function); ok && fn.Signature.Recv() != nil {
		first = -1
	}
	for i, reg := range common.Args {
		c.args[i] = argument{value.Held{Type: reg.Type(), Value: f.get(reg)}, summary.Site{Pos: c.site.Pos, Arg: first + i}, reg}
		if idiom.IsPiped(instr, reg) {
			f.mem.Escape(nil, c.args[i].Value)
			c.args[i].Value = value.Any
		}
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
	if prototype := idiom.PrototypeOf(common, f.pkg.Library); prototype != nil && reg != nil {
		f.set(reg, f.get(prototype))
		return true
	}
	c := f.newCall(instr)
	for _, arg := range c.args {
		f.handOver(arg.reg, arg.site)
	}
	outcome := f.dispatch(c)
	found := f.intrinsics.foundError(common)
	if reg == nil {
		return true
	}
	signature := common.Signature()
	results := make([]*value.Value, signature.Results().Len())
	for i := range results {
		results[i] = f.result(c, outcome, i)
	}
	if found != nil {
		results[0] = found
	}
	if len(results) == 1 {
		f.set(reg, results[0])
	} else {
		f.tuples[reg] = results
	}
	if len(results) > 0 {
		return true
	}
	ending := f.pkg.Library.Ending(ssafn.Callee(common))
	if ending == intrinsic.Unwinds {
		f.exits.runDefers()
	}
	return ending == intrinsic.Unknown
}

func (f *frame) dispatch(c *call) outcome {
	common := c.instr.Common()
	callee := ssafn.Callee(common)
	if callee != nil {
		c.site.Callee = f.pkg.name(callee)
	} else if variable := ssafn.VariableOf(common.Value); variable != nil {
		c.site.Callee = f.pkg.name(variable)
	}
	if !common.IsInvoke() {
		return f.callValue(c, f.get(common.Value), f.pkg.Shapes.MayEncode(common.Value.Type()))
	}
	c.site.Callee = f.pkg.name(common.Method)
	receiver := value.Held{Type: common.Value.Type(), Value: f.get(common.Value)}
	typeArgs := shape.TypeArgs(shape.Named(receiver.Type))
	if f.pkg.Env.Stated(callee) != nil || f.pkg.Library.Intrinsic(callee) != intrinsic.Unknown {
		c, _ = c.with([]value.Held{receiver}, nil)
		return f.callCode(c, f.pkg.function(callee, typeArgs))
	}
	c.generic = len(typeArgs) > 0
	invoked := f.invoke(c, receiver, f.methodOf(common.Method, receiver.Type))
	if f.intrinsics.keepsFormat(receiver, common.Signature()) {
		return outcome{results: []*value.Value{receiver.Value}}
	}
	return invoked
}

// either interprets alternatives from one state, and merges what they leave.
func (f *frame) either(alternatives []func() outcome) (all outcome) {
	if len(alternatives) == 1 {
		return alternatives[0]()
	}
	start := f.mem.State()
	ends := make([]memory.State, len(alternatives))
	for i, alternative := range alternatives {
		if !f.mem.Spend(1) {
			return outcome{unknown: true}
		}
		f.mem.Restore(start)
		found := len(f.run.Encodes)
		all.add(alternative())
		if f.meeting && !f.pkg.FindsFault(f.run.Encodes[found:]) {
			f.run.Spared = true
		}
		ends[i] = f.mem.State()
	}
	f.mem.Restore(f.mem.Merge(ends))
	return all
}

// callValue calls each function that a func value may be.
func (f *frame) callValue(c *call, callee *value.Value, maySink bool) outcome {
	if f.updateByCallers(c, callee, summary.Method{}) {
		return outcome{unknown: true}
	}
	if len(callee.Funcs) == 1 && !callee.Open() { // as for nearly all calls
		if fn := callee.Funcs[0]; len(fn.Bound)+len(fn.When) == 0 {
			return f.callFunc(c, fn)
		}
	}
	var alternatives []func() outcome
	for _, fn := range callee.Funcs {
		if bound, ok := c.with(fn.Bound, fn.When); ok {
			alternatives = append(alternatives, func() outcome { return f.callFunc(bound, fn) })
		}
	}
	if callee.Open() || len(alternatives) == 0 {
		alternatives = append(alternatives, func() outcome {
			f.stores.flushStores()
			if maySink {
				f.cutIfBounded(callee)
				f.indirect.deferCall(c, callee, summary.Method{})
			}
			if !c.holesOnly {
				f.mem.Escape(nil, &value.Value{From: callee.From})
			}
			return f.callUnknown(c, nil, nil)
		})
	}
	return f.either(alternatives)
}

func (f *frame) callFunc(c *call, fn value.Func) outcome {
	code := summary.CodeOf(fn)
	if code.Literal {
		f.exits.uncalled = slices.DeleteFunc(f.exits.uncalled, func(uncalled value.Func) bool { return uncalled.Code == fn.Code })
		return f.callLiteral(c, code)
	}
	// A method value or method expression of an interface has the receiver as its first argument.
	if method, ok := code.Object.(*types.Func); ok && c.hasTypedReceiver() && f.isDispatched(method) {
		unbound, receiver := *c, c.args[0].Held
		unbound.args, unbound.site.Callee = c.args[1:], f.pkg.name(method)
		return f.invoke(&unbound, receiver, f.methodOf(method, receiver.Type))
	}
	return f.callCode(c, code)
}

// callLiteral follows one that calls itself through a variable only as far as any cycle of calls. Each round multiplies the work:
//
//	var walk func(Node)
//	walk = func(n Node) { walk(n.Left); walk(n.Right) }
func (f *frame) callLiteral(c *call, code *summary.Function) outcome {
	if f.entered == nil {
		f.entered = map[*summary.Function]int{}
	}
	if f.past(bound.CycleHops, f.entered[code]+1) {
		return outcome{unknown: true}
	}
	f.entered[code]++
	defer func() { f.entered[code]-- }()
	return f.callCode(c, code)
}

func (f *frame) callCode(c *call, code *summary.Function) outcome {
	fn := code.Object
	if fn == nil {
		return f.applyOrEscape(c, code.Name, code, Callee{Summary: code.Load()})
	}
	if f.pkg.Library.Intrinsic(fn) == intrinsic.Delegates {
		rest := *c
		rest.args = c.args[1:]
		return f.invoke(&rest, c.args[0].Held, summary.Method{Name: fn.Name()})
	}
	if results, done := f.intrinsics.call(fn, c); done {
		return outcome{results: results, modelled: true}
	}
	callee := f.pkg.Env.Callee(fn)
	isPassedOption := c.option && c.instr == nil
	if f.final && (isPassedOption || f.followsAsGuard(fn)) {
		f.wants.results(fn)
	}
	if logger := f.intrinsics.logger(c, fn); logger != nil {
		f.apply(c, f.pkg.name(fn), code, callee)
		return outcome{results: []*value.Value{logger}}
	}
	if callee.Summary == nil && fn == f.run.job.Decl.Object {
		return outcome{unknown: true} // the rest of the function shows its effects
	}
	return f.applyOrEscape(c, f.pkg.name(fn), code, callee)
}

func (f *frame) applyOrEscape(c *call, name string, code *summary.Function, callee Callee) outcome {
	if callee.Summary == nil {
		return f.callUnknown(c, code.Object, callee.origin(code))
	}
	results := f.apply(c, name, code, callee)
	if callee.Partial {
		return outcome{unknown: true, from: &memory.Origin{Callee: code.Object}}
	}
	return outcome{results: results, unknown: len(results) == 0}
}

// origin returns the function if analyzing it further would tell more, or nil.
func (c Callee) origin(code *summary.Function) types.Object {
	if c.Partial {
		return code.Object
	}
	return nil
}

// callUnknown stands for a callee, which may be nil, without a summary. from is that callee if it could be given one.
func (f *frame) callUnknown(c *call, callee, from types.Object) outcome {
	o := outcome{unknown: true}
	if from != nil {
		o.from = &memory.Origin{Callee: from}
	}
	if c.holesOnly || f.pkg.Library.OnlyReads(callee) {
		return o
	}
	f.stores.flushStores()
	var escaping []*value.Value
	for _, arg := range c.args {
		if arg.Type == nil || !shape.Is[*types.Basic](arg.Type) {
			escaping = append(escaping, arg.Value)
		}
	}
	f.mem.Escape(from, escaping...)
	return o
}

func (c *call) hasTypedReceiver() bool { return len(c.args) > 0 && c.args[0].Type != nil }

// isDispatched reports whether a method is an interface's, and what it does depends on the receiver.
func (f *frame) isDispatched(method *types.Func) bool {
	return shape.IsInterfaceMethod(method) && f.pkg.Env.Stated(method) == nil
}

// followsAsGuard reports whether a callee's results are worth having, since they may keep a value from an encoder.
func (f *frame) followsAsGuard(fn types.Object) bool {
	if f.pkg.Budget.Guards {
		return shape.IsPredicate(fn) || shape.IsCheck(fn)
	}
	return !f.run.job.Results && shape.IsPredicate(fn)
}

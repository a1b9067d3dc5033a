package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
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
	// option says that the callee may be a functional option.
	option bool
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
	c.option = shape.IsOption(common.Signature())
	first := 0
	if fn, ok := common.Value.(*ssa.Function); ok && fn.Signature.Recv() != nil {
		first = -1
	}
	for i, reg := range common.Args {
		c.args[i] = argument{value.Held{Type: reg.Type(), Value: f.get(reg)}, summary.Site{Pos: c.site.Pos, Arg: first + i}, reg}
		if isPiped(instr, reg) {
			f.escape(nil, c.args[i].Value)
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
	if prototype := idiom.PrototypeOf(common); prototype != nil && reg != nil {
		f.set(reg, f.get(prototype))
		return true
	}
	c := f.newCall(instr)
	for _, arg := range c.args {
		f.handOver(arg.reg, arg.site)
	}
	outcome := f.dispatch(c)
	found := f.foundError(common)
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
	ending := f.pkg.Env.Ending(ssafn.Callee(common))
	if ending == summary.Unwinds {
		f.runDefers()
	}
	return ending == summary.Returns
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
	if f.pkg.Env.Stated(callee) != nil || f.pkg.Models.Behavior(callee) != model.Unknown {
		c, _ = c.with([]value.Held{receiver}, nil)
		return f.callCode(c, f.pkg.function(callee, typeArgs))
	}
	c.generic = len(typeArgs) > 0
	invoked := f.invoke(c, receiver, f.methodOf(common.Method, receiver.Type))
	if f.keepsFormat(receiver, common.Signature()) {
		return outcome{results: []*value.Value{receiver.Value}}
	}
	return invoked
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
		found := len(f.run.Encodes)
		all.add(alternative())
		if f.meeting && !f.pkg.FindsFault(f.run.Encodes[found:]) {
			f.run.Spared = true
		}
		ends[i] = f.state
	}
	f.state = f.merge(ends)
	return all
}

// callValue calls each function that a func value may be.
func (f *frame) callValue(c *call, callee *value.Value, maySink bool) outcome {
	if f.updateByCallers(c, callee, summary.Method{}) {
		return outcome{unknown: true}
	}
	var alternatives []func() outcome
	for _, fn := range callee.Funcs {
		if bound, ok := c.with(fn.Bound, fn.When); ok {
			alternatives = append(alternatives, func() outcome { return f.callFunc(bound, fn) })
		}
	}
	if callee.Open() || len(alternatives) == 0 {
		alternatives = append(alternatives, func() outcome {
			f.flushStores()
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
	code := summary.CodeOf(fn)
	if code.Literal {
		f.uncalled = slices.DeleteFunc(f.uncalled, func(uncalled value.Func) bool { return uncalled.Code == fn.Code })
	}
	// A method value or method expression of an interface has the receiver as its first argument.
	if method, ok := code.Object.(*types.Func); ok && shape.IsInterfaceMethod(method) && len(c.args) > 0 && c.args[0].Type != nil && f.pkg.Env.Stated(method) == nil {
		unbound, receiver := *c, c.args[0].Held
		unbound.args, unbound.site.Callee = c.args[1:], f.pkg.name(method)
		return f.invoke(&unbound, receiver, f.methodOf(method, receiver.Type))
	}
	return f.callCode(c, code)
}

func (f *frame) callCode(c *call, code *summary.Function) outcome {
	fn := code.Object
	if fn == nil {
		return f.applyOrEscape(c, code.Name, code, Callee{Summary: code.Load()})
	}
	if f.pkg.Models.Behavior(fn) == model.Delegates && len(c.args) > 0 {
		rest := *c
		rest.args = c.args[1:]
		return f.invoke(&rest, c.args[0].Held, summary.Method{Name: fn.Name()})
	}
	if results, done := f.library(fn, c); done {
		return outcome{results: results, modelled: true}
	}
	callee := f.pkg.Env.Callee(fn)
	isGuard := isPredicate(fn) && (f.pkg.Own || !f.run.job.Results) || f.pkg.Own && IsCheck(fn)
	if callee.Partial && f.final && (c.option && c.instr == nil || isGuard) {
		f.wantResults(fn)
	}
	if logger := f.logger(c, fn); logger != nil {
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
		return outcome{unknown: true, from: &origin{callee: code.Object}}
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

// isPredicate reports whether a function may be a guard that is worth following.
func isPredicate(fn types.Object) bool {
	sig, ok := fn.Type().(*types.Signature)
	return ok && sig.Results().Len() == 1 && shape.HasResult(sig, shape.IsAnswer) && shape.HasParam(sig, shape.IsAny)
}

// IsCheck reports whether a function takes an error or a bool first and returns nothing, as one does that ends the program on a failure:
//
//	func check(err error) { if err != nil { log.Fatal(err) } }
func IsCheck(fn types.Object) bool {
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Recv() != nil || sig.Results().Len() > 0 || sig.Params().Len() == 0 {
		return false
	}
	first := sig.Params().At(0).Type()
	return shape.IsError(first) || shape.IsBasic(first, types.IsBoolean)
}

// callUnknown stands for a callee, which may be nil, without a summary. from is that callee if it could be given one.
func (f *frame) callUnknown(c *call, callee, from types.Object) outcome {
	o := outcome{unknown: true}
	if from != nil {
		o.from = &origin{callee: from}
	}
	if c.holesOnly || f.pkg.Models.OnlyReads(callee) {
		return o
	}
	f.flushStores()
	e := escape{f: f, callee: from}
	for _, arg := range c.args {
		if arg.Type == nil || !shape.Is[*types.Basic](arg.Type) {
			e.value(arg.Value)
		}
	}
	return o
}

package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An outcome is what a call returns, over all the functions that it may call.
type outcome struct {
	results  []*value.Value
	modelled bool           // a model gave them, and they hide no guard
	unknown  bool           // some callee's results are not known
	from     *memory.Origin // the callees that could tell more
}

func (o *outcome) add(other outcome) {
	o.unknown = o.unknown || other.unknown
	if other.from != nil {
		o.from = &memory.Origin{Callee: other.from.Callee, Before: o.from}
	}
	for i, v := range other.results {
		if i == len(o.results) {
			o.results = append(o.results, value.None)
		}
		o.results[i] = value.Join(o.results[i], v)
	}
}

func (f *frame) result(c *call, o outcome, i int) *value.Value {
	t := c.instr.Common().Signature().Results().At(i).Type()
	known := value.None
	if i < len(o.results) {
		known = o.results[i]
	}
	if known.Set && shape.IsError(t) {
		others := *known
		others.Set = false
		known = value.Join(&others, f.newError(t))
	}
	if returned := f.returnedByCallee(c.instr.Common(), t, i); returned != nil {
		return value.Of(returned).Under(f.get(c.instr.Common().Value).From[0].When)
	}
	if o.modelled && !known.IsNone() {
		return known
	}
	subjects := f.inspection.inspectedBy(c, t, i)
	if shape.IsBasic(t, types.IsString) {
		if text := f.textIn(c); !text.IsNone() {
			return value.Join(value.Any, text)
		}
	}
	staysUnknown := o.unknown && o.from == nil && len(subjects) == 0
	if staysUnknown && shape.IsError(t) && f.mayBeRich(c) {
		return value.Join(known, &value.Value{Unknown: value.Guarded})
	}
	hidesGuard := len(subjects) > 0 && (shape.IsError(t) || known.Open())
	if !o.unknown && !known.IsNone() && !hidesGuard {
		return known
	}
	if len(subjects) > 0 && len(known.Holds) == 0 {
		known = value.None
	}
	if common := c.instr.Common(); o.unknown && common.StaticCallee() == nil {
		known = value.Join(known, f.pkg.faultyVariants(t))
	}
	return value.Join(known, f.guards.derivedFrom(f.mem.Unknown(t, value.Result, o.from), subjects))
}

// newError returns an unknown error that is not nil.
func (f *frame) newError(t types.Type) *value.Value {
	err := f.mem.Unknown(t, value.Result, nil)
	return err.Under(value.When{{Sym: err.Sym(), Not: []value.Test{value.IsZero}}})
}

// returnedByCallee names the interface value that a parameter or a slot returns when it is called, which others may know. It is nil for any other call.
func (f *frame) returnedByCallee(common *ssa.CallCommon, t types.Type, i int) *value.Sym {
	callee := f.get(common.Value).Sym()
	if callee == nil || !f.followsResult(common, t) {
		return nil
	}
	inSlot := f.slots.locate(f.mem.Original(callee)).at != nil
	if !callee.FromCaller() && !inSlot {
		return nil
	}
	step := value.Step{Kind: value.Returned, N: i}
	if common.IsInvoke() {
		step.Text = common.Method.Name()
		isPart := callee.Parent != nil && !inSlot && !shape.FillsReply(f.fn.Signature, f.pkg.Shapes)
		if shape.InStandard(common.Method) || isPart {
			return nil
		}
	}
	returned := callee.Child(step)
	if returned != nil {
		returned.Type = t
	}
	return returned
}

// followsResult reports whether an indirect call's result of type t is left to whoever knows the callee.
func (f *frame) followsResult(common *ssa.CallCommon, t types.Type) bool {
	switch {
	case shape.IsAny(t):
		return true
	case common.IsInvoke() && !isCollection(t) && !shape.FillsReply(f.fn.Signature, f.pkg.Shapes):
		return false // most such methods return the entities of a store
	}
	return f.pkg.Budget.Wiring && f.pkg.Shapes.Carries(t)
}

// isCollection reports whether t is a slice or map of interface values, such as the events that an entity hands out.
func isCollection(t types.Type) bool {
	return (shape.Is[*types.Slice](t) || shape.Is[*types.Map](t)) && types.IsInterface(value.AnyElem.Type(t))
}

// returnedBy returns one result of a func value, or of an interface value's method, whatever the arguments.
func (f *frame) returnedBy(callee value.Held, step value.Step) value.Held {
	v, t := callee.Value, resultType(callee.Type, step)
	result := (&value.Value{Unknown: v.Unknown, From: v.From}).Part(step)
	if listed := v.Listed(step); listed != nil {
		result = value.Join(result, listed)
	}
	memory.Typed(result, t)
	funcs := slices.Clip(v.Funcs)
	for _, h := range v.Holds {
		if method, embedded := value.Method(h.Type, step.Text); method != nil && !shape.IsGeneric(h.Type) {
			h = f.receiverFor(method, f.promotedFrom(h, embedded))
			funcs = append(funcs, value.Func{Code: f.pkg.function(method.Origin(), nil), Bound: []value.Held{h}})
		}
	}
	for _, fn := range funcs {
		code := summary.CodeOf(fn)
		f.wants.results(code.Object)
		s := code.Load()
		if s == nil || step.N >= len(s.Results) || f.past(bound.NestedSummaries, f.depth) {
			result = value.Join(result, value.Any)
			continue
		}
		c, _ := call{}.with(fn.Bound, fn.When)
		f.depth++
		result = value.Join(result, f.bind(c, "", code, s).value(s.Results[step.N]))
		f.depth--
	}
	return value.Held{Type: t, Value: result}
}

// resultType returns the type that a Returned step leads to from a func or an interface of type t, which may be nil.
func resultType(t types.Type, step value.Step) types.Type {
	if step == errorText {
		return types.Typ[types.String]
	}
	if t == nil {
		return shape.Any
	}
	if method, _ := value.Method(t, step.Text); method != nil {
		t = method.Type()
	}
	if sig, ok := t.Underlying().(*types.Signature); ok && step.N < sig.Results().Len() {
		return sig.Results().At(step.N).Type()
	}
	return shape.Any
}

// mayBeRich reports whether the error of a call that is not followed may encode itself, or be made from one that does.
func (f *frame) mayBeRich(c *call) bool {
	callee := ssafn.Callee(c.instr.Common())
	if callee == nil || shape.InStandard(callee) {
		return false
	}
	return f.pkg.Shapes.RichErrors(callee.Pkg()) > 0 ||
		slices.ContainsFunc(c.args, func(arg argument) bool { return shape.IsError(arg.Type) && arg.Value.Unknown == value.Guarded })
}

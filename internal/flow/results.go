package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// An outcome is what a call returns, over all the functions that it may call.
type outcome struct {
	results []*value.Value
	unknown bool    // some callee's results are not known
	from    *origin // the callees that could tell more
}

func (o *outcome) add(other outcome) {
	o.unknown = o.unknown || other.unknown
	if other.from != nil {
		o.from = &origin{other.from.unit, o.from}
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
	if returned := f.returnedByParam(c.instr.Common(), t, i); returned != nil {
		return value.Of(returned)
	}
	subjects := f.inspectedBy(c, t, i)
	if isError(t) && o.unknown && o.from == nil && len(subjects) == 0 && f.mayBeRich(c) {
		return value.Join(known, &value.Value{Unknown: value.Guarded})
	}
	if !o.unknown && !known.IsNone() && (len(subjects) == 0 || !isError(t) && !known.Open()) {
		return known
	}
	if len(subjects) > 0 && !holdsAny(t) && len(known.Holds) == 0 {
		known = value.None
	}
	return value.Join(known, f.tainted(f.unknown(t, value.Result, o.from), subjects))
}

// returnedByParam names the any that a func or interface parameter returns, which callers may know. It is nil for any other call.
func (f *frame) returnedByParam(common *ssa.CallCommon, t types.Type, i int) *value.Sym {
	callee := f.get(common.Value).Sym()
	if callee == nil || !isParam(callee) || !isAny(t) {
		return nil
	}
	step := value.Step{Kind: value.Returned, N: i}
	if common.IsInvoke() {
		if step.Text = common.Method.Name(); inStandard(common.Method) || callee.Parent != nil {
			return nil
		}
	}
	returned := callee.Child(step)
	if returned != nil {
		returned.Type = t
	}
	return returned
}

// returnedBy returns one result of a func value, or of an interface value's method, whatever the arguments.
func (f *frame) returnedBy(callee value.Held, step value.Step) value.Held {
	v, t := callee.Value, types.Universe.Lookup("any").Type()
	if sig, ok := callee.Type.(*types.Signature); ok && step.N < sig.Results().Len() {
		t = sig.Results().At(step.N).Type()
	}
	result := (&value.Value{Unknown: v.Unknown, From: v.From}).Part(step)
	for _, in := range result.From {
		in.Sym.Type = t
	}
	funcs := slices.Clip(v.Funcs)
	for _, h := range v.Holds {
		if method, embedded := value.Method(h.Type, step.Text); method != nil && len(embedded) == 0 && !IsGeneric(h.Type) {
			if is[*types.Pointer](h.Type) && !is[*types.Pointer](method.Signature().Recv().Type()) {
				h = f.part(h, value.Pointee)
			}
			funcs = append(funcs, value.Func{Code: f.function(method.Origin(), nil), Bound: []value.Held{h}})
		}
	}
	for _, fn := range funcs {
		code := fn.Code.(*summary.Function)
		if u := f.unitOf(code.Object); u != nil && !u.wanted {
			f.wantedUnits = append(f.wantedUnits, u)
		}
		s := code.Load()
		if s == nil || step.N >= len(s.Results) {
			result = value.Join(result, value.Any)
			continue
		}
		c, _ := call{}.with(fn.Bound, fn.When)
		result = value.Join(result, f.bind(c, "", code, s).value(s.Results[step.N]))
	}
	return value.Held{Type: t, Value: result}
}

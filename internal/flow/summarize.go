package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// exits holds what is put off until the function returns, and what it returns.
type exits struct {
	deferred []*ssa.Defer
	started  []*ssa.Go
	idle     []value.Func // closures that have been neither called nor handed on
	ends     []state
	returned [][]*value.Value
}

const (
	maxValues     = 200 // in one result or write of a summary
	maxErrorDepth = 4   // calls through which an error is followed
	maxKinds      = 4   // types that a function of an any may return, before its argument is taken to pick one
	maxWrites     = 6
	maxWritten    = 12 // values in a write to something that holds no any
)

func (f *frame) runDefers() {
	for _, instr := range slices.Backward(f.deferred) {
		if _, builtin := instr.Call.Value.(*ssa.Builtin); !builtin && instr.Block().Dominates(f.block) {
			f.dispatch(f.newCall(instr))
		}
	}
}

func (f *frame) leave(instr *ssa.Return) {
	for _, reg := range instr.Results {
		f.handOver(reg, summary.Site{Pos: instr.Pos()})
	}
	var results []*value.Value
	if f.unit.wanted || f.fn.Parent() != nil {
		for _, reg := range instr.Results {
			results = append(results, f.freeze(f.get(reg), true).Under(f.when))
		}
	}
	if n := len(results) - 1; n > 0 && len(results[0].Holds) > 0 && signalsFailure(instr.Results[n].Type(), results[n]) {
		results[0] = value.Zero // callers do not use it
	}
	if len(f.ends) == 0 || len(results)+len(f.idle) > 0 || f.unit.wanted || f.fn.Parent() != nil {
		f.ends, f.returned = append(f.ends, f.state), append(f.returned, results)
	}
	for _, instr := range f.started {
		if _, builtin := instr.Call.Value.(*ssa.Builtin); !builtin && instr.Block().Dominates(f.block) {
			c := f.newCall(instr)
			c.holesOnly, c.queuesOnly = true, true
			f.dispatch(c)
		}
	}
}

// signalsFailure reports whether a last result is false, or an error that is not nil.
func signalsFailure(t types.Type, v *value.Value) bool {
	return isError(t) && !v.MaybeZero() || basicInfo(t)&types.IsBoolean != 0 && !v.MaybeSet()
}

func (f *frame) summarize() *summary.Summary {
	if len(f.ends) == 0 {
		f.flushIdle()
		return f.sum
	}
	if !f.unit.wanted && f.fn.Parent() == nil && len(f.idle) == 0 {
		f.escapeAll()
		return f.sum
	}
	if len(f.idle) > 0 || slices.ContainsFunc(f.params, func(s *value.Sym) bool { return f.written[s] }) {
		f.state = f.merge(f.ends)
	}
	for i := range f.returned[0] {
		result := value.None
		for _, results := range f.returned {
			result = f.join(result, results[i])
		}
		if len(result.Holds) > maxKinds && hasParam(f.fn.Signature, isAny) {
			result = &value.Value{Unknown: value.Result} // it converts whatever it is given
		}
		f.wantResult(result)
		f.sum.Results = append(f.sum.Results, f.exported(result))
	}
	f.flushIdle()
	f.summarizeEffects()
	return f.sum
}

// flushIdle applies the closures that are returned or stored, since they may be called at any time.
func (f *frame) flushIdle() {
	for len(f.idle) > 0 {
		fn := f.idle[0]
		f.idle = f.idle[1:]
		if c, ok := (call{}).with(fn.Bound, fn.When); ok && fn.Code.(*summary.Function).Load() != nil {
			code := fn.Code.(*summary.Function)
			f.bind(c, "", code, code.Load()).applyHoles()
		}
	}
}

// wantResult follows the calls that a wanted result comes from.
func (f *frame) wantResult(result *value.Value) {
	if !f.unit.wanted && f.fn.Parent() == nil {
		return
	}
	result.Visit(func(v *value.Value) bool {
		for _, in := range v.From {
			t := in.Sym.Type
			if t != nil && !is[*types.Basic](t) && (v == result && f.fn.Parent() == nil && (!isError(t) || f.nested < maxErrorDepth) || f.carries(t) || dispatches(t)) {
				f.wantSym(in.Sym)
			}
		}
		return true
	})
}

func (f *frame) summarizeEffects() {
	var writes []*value.Sym
	f.heap.each(func(place *value.Sym, _ *value.Value) {
		if isParam(place) && place.After(value.Asked) == nil {
			writes = append(writes, place)
		}
	})
	slices.SortFunc(writes, func(a, b *value.Sym) int { return a.ID - b.ID })
	f.sum.Escapes = f.escaped
	for _, s := range f.escaped {
		if content := f.load(value.Of(s)).Sym(); f.own && s.Type != nil && holdsAny(s.Type) && content != nil {
			f.wantSym(content)
		}
	}
	for _, place := range writes {
		content := f.content(place)
		escaped := slices.Contains(f.sum.Escapes, place.Parent)
		if escaped && content.Plain() {
			continue
		}
		if len(f.sum.Writes) < maxWrites && place.After(value.Elem) == nil && place.After(value.Assert) == nil {
			limit := maxWritten
			if f.carries(place.Type) && place.After(value.Field) == nil {
				limit = maxValues
			}
			if frozen := f.freeze(content, true); frozen.Size() <= limit {
				f.sum.Writes = append(f.sum.Writes, summary.Write{Through: place.Parent, Value: f.exported(frozen)})
				continue
			}
		}
		if !escaped {
			f.sum.Escapes = append(f.sum.Escapes, place.Parent)
		}
	}
	if len(f.sum.Escapes) > maxWrites {
		f.escapeAll()
	}
}

// escapeAll sums up the function's effects roughly: whatever it writes through is lost to the caller.
func (f *frame) escapeAll() {
	f.sum.Writes = nil
	f.sum.Escapes = slices.DeleteFunc(slices.Clone(f.params), func(s *value.Sym) bool { return !f.written[s] })
}

// exported returns a frozen value in terms that mean something to callers.
func (f *frame) exported(v *value.Value) *value.Value {
	return v.Trimmed(maxValues).Rewrite(func(v *value.Value) *value.Value {
		if v == value.Any || v == value.Zero || v == value.Empty || v == value.None {
			return v
		}
		out := &value.Value{Unknown: v.Unknown, Set: v.Set, Parts: v.Parts}
		// Data that a constructor chose for itself is not given at the call.
		out.Given = v.Given && slices.ContainsFunc(v.Parts, func(p value.Part) bool { return p.Value.Mentions(isParam) })
		for _, c := range v.Consts {
			out.Consts = append(out.Consts, value.Const{Text: c.Text, When: ofParams(c.When)})
		}
		for _, in := range v.From {
			switch {
			case in.Murky() && (in.Sym.Type == nil || types.IsInterface(in.Sym.Type)):
				out.Unknown = value.Guarded
			case isParam(in.Sym):
				out.From = append(out.From, value.Input{Sym: in.Sym, When: forCallers(in.When)})
			default:
				out.Unknown = max(out.Unknown, in.Sym.Root.Gap, value.Unseen)
			}
		}
		for _, h := range v.Holds {
			out.Holds = append(out.Holds, value.Held{Type: h.Type, Value: h.Value, When: forCallers(h.When)})
		}
		for _, fn := range v.Funcs {
			out.Funcs = append(out.Funcs, value.Func{Code: detached(fn.Code.(*summary.Function), len(fn.Bound)), Bound: fn.Bound, When: forCallers(fn.When)})
		}
		return out
	})
}

// ofParams is like forCallers, but keeps the guards that cannot be followed: they are what a predicate's result says.
func ofParams(when value.When) value.When {
	return when.Only(func(c value.Cond) bool { return isParam(c.Sym) || c.Sym.Root.Kind == value.TypeArg })
}

// detached returns a closure as callers see it. What it does with captured variables was dealt with where it was made.
func detached(code *summary.Function, captured int) *summary.Function {
	s := code.Load()
	if !code.Literal || s == nil {
		return code
	}
	outside := *s
	outside.Holes = slices.DeleteFunc(slices.Clone(s.Holes), func(h summary.Hole) bool { return h.In == nil || h.In.Root.N < captured })
	return &summary.Function{Name: code.Name, Load: func() *summary.Summary { return &outside }}
}

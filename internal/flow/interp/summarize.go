package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// exits holds what is put off until the function returns, and what it returns.
type exits struct {
	deferred    []deferral
	started     []*ssa.Go
	uncalled    []value.Func // closures that have been neither called nor handed on
	ends        []state
	returned    [][]*value.Value
	keyedResult namedEntry
}

func (f *frame) leave(instr *ssa.Return) {
	for _, reg := range instr.Results {
		f.handOver(reg, summary.Site{Pos: instr.Pos()})
	}
	if len(instr.Results) > 0 && f.pkg.Own {
		f.noteNamedEntry(f.get(instr.Results[0]))
	}
	f.flushStores()
	var results []*value.Value
	if f.run.job.Results || f.fn.Parent() != nil {
		for _, reg := range instr.Results {
			results = append(results, f.freeze(f.get(reg), true).Under(f.when))
		}
	}
	if len(results) == 1 && shape.IsError(instr.Results[0].Type()) && len(forCallers(f.when)) > 0 {
		results[0] = f.keepNonNil(results[0])
	}
	if n := len(results) - 1; n > 0 && len(results[0].Holds) > 0 && signalsFailure(instr.Results[n].Type(), results[n]) {
		results[0] = value.Zero // callers do not use it
	}
	if len(f.ends) == 0 || len(results)+len(f.uncalled) > 0 || f.run.job.Results || f.fn.Parent() != nil {
		f.ends, f.returned = append(f.ends, f.state), append(f.returned, results)
	}
	for _, instr := range f.started {
		if _, builtin := instr.Call.Value.(*ssa.Builtin); !builtin && f.order.Reaches(instr.Block(), f.block) {
			c := f.newCall(instr)
			c.holesOnly, c.queuesOnly = true, true
			f.dispatch(c)
		}
	}
	f.flushStores()
}

// keepNonNil returns value.Empty for an error of which nothing is known but that it is not nil. As an unknown, a summary would lose even that,
// and callers could not tell from the result which way was taken:
//
//	if p.TLS != nil { return errors.New("not portable") }
func (f *frame) keepNonNil(err *value.Value) *value.Value {
	s := err.Sym()
	if s == nil || s.Parent != nil || s.Root.Kind != value.Local || s.Root.Gap == value.Guarded || err.MaybeZero() {
		return err
	}
	f.wantResult(err) // its type may yet become known
	return value.Empty
}

// signalsFailure reports whether a last result is false, or an error that is not nil.
func signalsFailure(t types.Type, v *value.Value) bool {
	return shape.IsError(t) && !v.MaybeZero() || shape.IsBasic(t, types.IsBoolean) && !v.MaybeSet()
}

func (f *frame) summarize() *summary.Summary {
	if len(f.ends) == 0 {
		f.applyUncalled()
		return f.sum
	}
	if !f.run.job.Results && f.fn.Parent() == nil && len(f.uncalled) == 0 {
		f.escapeAll()
		return f.sum
	}
	if len(f.uncalled) > 0 || slices.ContainsFunc(f.params, func(s *value.Sym) bool { return f.written[s] }) {
		f.state = f.merge(f.ends)
	}
	if f.run.job.Results && f.fn.Parent() == nil && f.fn.Recover == nil && IsCheck(f.run.job.Decl.Object) {
		f.sum.Returns = forCallers(f.merge(f.ends).when).Only(func(c value.Cond) bool { return c.Sym.Parent == nil })
	}
	for i := range f.returned[0] {
		result := value.None
		for _, results := range f.returned {
			result = f.join(result, results[i])
		}
		if keyed := f.keyedResult.result(); keyed != nil && i == 0 {
			result = keyed
		}
		if f.converts(result) {
			result = &value.Value{Unknown: value.Result} // it converts whatever it is given
		}
		f.wantResult(result)
		f.sum.Results = append(f.sum.Results, f.exported(result))
	}
	f.applyUncalled()
	f.summarizeEffects()
	return f.sum
}

// converts reports whether a function of an any returns a type that depends on its argument, in a way that is not followed.
func (f *frame) converts(result *value.Value) bool {
	if len(result.Holds) < 2 || !shape.HasParam(f.fn.Signature, shape.IsAny) {
		return false
	}
	return !f.pkg.Own && len(result.Holds) > bound.ConverterTypes || slices.ContainsFunc(result.Holds, func(h value.Held) bool {
		return slices.ContainsFunc(h.When, func(c value.Cond) bool {
			return c.Sym.FromCaller() && c.Sym.After(value.Opaque) != nil && shape.IsAny(c.Sym.Top().Type)
		})
	})
}

// applyUncalled applies the closures that are returned or stored, since they may be called at any time.
func (f *frame) applyUncalled() {
	for len(f.uncalled) > 0 {
		fn := f.uncalled[0]
		f.uncalled = f.uncalled[1:]
		if c, ok := (call{}).with(fn.Bound, fn.When); ok && summary.CodeOf(fn).Load() != nil {
			code := summary.CodeOf(fn)
			f.bind(c, "", code, code.Load()).applyHoles()
			f.flushStores()
		}
	}
}

// wantResult follows the calls that a wanted result comes from.
func (f *frame) wantResult(result *value.Value) {
	if !f.run.job.Results && f.fn.Parent() == nil {
		return
	}
	result.Visit(func(v *value.Value) bool {
		for _, in := range v.From {
			t := in.Sym.Type
			if t == nil || shape.Is[*types.Basic](t) {
				continue
			}
			isWholeResult := v == result && f.fn.Parent() == nil && (!shape.IsError(t) || f.run.job.Depth < bound.ErrorDepth)
			if isWholeResult || f.pkg.Shapes.Carries(t) || f.pkg.Shapes.Dispatches(t) || f.pkg.Own && f.pkg.HasOptionalFault(t) {
				f.wantSym(in.Sym)
			}
		}
		return true
	})
}

func (f *frame) summarizeEffects() {
	var writes []*value.Sym
	f.heap.each(func(place *value.Sym, _ *value.Value) {
		if place.Root.Kind == value.Param && place.After(value.Opaque) == nil {
			writes = append(writes, place)
		}
	})
	slices.SortFunc(writes, func(a, b *value.Sym) int { return a.ID - b.ID })
	f.sum.Escapes = f.escaped
	for _, s := range f.escaped {
		if content := f.load(value.Of(s)).Sym(); s.Type != nil && shape.HoldsAny(s.Type) && content != nil {
			f.wantSym(content)
		}
	}
	for _, place := range writes {
		content := f.content(place)
		escaped := slices.Contains(f.sum.Escapes, place.Parent)
		if escaped && content.Plain() {
			continue
		}
		if len(f.sum.Writes) < bound.Writes && place.After(value.Elem) == nil && place.After(value.Assert) == nil {
			limit := bound.WrittenValues
			if f.pkg.Shapes.Carries(place.Type) && place.After(value.Field) == nil {
				limit = bound.ResultValues
			}
			if frozen := f.freeze(content, true); frozen.Size() <= limit {
				if f.pkg.Own && f.fn.Parent() != nil { // the body of a loop over a func is a closure
					f.wantStored(frozen)
				}
				f.sum.Writes = append(f.sum.Writes, summary.Write{Through: place.Parent, Value: f.exported(frozen)})
				continue
			}
		}
		if !escaped {
			f.sum.Escapes = append(f.sum.Escapes, place.Parent)
		}
	}
	if len(f.sum.Escapes) > bound.Writes {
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
	return v.Trimmed(bound.ResultValues).Rewrite(func(v *value.Value) *value.Value {
		if v == value.Any || v == value.Zero || v == value.Empty || v == value.None {
			return v
		}
		out := &value.Value{Unknown: v.Unknown, Set: v.Set, Instance: v.Instance, Parts: v.Parts}
		// Data that a constructor chose for itself is not given at the call.
		out.Given = v.Given && slices.ContainsFunc(v.Parts, func(p value.Part) bool { return p.Value.Mentions((*value.Sym).FromCaller) })
		for _, c := range v.Consts {
			out.Consts = append(out.Consts, value.Const{Text: c.Text, When: ofParams(c.When)})
		}
		for _, in := range v.From {
			switch {
			case in.BehindOpaqueGuard() && (in.Sym.Type == nil || types.IsInterface(in.Sym.Type)):
				out.Unknown = value.Guarded
			case in.Sym.FromCaller():
				out.From = append(out.From, value.Input{Sym: in.Sym, When: forCallers(in.When)})
			case f.originals[in.Sym] != nil && f.originals[in.Sym].Root.Path.IsInstance():
				out.Unknown, out.Instance = value.Escaped, f.originals[in.Sym].Root.Path
			default:
				f.closeInput(out, in)
			}
		}
		for _, h := range v.Holds {
			out.Holds = append(out.Holds, value.Held{Type: h.Type, Value: h.Value, When: forCallers(h.When), Checked: h.Checked})
		}
		for _, fn := range v.Funcs {
			out.Funcs = append(out.Funcs, value.Func{Code: detached(summary.CodeOf(fn), len(fn.Bound)), Bound: fn.Bound, When: forCallers(fn.When)})
		}
		return out
	})
}

// detached returns a closure as callers see it. What it does with captured variables was dealt with where it was made.
func detached(code *summary.Function, captured int) *summary.Function {
	s := code.Load()
	if !code.Literal || s == nil {
		return code
	}
	outside := *s
	outside.Holes = slices.DeleteFunc(slices.Clone(s.Holes), func(h summary.Hole) bool {
		return h.In == nil || h.In.Root.Kind == value.Param && h.In.Root.N < captured
	})
	return &summary.Function{Name: code.Name, Load: func() *summary.Summary { return &outside }}
}

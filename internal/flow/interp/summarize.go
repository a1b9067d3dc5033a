package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// exits holds what is put off until the function returns, and what it returns.
type exits struct {
	f           *frame
	deferred    []deferral
	started     []*ssa.Go
	uncalled    []value.Func // closures that have been neither called nor handed on
	ends        []memory.State
	returned    [][]*value.Value
	keyedResult namedEntry
}

func (x *exits) leave(instr *ssa.Return) {
	f := x.f
	for _, reg := range instr.Results {
		f.handOver(reg, summary.Site{Pos: instr.Pos()})
	}
	if len(instr.Results) > 0 && f.pkg.Budget.Wiring {
		x.noteNamedEntry(f.get(instr.Results[0]))
	}
	f.stores.flushStores()
	if len(x.ends) == 0 || len(x.uncalled) > 0 || x.hasResults() {
		x.ends, x.returned = append(x.ends, f.mem.State()), append(x.returned, x.resultsOf(instr))
	}
	for _, instr := range x.started {
		if _, builtin := instr.Call.Value.(*ssa.Builtin); !builtin && f.mem.Order.Reaches(instr.Block(), f.mem.Block) {
			c := f.newCall(instr)
			c.holesOnly, c.queuesOnly = true, true
			f.dispatch(c)
		}
	}
	f.stores.flushStores()
}

// hasResults reports whether the summary is to have results and writes. A closure's always has, since it is applied right here.
func (x *exits) hasResults() bool { return x.f.run.job.Results || x.f.isClosure() }

func (x *exits) resultsOf(instr *ssa.Return) (results []*value.Value) {
	if !x.hasResults() {
		return nil
	}
	f := x.f
	for _, reg := range instr.Results {
		results = append(results, f.mem.Freeze(f.get(reg), true).Under(f.mem.When.Concise()))
	}
	if len(results) == 1 && shape.IsError(instr.Results[0].Type()) && len(forCallers(f.mem.When)) > 0 {
		results[0] = x.keepNonNil(results[0])
	}
	if n := len(results) - 1; n > 0 && len(results[0].Holds) > 0 && signalsFailure(instr.Results[n].Type(), results[n]) {
		results[0] = value.Zero // callers do not use it
	}
	return results
}

// keepNonNil returns value.Empty for an error of which nothing is known but that it is not nil. As an unknown, a summary would lose even that,
// and callers could not tell from the result which way was taken:
//
//	if p.TLS != nil { return errors.New("not portable") }
func (x *exits) keepNonNil(err *value.Value) *value.Value {
	s := err.Sym()
	if s == nil || s.Parent != nil || s.Root.Kind != value.Local {
		return err
	}
	if err.MaybeZero() {
		return err
	}
	x.wantResult(err) // its type may yet become known
	return value.Empty
}

// signalsFailure reports whether a last result is false, or an error that is not nil.
func signalsFailure(t types.Type, v *value.Value) bool {
	if shape.IsError(t) {
		return !v.MaybeZero()
	}
	return shape.IsBasic(t, types.IsBoolean) && !v.MaybeSet()
}

// summarize completes the summary once all blocks have run.
func (x *exits) summarize() {
	f := x.f
	if len(x.ends) == 0 {
		x.applyUncalled()
		return
	}
	if !x.hasResults() && len(x.uncalled) == 0 {
		x.escapeAll()
		return
	}
	if len(x.uncalled) > 0 || slices.ContainsFunc(f.params, f.mem.Written) {
		f.mem.Restore(f.mem.Merge(x.ends))
	}
	if x.isCheck() {
		f.sum.Returns = forCallers(f.mem.Merge(x.ends).When).Only(func(c *value.Cond) bool { return c.Sym.Parent == nil })
	}
	for i := range x.returned[0] {
		result := value.None
		for _, results := range x.returned {
			result = f.mem.Join(result, results[i])
		}
		if keyed := x.keyedResult.result(); keyed != nil && i == 0 {
			result = keyed
		}
		if x.converts(result) {
			result = &value.Value{Unknown: value.Result} // it converts whatever it is given
		}
		x.wantResult(result)
		f.sum.Results = append(f.sum.Results, f.slots.exported(result))
	}
	x.applyUncalled()
	x.summarizeEffects()
}

// isCheck reports whether the function's returning tells its callers something of their arguments.
func (x *exits) isCheck() bool {
	f := x.f
	if f.isClosure() || f.fn.Recover != nil {
		return false
	}
	return f.run.job.Results && shape.IsCheck(f.run.job.Decl.Object)
}

// converts reports whether a function of an any returns a type that depends on its argument, in a way that is not followed.
func (x *exits) converts(result *value.Value) bool {
	if len(result.Holds) < 2 || !shape.HasParam(x.f.fn.Signature, shape.IsAny) {
		return false
	}
	if !x.f.pkg.Budget.Converters && bound.ConverterTypes.Past(len(result.Holds)) {
		return true
	}
	isOpaqueGuardOnAny := func(c *value.Cond) bool {
		return c.Sym.FromCaller() && c.Sym.After(value.Opaque) != nil && shape.IsAny(c.Sym.Top().Type)
	}
	return slices.ContainsFunc(result.Holds, func(h value.Held) bool { return slices.ContainsFunc(h.When, isOpaqueGuardOnAny) })
}

// applyUncalled applies the closures that are returned or stored, since they may be called at any time.
func (x *exits) applyUncalled() {
	for len(x.uncalled) > 0 {
		fn := x.uncalled[0]
		x.uncalled = x.uncalled[1:]
		c, _ := call{}.with(fn.Bound, fn.When)
		code := summary.CodeOf(fn)
		x.f.bind(c, "", code, code.Load()).applyHoles()
		x.f.stores.flushStores()
	}
}

// wantResult follows the calls that a wanted result comes from.
func (x *exits) wantResult(result *value.Value) {
	if !x.hasResults() {
		return
	}
	result.Visit(func(v *value.Value) bool {
		for _, in := range v.From {
			if t := in.Sym.Type; t != nil && x.isWorthFollowing(t, v == result) {
				x.f.wants.sym(in.Sym)
			}
			x.wantVariable(in, v == result)
		}
		return true
	})
}

// isWorthFollowing reports whether callers may have a use for what a result of type t is, or a part of one.
func (x *exits) isWorthFollowing(t types.Type, whole bool) bool {
	f := x.f
	switch {
	case shape.Is[*types.Basic](t):
		return false
	case f.pkg.Shapes.Carries(t), f.pkg.Shapes.Dispatches(t), f.pkg.Budget.Evidence && f.pkg.HasOptionalFault(t):
		return true
	case shape.IsError(t) && bound.ErrorDepth.Past(f.run.job.Depth):
		return false
	}
	return whole && !f.isClosure()
}

func (x *exits) summarizeEffects() {
	f := x.f
	f.sum.Escapes = f.mem.Escaped()
	for _, s := range f.sum.Escapes {
		if content := f.mem.Load(value.Of(s)).Sym(); s.Type != nil && shape.HoldsAny(s.Type) && content != nil {
			f.wants.sym(content)
		}
	}
	for _, place := range f.mem.Places() {
		if place.Root.Kind != value.Param {
			continue
		}
		escaped := slices.Contains(f.sum.Escapes, place.Parent)
		if escaped && f.mem.Content(place).Plain() {
			continue
		}
		if written := x.writtenTo(place); written != nil {
			f.sum.Writes = append(f.sum.Writes, summary.Write{Through: place.Parent, Value: written})
		} else if !escaped {
			f.sum.Escapes = append(f.sum.Escapes, place.Parent)
		}
	}
	f.sum.Escapes = value.Outermost(f.sum.Escapes)
	if bound.Writes.Past(len(f.sum.Escapes)) {
		x.escapeAll()
	}
}

// writtenTo returns what the callers find at a place behind a parameter, or nil if they are to forget what was there.
func (x *exits) writtenTo(place *value.Sym) *value.Value {
	f := x.f
	if place.After(value.Elem) != nil || place.After(value.Assert) != nil || bound.Writes.Past(len(f.sum.Writes)+1) {
		return nil
	}
	limit := bound.WrittenValues
	if f.pkg.Shapes.Carries(place.Type) && place.After(value.Field) == nil {
		limit = bound.ResultValues
	}
	frozen := f.mem.Freeze(f.mem.Content(place), true)
	if limit.Past(frozen.Size()) {
		return nil
	}
	if f.pkg.Budget.Wiring && f.isClosure() { // the body of a loop over a func is a closure
		f.wants.stored(frozen)
	}
	return f.slots.exported(frozen)
}

// escapeAll sums up the function's effects roughly: whatever it writes through is lost to the caller.
func (x *exits) escapeAll() {
	f := x.f
	f.sum.Writes = nil
	f.sum.Escapes = slices.DeleteFunc(slices.Clone(f.params), func(s *value.Sym) bool { return !f.mem.Written(s) })
}

// wantVariable has a package's variable tracked if a result, or a part of one, is taken from it. Callers cannot name it.
func (x *exits) wantVariable(in value.Input, whole bool) {
	f := x.f
	g := f.mem.GlobalOf(in.Sym)
	if g == nil || !f.pkg.Budget.AllSlots {
		return
	}
	isNode := f.pkg.Shapes.IsGraph(shape.Core(g.Type()))
	if whole || !isNode { // the state of a node is there only because the node is
		f.wants.sources(&value.Value{From: []value.Input{in}}, !isNode)
	}
}

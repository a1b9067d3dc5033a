package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A run is one analysis of a unit, its closures included.
type run struct {
	*Package
	unit     *unit
	out      output
	work     int
	closures map[*ssa.Function]*summary.Function
	// These are the callees and variables that turned out to matter, and were not known.
	wantedUnits   []*unit
	wantedGlobals []*types.Var
}

// learn works out what the run lacked, and reports whether another would know more.
func (r *run) learn() (more bool) {
	for _, u := range r.wantedUnits {
		if u.running {
			u.waiters = append(u.waiters, r.unit)
		}
		more = r.want(u) || more
	}
	for _, g := range r.wantedGlobals {
		more = r.learnGlobal(r.unit, g) || more
	}
	return more
}

// A frame interprets one function.
type frame struct {
	*run
	fn    *ssa.Function
	table *value.Table
	sum   *summary.Summary

	state
	regs   map[ssa.Value]*value.Value
	tuples map[ssa.Value][]*value.Value
	order  *order
	block  *ssa.BasicBlock // nil once the function has returned
	edges  [][2]*state     // what leaves each block by each of its successors; nil if nothing does
	// final says that no loop will come round here again, so that what is found now stands.
	final bool
	steps int
	depth int // of summaries applied from within summaries

	params   []*value.Sym
	typeArgs []*value.Sym
	memory
	guards
	exits
	pending []pendingStore
}

// A state is what holds at one point of a function.
type state struct {
	heap *heap
	when value.When
}

// maxSteps bounds the instructions interpreted in one function, which doubles with each nested loop.
// Past it a loop is gone through once.
const maxSteps = 400_000

// maxWork bounds the values that one analysis of a unit reads, copies or merges. A dependency gets a tenth.
const maxWork = 2_000_000

// spend counts work, and gives up on the unit past the bound.
func (f *frame) spend(work int) {
	const conditionsPerStep = 4
	if f.work += work + f.table.TakeWork()/conditionsPerStep; f.work > maxWork || !f.own && f.work > maxWork/10 {
		panic("it is past the bound on the work for one declaration")
	}
}

// join is value.Join for values that may be large.
func (f *frame) join(a, b *value.Value) *value.Value {
	either, merged := value.JoinCounting(a, b)
	f.spend(2 * merged)
	return either
}

// weight is the work of merging the types in a container's elements.
func weight(content *value.Value) int {
	if elements := content.Listed(value.AnyElem); elements != nil {
		return 4 * len(elements.Holds)
	}
	return 4 * len(content.Holds)
}

func (r *run) interpret(fn *ssa.Function) *summary.Summary {
	f := &frame{run: r, fn: fn, final: true, table: new(value.Table), sum: new(summary.Summary), regs: map[ssa.Value]*value.Value{}, tuples: map[ssa.Value][]*value.Value{}}
	f.initMemory()
	if sig := r.unit.signature(); sig != nil {
		f.sum.TypeParams = directive.TypeParams(sig)
	}
	for i := range f.sum.TypeParams {
		f.typeArgs = append(f.typeArgs, f.table.NewRoot(value.Root{Kind: value.TypeArg, N: i}, nil))
	}
	for _, v := range fn.FreeVars {
		f.addParam(v)
	}
	for _, v := range fn.Params {
		f.addParam(v)
	}
	f.loadGlobals()
	f.edges = make([][2]*state, len(fn.Blocks))
	f.order = newOrder(fn)
	f.runBlocks(f.order.blocks, nil)
	f.block = nil
	for _, closure := range fn.AnonFuncs {
		r.closure(closure) // one that is made only in a branch not taken may still hold a sink
	}
	return f.summarize()
}

func (f *frame) addParam(v ssa.Value) {
	sym := f.table.NewRoot(value.Root{Kind: value.Param, N: len(f.params)}, v.Type())
	f.params = append(f.params, sym)
	f.regs[v] = value.Of(sym)
}

// closure returns a function literal of the unit, with its summary.
func (r *run) closure(fn *ssa.Function) *summary.Function {
	if code := r.closures[fn]; code != nil {
		return code
	}
	var s *summary.Summary
	code := &summary.Function{Name: "func", Load: func() *summary.Summary { return s }, Literal: true}
	if r.closures == nil {
		r.closures = map[*ssa.Function]*summary.Function{}
	}
	r.closures[fn] = code
	s = r.interpret(fn)
	return code
}

// runBlocks interprets blocks in order. It goes round a loop twice: once to learn
// what an iteration leaves behind, and once more to see what that does to the next.
func (f *frame) runBlocks(blocks []*ssa.BasicBlock, header *ssa.BasicBlock) {
	for _, b := range blocks {
		body := f.order.loops[b]
		switch {
		case b == header || body == nil && f.order.loopOf[b.Index] == header:
			f.runBlock(b)
		case body != nil && f.order.outer[b] == header:
			for _, inner := range body {
				f.edges[inner.Index] = [2]*state{}
			}
			if final := f.final; f.steps < maxSteps {
				f.final = false
				f.runBlocks(body, b)
				f.final = final
			}
			f.runBlocks(body, b)
		}
	}
}

func (f *frame) runBlock(b *ssa.BasicBlock) {
	f.block = b
	reached := b.Index == 0 || f.enter(b)
	if f.edges[b.Index] = [2]*state{}; !reached {
		return
	}
	f.steps += len(b.Instrs)
	f.spend(0)
	for _, instr := range b.Instrs {
		if !f.execute(instr) {
			break
		}
	}
	if len(f.fn.Blocks) > manyBlocks {
		f.forgetRegisters(b)
	}
}

// manyBlocks is the size from which a function's registers weigh more than the work of dropping them.
const manyBlocks = 500

// forgetRegisters drops the values that nothing after a block reads.
func (f *frame) forgetRegisters(b *ssa.BasicBlock) {
	readLater := func(user ssa.Instruction) bool {
		switch user.(type) {
		case *ssa.Phi, *ssa.Defer, *ssa.Go:
			return true
		}
		return user.Block() != b
	}
	for _, instr := range b.Instrs {
		if reg, ok := instr.(ssa.Value); ok && !slices.ContainsFunc(*reg.Referrers(), readLater) {
			delete(f.regs, reg)
			delete(f.tuples, reg)
		}
	}
}

// enter merges the states that reach a block, and reports whether any does.
func (f *frame) enter(b *ssa.BasicBlock) bool {
	var forward, back []state
	incoming := make([]*state, len(b.Preds))
	for i, pred := range b.Preds {
		side := slices.Index(pred.Succs, b)
		if slices.Index(b.Preds, pred) < i { // both branches lead here
			side = 1
		}
		switch incoming[i] = f.edges[pred.Index][side]; {
		case incoming[i] == nil:
		case f.order.number[pred.Index] >= f.order.number[b.Index]:
			back = append(back, *incoming[i])
		default:
			forward = append(forward, *incoming[i])
		}
	}
	if len(forward) == 0 {
		return false
	}
	if f.state = f.merge(forward); len(forward) > 1 {
		f.when = f.withoutClosedGuards(f.when, b)
	}
	if len(back) > 0 {
		f.heap = f.mergeHeaps(f.state, f.merge(back), f.when, true)
	}
	f.setPhis(b, incoming, f.order.loops[b] != nil)
	for _, pred := range b.Preds {
		if f.order.loops[b] == nil { // a header is entered twice
			f.edges[pred.Index][slices.Index(pred.Succs, b)] = nil
		}
	}
	return true
}

func (f *frame) setPhis(b *ssa.BasicBlock, incoming []*state, inLoop bool) {
	var values []*value.Value
	for _, instr := range b.Instrs {
		phi, ok := instr.(*ssa.Phi)
		if !ok {
			break
		}
		v := value.None
		if !inLoop || !is[*types.Basic](phi.Type()) { // a counter may be anything
			for i, from := range incoming {
				if from != nil {
					v = f.join(v, f.get(phi.Edges[i]).Under(from.when.Without(f.when)))
				}
			}
		}
		values = append(values, v)
	}
	for i, v := range values {
		f.set(b.Instrs[i].(*ssa.Phi), v)
	}
}

// merge joins states in pairs, so that a wide switch does not compare each case with the sum of all before it.
func (f *frame) merge(states []state) state {
	if len(states) == 1 {
		return states[0]
	}
	a, b := f.merge(states[:len(states)/2]), f.merge(states[len(states)/2:])
	when := a.when.Or(b.when)
	return state{f.mergeHeaps(a, b, when, false), when}
}

func (f *frame) mergeHeaps(a, b state, common value.When, loop bool) *heap {
	onlyA, onlyB := a.when.Without(common), b.when.Without(common)
	return a.heap.merge(b.heap, func(place *value.Sym, x, y *value.Value) *value.Value {
		if swept := f.swept[place]; loop && swept != nil {
			return swept
		}
		x, y = f.orInitial(x, place), f.orInitial(y, place)
		// if m != nil { delete(m, "conn") }
		if a.when.Voids(place) {
			return y
		} else if b.when.Voids(place) {
			return x
		}
		f.spend(4 + len(x.Parts) + len(y.Parts) + weight(x) + weight(y))
		// What may have been changed on one route is not relied on after it.
		if hasEscaped(x) && y != value.None {
			return x
		} else if hasEscaped(y) && x != value.None {
			return y
		}
		return f.join(x.Apart(y, onlyA), y.Apart(x, onlyB))
	})
}

package interp

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// A frame interprets one function.
type frame struct {
	run   *run
	pkg   *Package
	fn    *ssa.Function
	table *value.Table
	sum   *summary.Summary
	// callKeys tell the summary's Calls apart.
	callKeys []string
	// meeting says that there is no function: the frame applies one record of a slot to another.
	meeting bool

	state
	regs   map[ssa.Value]*value.Value
	tuples map[ssa.Value][]*value.Value
	order  *ssafn.Order
	block  *ssa.BasicBlock // nil once the function has returned
	edges  [][2]*state     // what leaves each block by each of its successors; nil if nothing does
	// final says that no loop will come round here again, so that what is found now stands.
	final bool
	steps int
	depth int // of summaries applied from within summaries
	// inMarshaler says that the summary being applied is that of a marshaler which an encoder calls.
	inMarshaler bool

	params   []*value.Sym
	typeArgs []*value.Sym
	memory
	guards
	exits
	slots
}

// A state is what holds at one point of a function.
type state struct {
	heap *heap
	when value.When
}

// spend counts work, and reports whether the job has any left. Once it has none, the interpretation winds down.
func (f *frame) spend(work int) bool {
	const conditionsPerStep = 4
	r := f.run
	r.Work += work + f.table.TakeWork()/conditionsPerStep
	r.Exhausted = r.Work > r.job.Work
	return !r.Exhausted
}

// join is value.Join for values that may be large.
func (f *frame) join(a, b *value.Value) *value.Value {
	if f.run.Exhausted {
		return a
	}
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

func (r *run) newFrame(fn *ssa.Function) *frame {
	return &frame{
		run: r, pkg: r.pkg, fn: fn, final: true, table: &value.Table{Implied: model.ImpliedMethod}, sum: new(summary.Summary),
		regs: map[ssa.Value]*value.Value{}, tuples: map[ssa.Value][]*value.Value{}, memory: newMemory(),
	}
}

func (r *run) interpret(fn *ssa.Function) *summary.Summary {
	f := r.newFrame(fn)
	if sig := r.job.Decl.Signature(); sig != nil {
		f.sum.TypeParams = shape.TypeParams(sig)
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
	f.loadVariables()
	f.edges = make([][2]*state, len(fn.Blocks))
	f.order = ssafn.NewOrder(fn)
	f.runBlocks(f.order.Blocks, nil)
	if len(f.ends) == 0 && len(f.deferred) > 0 {
		f.unwindAnywhere()
	}
	f.block = nil
	for _, closure := range fn.AnonFuncs {
		r.closure(closure) // one that is made only in a branch not taken may still hold a sink
	}
	s := f.summarize()
	s.Forwards = f.forwardsReceiver()
	return s
}

func (f *frame) addParam(v ssa.Value) {
	sym := f.table.NewRoot(value.Root{Kind: value.Param, N: len(f.params)}, v.Type())
	f.params = append(f.params, sym)
	f.regs[v] = value.Of(sym)
}

// receiver returns the receiver of a method, or nil.
func (f *frame) receiver() *value.Sym {
	if !f.meeting && f.fn.Parent() == nil && shape.Receiver(f.run.job.Decl.Object) != nil {
		return f.params[0]
	}
	return nil
}

// parameter returns the register of a Sym that is a whole parameter, or nil.
func (f *frame) parameter(s *value.Sym) *ssa.Parameter {
	if n := slices.Index(f.params, s) - len(f.fn.FreeVars); n >= 0 {
		return f.fn.Params[n]
	}
	return nil
}

// isCaptured reports whether s lies in a variable that a closure has captured.
func (f *frame) isCaptured(s *value.Sym) bool {
	return s.Root.Kind == value.Param && s.Root.N < len(f.fn.FreeVars)
}

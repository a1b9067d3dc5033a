package interp

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A frame interprets one function. It executes the instructions and makes the calls; its parts do the rest.
type frame struct {
	run *run
	pkg *Package
	fn  *ssa.Function
	sum *summary.Summary
	// meeting says that there is no function: the frame applies one record of a slot to another.
	meeting bool

	params []*value.Sym
	regs   map[ssa.Value]*value.Value
	tuples map[ssa.Value][]*value.Value
	edges  [][2]*memory.State // what leaves each block by each of its successors; nil if nothing does
	pos    token.Pos          // of the last instruction that has one
	// final says that no loop will come round here again, so that what is found now stands.
	final bool
	steps int
	depth int // of summaries applied from within summaries
	// entered counts the calls of each func literal that are under way.
	entered map[*summary.Function]int

	mem        *memory.Memory
	wants      *wants
	guards     *guards
	slots      *slots
	stores     *stores
	sinks      *sinks
	indirect   *indirect
	intrinsics *intrinsics
	exits      *exits
	inspection *inspection
	keys       *keys
}

func (r *run) newFrame(fn *ssa.Function) *frame {
	f := &frame{
		run: r, pkg: r.pkg, fn: fn, final: true, sum: new(summary.Summary), pos: fn.Pos(),
		regs: make(map[ssa.Value]*value.Value, registersOf(fn)), tuples: map[ssa.Value][]*value.Value{},
	}
	config := memory.Config{Meter: &r.meter, Order: ssafn.NewOrder(fn), Shapes: r.pkg.Shapes, Release: f.release}
	f.mem = memory.New(&value.Table{Implied: r.pkg.Library.ImpliedMethod}, config)
	f.wants = &wants{run: r, pkg: r.pkg, mem: f.mem}
	f.guards = &guards{mem: f.mem}
	f.slots = &slots{run: r, pkg: r.pkg, fn: fn, sum: f.sum, mem: f.mem, wants: f.wants}
	f.stores, f.sinks, f.indirect, f.intrinsics, f.exits = &stores{f: f}, &sinks{f: f}, &indirect{f: f}, &intrinsics{f: f}, &exits{f: f}
	f.inspection, f.keys = &inspection{f: f}, &keys{f: f}
	return f
}

func (r *run) interpret(fn *ssa.Function) *summary.Summary {
	f := r.newFrame(fn)
	if sig := r.job.Decl.Signature(); sig != nil {
		f.sum.TypeParams = shape.TypeParams(sig)
	}
	f.guards.declare(f.sum.TypeParams)
	for _, v := range fn.FreeVars {
		f.addParam(v)
	}
	for _, v := range fn.Params {
		f.addParam(v)
	}
	f.loadVariables()
	f.edges = make([][2]*memory.State, len(fn.Blocks))
	f.runBlocks(f.mem.Order.Blocks, nil)
	f.exits.unwindAnywhere()
	f.mem.Block = nil
	for _, closure := range fn.AnonFuncs {
		r.closure(closure) // one that is made only in a branch not taken may still hold a sink
	}
	if r.meter.Exhausted() {
		return f.sum
	}
	f.exits.summarize()
	f.sum.Forwards = f.forwardsReceiver()
	return f.sum
}

func (f *frame) addParam(v ssa.Value) {
	sym := f.mem.Table.NewRoot(value.Root{Kind: value.Param, N: len(f.params)}, v.Type())
	f.params = append(f.params, sym)
	f.regs[v] = value.Of(sym)
}

// receiver returns the receiver of a method, or nil.
func (f *frame) receiver() *value.Sym {
	if !f.meeting && !f.isClosure() && shape.Receiver(f.run.job.Decl.Object) != nil {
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

func (f *frame) isClosure() bool { return f.fn.Parent() != nil }

// isCaptured reports whether s lies in a variable that a closure has captured.
func (f *frame) isCaptured(s *value.Sym) bool {
	return s.Root.Kind == value.Param && s.Root.N < len(f.fn.FreeVars)
}

// inLoop reports whether the current instruction may run more than once.
func (f *frame) inLoop() bool {
	return f.mem.Order.LoopOf[f.mem.Block.Index] != nil
}

// freezeForSlot freezes a value that other code may use later.
func (f *frame) freezeForSlot(v *value.Value) *value.Value {
	return f.mem.FreezeForSlot(v, f.pkg.Budget.Wiring)
}

// forwardsReceiver reports whether the function is a marshaler that writes what the encoder would write without it.
func (f *frame) forwardsReceiver() bool {
	if f.receiver() == nil || !shape.IsMarshaler(f.run.job.Decl.Object) {
		return false
	}
	return len(f.run.Encodes) == 1 && idiom.OnlyConvertsAndCalls(f.fn)
}

// registersOf estimates how many registers are kept at once, since to grow their map is costly.
func registersOf(fn *ssa.Function) (n int) {
	for _, b := range fn.Blocks[:min(len(fn.Blocks), bound.ManyBlocks)] {
		n += len(b.Instrs) - 1
	}
	return n * 3 / 4
}

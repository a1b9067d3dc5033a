// Package memory is what one function's interpretation knows of its places: a flow-sensitive heap, what escapes from it,
// and how a value is frozen so that it stands alone.
//
// It knows no instruction, no call and no encoder.
package memory

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Memory serves one function.
type Memory struct {
	Config
	// Table holds the function's Syms.
	Table *value.Table
	// Block is where the interpretation stands, or nil once the function has returned.
	Block *ssa.BasicBlock
	// When is the condition that holds there.
	When value.When

	heap *heap
	// written and refined hold each Sym at or below which something has been stored, or been tested.
	written, refined map[*value.Sym]bool
	// swept gives the content of a place after a loop that rewrites each of its elements.
	swept map[*value.Sym]*value.Value
	// renamed gives the contents of a place that is not in the heap, after each time that it escaped.
	// That spares the heap, and so each merge, most of its entries.
	renamed   map[*value.Sym][]renaming
	origins   map[*value.Sym]*Origin
	globals   map[*types.Var]*value.Sym
	variables []*types.Var // by the numbers of their Syms
	slots     map[slotpath.Path]*value.Sym
	// originals gives, for the unknown content of a holder that has escaped, the Sym that still says which holder it is.
	originals map[*value.Sym]*value.Sym
	// rows gives, for the number of an Elem step, the Sym that says which row of a table it selects.
	rows    map[int]*value.Sym
	escaped []*value.Sym
	ids     int
}

// A Config is what a Memory needs of its surroundings.
type Config struct {
	// Meter counts the work. Once it is exhausted, the answers mean nothing.
	Meter  *bound.Meter
	Order  *ssafn.Order
	Shapes *shape.Cache
	// Release is given each func that escapes to some code, which is nil unless it could be analyzed.
	Release func(fn value.Func, to types.Object)
}

type renaming struct {
	block   *ssa.BasicBlock
	content *value.Value
}

// An Origin lists the package's functions whose results or writes would tell more about an unknown value.
type Origin struct {
	Callee types.Object
	Before *Origin
}

// New returns a Memory in which nothing has been written.
func New(table *value.Table, config Config) *Memory {
	return &Memory{
		Config: config, Table: table,
		written: map[*value.Sym]bool{}, refined: map[*value.Sym]bool{}, swept: map[*value.Sym]*value.Value{},
		renamed: map[*value.Sym][]renaming{}, origins: map[*value.Sym]*Origin{}, globals: map[*types.Var]*value.Sym{},
		slots: map[slotpath.Path]*value.Sym{}, originals: map[*value.Sym]*value.Sym{}, rows: map[int]*value.Sym{},
	}
}

// Spend counts work, with that on conditions since the last call, and reports whether any is left.
func (m *Memory) Spend(work int) bool {
	const conditionsPerStep = 4
	return m.Meter.Spend(work + m.Table.TakeWork()/conditionsPerStep)
}

// Join is value.Join for values that may be large.
func (m *Memory) Join(a, b *value.Value) *value.Value {
	if m.Meter.Exhausted() {
		return a
	}
	either, merged := value.JoinCounting(a, b)
	m.Spend(2 * merged)
	return either
}

// NewID returns a number that tells one loop or call from all others.
func (m *Memory) NewID() int {
	m.ids++
	return m.ids
}

// Unknown returns a new value of which nothing is known yet. t and from may be nil.
func (m *Memory) Unknown(t types.Type, gap value.Gap, from *Origin) *value.Value {
	sym := m.Table.NewRoot(value.Root{Kind: value.Local, Gap: gap}, t)
	if from != nil {
		m.origins[sym] = from
	}
	return value.Of(sym)
}

// OriginOf returns the calls that have hidden the value of s, or nil.
func (m *Memory) OriginOf(s *value.Sym) *Origin { return m.origins[s.Top()] }

// Allocate returns a reference to new memory.
func (m *Memory) Allocate(t types.Type, content *value.Value) *value.Value {
	cell := m.Table.NewRoot(value.Root{Kind: value.Cell}, t)
	m.heap = m.heap.set(cell, content)
	return value.Pointer(cell)
}

// Global returns the place of a package's variable.
func (m *Memory) Global(v *types.Var) *value.Sym {
	if m.globals[v] == nil {
		m.globals[v] = m.Table.NewRoot(value.Root{Kind: value.Global, N: len(m.variables)}, v.Type())
		m.variables = append(m.variables, v)
	}
	return m.globals[v]
}

// GlobalOf returns the package's variable that s lies in, or nil.
func (m *Memory) GlobalOf(s *value.Sym) *types.Var {
	if s.Root.Kind == value.Global {
		return m.variables[s.Root.N]
	}
	return nil
}

// Initialize gives a package's variable the value that it has when the function starts.
func (m *Memory) Initialize(v *types.Var, content *value.Value) {
	m.heap = m.heap.set(m.Global(v), content)
}

// Refine notes that s has been tested, so that freezing keeps what the test has shown.
func (m *Memory) Refine(s *value.Sym) { mark(m.refined, s) }

// Written reports whether anything has been stored at or below s, on any way through the function so far.
func (m *Memory) Written(s *value.Sym) bool { return m.written[s] }

// Escaped returns the references among the parameters through which code that is not followed may have written.
func (m *Memory) Escaped() []*value.Sym { return m.escaped }

// Places returns the places that have a content of their own, in the order in which they were first named.
func (m *Memory) Places() (places []*value.Sym) {
	m.heap.each(func(place *value.Sym, _ *value.Value) { places = append(places, place) })
	slices.SortFunc(places, func(a, b *value.Sym) int { return a.ID - b.ID })
	return places
}

func mark(marks map[*value.Sym]bool, s *value.Sym) {
	for ; s != nil && !marks[s]; s = s.Parent {
		marks[s] = true
	}
}

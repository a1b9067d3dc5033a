// Package summary says what a function does with its arguments and with slots, and carries that between packages as facts.
//
// It knows nothing of how a summary is inferred or applied.
package summary

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Summary is what callers need to know of a function. Its Syms start at parameters, type parameters, Updates and slots.
//
// A variable has one too: Results holds its value.
type Summary struct {
	TypeParams []*types.TypeParam // the receiver's first
	Holes      []Hole
	Calls      []Call
	Stores     []Store
	Updates    []Update
	Results    []*value.Value
	Writes     []Write
	Escapes    []*value.Sym // references that code not in view may write through
	// Returns is what holds of the parameters if it returns at all, as after a check that panics.
	Returns value.When
	// Forwards says that it is a marshaler which only hands its receiver, unchanged, to the encoder.
	Forwards bool
	// Cut names a bound past which the function does more with its arguments than this says.
	Cut string
}

// A Site is the argument of a call, or the value in a store. It is in no fact.
type Site struct {
	Pos    token.Pos // of the call's opening parenthesis, or of the store
	Arg    int       // not counting a receiver, which is -1
	Callee string
}

// A Call is a call of a func or method that the caller, or a slot, supplies.
type Call struct {
	Callee *value.Sym
	Method Method // zero for a func
	Args   []value.Held
	Sites  []Site // of the Args, in a Record
	When   value.When
	Route  []string // the functions on the way to the call
	Hops   int      // through how many callers it has been passed
	// Logs says that the callee takes a list of anything and cannot fail, as a logger's methods do.
	Logs bool
}

// Key returns a text that is equal for two calls of one summary that do the same.
func (c Call) Key() string { return (&Summary{Calls: []Call{c}}).String() }

// A Method is an interface's method, by names alone.
type Method struct {
	Name string
	// Interface is the interface's type. It is empty unless the call may lead to an encoder.
	Interface string
}

// A Store puts a value into a slot.
type Store struct {
	// Slot is the whole path, or only the field's name if there is an Owner.
	Slot slotpath.Path
	// Owner is the struct that has the field.
	Owner *value.Value
	// At leads from the slot to the part that is stored, such as a map's entry.
	At []value.Step
	// Value is value.None if callers have nothing to add to it, so that to them the store only removes what was there.
	Value *value.Value
	// Adds says that what was there stays, as with append.
	Adds bool
	// Picked says that the key is not known, so that a reader may or may not get this value.
	Picked bool
	// Data says that the slot is a private one that holds values, and not a collaborator.
	Data bool
	// Collected says that the field is only judged by all its stores, so that it does not matter whose it is.
	Collected bool
	// Hops counts the callers through which it has been passed.
	Hops int
}

// Key returns a text that is equal for two stores of one summary that do the same.
func (s Store) Key() string { return (&Summary{Stores: []Store{s}}).String() }

// An Update applies the caller's funcs to a struct:
//
//	for _, option := range options { option(&request) }
type Update struct {
	Funcs  *value.Sym
	Method Method // zero for funcs
	Before value.Held
}

// AddUpdate returns the number of an update in the summary; ok is false past the bound.
// A function that retries, or makes several requests with the same options, has it once.
func (s *Summary) AddUpdate(u Update) (n int, ok bool) {
	if n := slices.IndexFunc(s.Updates, u.repeats); n >= 0 {
		return n, true
	}
	if bound.Updates.Past(len(s.Updates) + 1) {
		return 0, false
	}
	s.Updates = append(s.Updates, u)
	return len(s.Updates) - 1, true
}

func (u Update) repeats(other Update) bool {
	text := func(u Update) string { return (&Summary{Updates: []Update{u}}).String() }
	return types.Identical(u.Before.Type, other.Before.Type) && text(u) == text(other)
}

// A Write replaces what a reference points to.
type Write struct {
	Through *value.Sym
	Value   *value.Value
}

// A Function is the Code of a func value.
type Function struct {
	Name     string
	Object   types.Object // nil for a literal, and for one that came in a fact
	TypeArgs []types.Type
	Variable string // the exported variable that it was read from, as "path.Name"
	Literal  bool   // of the function under analysis
	// Load returns its summary, or nil. That may be costly, and may change as the analysis goes on.
	Load func() *Summary

	value *value.Value
}

// Value returns the func value that is f, with nothing bound.
func (f *Function) Value() *value.Value {
	if f.value == nil || f.value.Funcs[0].Code != f { // f may be a changed copy
		f.value = &value.Value{Funcs: []value.Func{{Code: f}}}
	}
	return f.value
}

func (f *Function) String() string { return f.Name }

// CodeOf returns the function of a func value.
func CodeOf(fn value.Func) *Function { return fn.Code.(*Function) }

// Encodes reports whether calling the function may encode an argument.
func (s *Summary) Encodes() bool { return s != nil && len(s.Holes)+len(s.Calls) > 0 }

// Acts reports whether a caller has to apply the summary for the sake of what it passes.
func (s *Summary) Acts() bool {
	return s.Encodes() || s != nil && slices.ContainsFunc(s.Stores, func(store Store) bool { return !store.Value.IsNone() })
}

// Yields reports whether a result is a func that acts.
func (s *Summary) Yields() bool { return s.YieldsOneThat((*Summary).Acts) }

// YieldsOneThat reports whether a result is a func whose summary, which may be nil, passes a test.
func (s *Summary) YieldsOneThat(test func(*Summary) bool) bool {
	passes := func(v *value.Value) bool {
		return slices.ContainsFunc(v.Funcs, func(fn value.Func) bool { return test(CodeOf(fn).Load()) })
	}
	return slices.ContainsFunc(s.Results, func(result *value.Value) bool { return result.Contains(passes) })
}

// Params makes the Syms of a summary that is not inferred.
type Params struct {
	table value.Table
	syms  map[int]*value.Sym
}

// NewParams returns Params that has made no Sym.
func NewParams() *Params { return &Params{syms: map[int]*value.Sym{}} }

// At returns the Sym of parameter n.
func (p *Params) At(n int) *value.Sym {
	if p.syms[n] == nil {
		p.syms[n] = p.table.NewRoot(value.Root{Kind: value.Param, N: n}, nil)
	}
	return p.syms[n]
}

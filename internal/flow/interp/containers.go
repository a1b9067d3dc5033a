package interp

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

func (f *frame) number(reg ssa.Value) (int, bool) {
	text, ok := f.get(reg).Constant()
	if text == "" {
		return 0, ok
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

func (f *frame) indexStep(index ssa.Value) value.Step {
	if n, ok := f.number(index); ok {
		return value.Step{Kind: value.Index, N: n}
	}
	return f.keyStep(f.get(index))
}

// elementStep is like indexStep, and knows the reads that pass over some of a list of arguments.
func (f *frame) elementStep(at *ssa.IndexAddr) value.Step {
	if idiom.IsStoredTo(at) || !shape.HoldsAny(at.X.Type()) {
		return f.indexStep(at.Index)
	}
	if idiom.IsLast(at) {
		return value.Last
	}
	if first := idiom.FirstIndex(at.Index); first > 0 {
		return value.Step{Kind: value.Tail, N: first}
	}
	return f.indexStep(at.Index)
}

// firstOrOther returns the element at an address as two alternatives, if the code tells the first from the others. Otherwise it is nil.
// A test of the index then decides which of them gets to a call:
//
//	for i, arg := range args { if i > 0 { json.Marshal(arg) } }
func (f *frame) firstOrOther(address ssa.Value) *value.Value {
	at, ok := address.(*ssa.IndexAddr)
	if !ok || !shape.HoldsAny(at.X.Type()) || !idiom.IsTestedForZero(at.Index) {
		return nil
	}
	index := f.get(at.Index).Sym()
	if index == nil || idiom.FirstIndex(at.Index) > 0 {
		return nil
	}
	content, zero := f.mem.Load(f.get(at.X)), []value.Test{value.IsZero}
	first := content.Part(value.Step{Kind: value.Index}).Under(value.When{{Sym: index, In: zero}})
	others := content.Part(value.Step{Kind: value.Tail, N: 1}).Under(value.When{{Sym: index, Not: zero}})
	return f.mem.Join(first, others)
}

// keyStep returns the step to the element that a key selects. One unknown key always selects the same element.
func (f *frame) keyStep(key *value.Value) value.Step {
	if text, _ := key.Constant(); text != "" {
		return value.Step{Kind: value.Entry, Text: text}
	}
	if len(key.From) == 0 {
		return value.Step{Kind: value.Elem, N: -f.mem.NewID()}
	}
	s := key.From[0].Sym
	if s.Step.Kind == value.Key {
		return value.Step{Kind: value.Elem, N: s.Step.N}
	}
	return value.Step{Kind: value.Elem, N: s.ID}
}

func (f *frame) storeAt(instr *ssa.Store, ref, v *value.Value) {
	if at, ok := instr.Addr.(*ssa.IndexAddr); ok && isToAnyElement(ref) && f.readsToo(at) {
		f.mem.ForgetElements(f.get(at.X)) // for i, v := range list { list[i] = clean(v) }
		return
	}
	f.mem.Store(ref, v)
}

func isToAnyElement(ref *value.Value) bool {
	return len(ref.Refs) > 0 && ref.Refs[0].Step.Kind == value.Elem
}

// readsToo reports whether the element at an address is also read, under the same index.
func (f *frame) readsToo(at *ssa.IndexAddr) bool {
	users := at.Index.Referrers()
	return users != nil && slices.ContainsFunc(*users, func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.IndexAddr)
		return ok && idiom.IsRead(other) && slices.Equal(memory.PlacesOf(f.get(other.X)), memory.PlacesOf(f.get(at.X)))
	})
}

func (f *frame) send(channel, x ssa.Value, pos token.Pos) {
	v := f.get(x)
	f.mem.Store(memory.Address(f.get(channel), value.AnyElem), v)
	f.stores.noteStore(f.stores.placesIn(channel, value.AnyElem), v, true, pos)
}

func (f *frame) choose(instr *ssa.Select) {
	tuple := []*value.Value{value.Any, value.Any}
	for _, s := range instr.States {
		if s.Dir == types.RecvOnly {
			tuple = append(tuple, f.mem.Element(f.get(s.Chan)))
		} else {
			f.send(s.Chan, s.Send, s.Pos)
		}
	}
	f.tuples[instr] = tuple
}

func (f *frame) slice(instr *ssa.Slice) *value.Value {
	x := f.get(instr.X)
	if shape.Is[*types.Basic](instr.X.Type()) {
		return value.Any
	}
	low, constLow := 0, true
	if instr.Low != nil {
		low, constLow = f.number(instr.Low)
	}
	array, isArray := shape.Pointee(instr.X.Type()).Underlying().(*types.Array)
	whole := instr.High == nil
	if isArray && array.Len() == 0 {
		return f.emptySlice(instr.Type())
	}
	if isArray && len(x.Refs) == 1 {
		f.mem.FillLiteral(x.Refs[0], array.Len())
	}
	if !whole {
		high, constHigh := f.number(instr.High)
		if constHigh && high == 0 && isArray {
			return f.emptySlice(instr.Type())
		}
		if constHigh && high == 0 {
			return value.Zero
		}
		toEnd := isArray && int64(high) == array.Len()
		whole = toEnd || !constLow // list[i:j] takes it in batches
	}
	switch {
	case !whole:
		return value.Any
	case low == 0:
		return x
	}
	return f.mem.ListOf(instr.Type(), f.mem.Load(x).Part(value.Step{Kind: value.Tail, N: low}))
}

func (f *frame) builtin(name string, call *ssa.CallCommon, result types.Type) *value.Value {
	if len(call.Args) == 0 {
		return value.Any
	}
	first := f.get(call.Args[0])
	switch name {
	case "append":
		if slice, ok := result.Underlying().(*types.Slice); ok && value.Simple(slice.Elem()) {
			return f.appended(call, result, value.Any)
		}
		return f.appended(call, result, f.mem.ListOf(result, value.Join(f.mem.Element(first), f.mem.Element(f.get(call.Args[1])))))
	case "copy":
		f.mem.Store(memory.Address(first, value.AnyElem), f.mem.Element(f.get(call.Args[1])))
	case "delete":
		if step := f.keyStep(f.get(call.Args[1])); step.Kind == value.Entry {
			f.mem.Store(memory.Address(first, step), value.None)
		} else {
			f.mem.ForgetElements(first)
		}
		f.stores.noteStore(f.stores.placesIn(call.Args[0], f.keys.entryStep(f.get(call.Args[1]))), value.None, false, call.Pos())
	case "clear":
		f.stores.noteStore(memory.PlacesOf(first), value.None, false, call.Pos())
		f.mem.Store(first, value.Empty)
	case "len":
		return f.guards.derivedFrom(f.mem.Unknown(result, value.Unseen, nil), f.guards.subjectsOf(first))
	case "ssa:wrapnilchk":
		return first
	}
	return value.Any
}

func (f *frame) emptySlice(t types.Type) *value.Value {
	if !f.pkg.Budget.NilSlices {
		return value.Zero
	}
	return f.mem.Allocate(t, value.Empty)
}

// appended says of the result of append whether it may be nil, where that is told.
func (f *frame) appended(call *ssa.CallCommon, t types.Type, result *value.Value) *value.Value {
	if !f.pkg.Budget.NilSlices {
		return result
	}
	added, _ := ssafn.Varargs(call.Args[len(call.Args)-1])
	switch {
	case len(added) == 0 && f.get(call.Args[0]).MaybeZero():
		return f.mem.Join(result, value.Zero)
	case result.MaybeZero():
		return f.mem.Allocate(t, result)
	}
	return result
}

package interp

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

func (f *frame) number(reg ssa.Value) (int, bool) {
	text, ok := f.get(reg).Constant()
	if !ok || text == "" {
		return 0, ok
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

func (f *frame) indexStep(index ssa.Value) value.Step {
	if n, ok := f.number(index); ok {
		return value.Step{Kind: value.Index, N: n}
	}
	return f.keyStep(f.get(index), false)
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
	content, zero := f.load(f.get(at.X)), []value.Test{value.IsZero}
	first := content.Part(value.Step{Kind: value.Index}).Under(value.When{{Sym: index, In: zero}})
	others := content.Part(value.Step{Kind: value.Tail, N: 1}).Under(value.When{{Sym: index, Not: zero}})
	return f.join(first, others)
}

// keyStep returns the step to the element that a key selects. One unknown key always selects the same element.
func (f *frame) keyStep(key *value.Value, ofMap bool) value.Step {
	if text, ok := key.Constant(); ok && text != "" && ofMap {
		return value.Step{Kind: value.Entry, Text: text}
	}
	if len(key.From) == 0 {
		return value.Step{Kind: value.Elem, N: -f.newID()}
	}
	s := key.From[0].Sym
	if s.Parent != nil && s.Step.Kind == value.Key {
		return value.Step{Kind: value.Elem, N: s.Step.N}
	}
	return value.Step{Kind: value.Elem, N: s.ID}
}

// element returns any one element of a channel, slice or map.
func (f *frame) element(ref *value.Value) *value.Value {
	return f.load(ref).Part(value.Step{Kind: value.Elem, N: -f.newID()})
}

// forgetElements stands for a change to some elements that cannot be followed.
func (f *frame) forgetElements(ref *value.Value) {
	for _, place := range placesOf(ref) {
		if object, within := split(place); len(within) == 0 {
			f.sweep(object, &value.Value{Unknown: value.Escaped})
		} else {
			f.write(place, &value.Value{Unknown: value.Escaped})
		}
	}
}

func (f *frame) storeAt(instr *ssa.Store, ref, v *value.Value) {
	if at, ok := instr.Addr.(*ssa.IndexAddr); ok && len(ref.Refs) > 0 && ref.Refs[0].Step.Kind == value.Elem && f.readsToo(at) {
		f.forgetElements(f.get(at.X)) // for i, v := range list { list[i] = clean(v) }
		return
	}
	f.store(ref, v)
}

// readsToo reports whether the element at an address is also read, under the same index.
func (f *frame) readsToo(at *ssa.IndexAddr) bool {
	users := at.Index.Referrers()
	return users != nil && slices.ContainsFunc(*users, func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.IndexAddr)
		return ok && idiom.IsRead(other) && slices.Equal(placesOf(f.get(other.X)), placesOf(f.get(at.X)))
	})
}

func (f *frame) send(channel, x ssa.Value, pos token.Pos) {
	v := f.get(x)
	f.store(address(f.get(channel), value.AnyElem), v)
	f.noteStore(f.placesIn(channel, value.AnyElem), v, true, pos)
}

func (f *frame) choose(instr *ssa.Select) {
	tuple := []*value.Value{value.Any, value.Any}
	for _, s := range instr.States {
		if s.Dir == types.RecvOnly {
			tuple = append(tuple, f.element(f.get(s.Chan)))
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
		return value.Zero
	}
	if isArray && len(x.Refs) == 1 {
		f.fillLiteral(x.Refs[0], array.Len())
	}
	if !whole {
		high, constHigh := f.number(instr.High)
		if constHigh && high == 0 {
			return value.Zero
		}
		whole = constHigh && isArray && int64(high) == array.Len() || !constLow // list[i:j] takes it in batches
	}
	switch {
	case !whole:
		return value.Any
	case !constLow || low == 0:
		return x
	}
	return f.listOf(instr.Type(), f.load(x).Part(value.Step{Kind: value.Tail, N: low}))
}

// fillLiteral drops the zero that stands for an array's other elements once there are none.
func (f *frame) fillLiteral(array *value.Sym, length int64) {
	if content := f.read(array); int64(len(content.Parts)) == length && content.Listed(value.AnyElem) == nil && !content.Open() {
		f.write(array, &value.Value{Set: true, Parts: content.Parts})
	}
}

func (f *frame) listOf(t types.Type, element *value.Value) *value.Value {
	if element.IsNone() {
		return value.Zero
	}
	return f.allocate(t, value.Empty.With(value.AnyElem, element))
}

func (f *frame) builtin(name string, call *ssa.CallCommon, result types.Type) *value.Value {
	if len(call.Args) == 0 {
		return value.Any
	}
	first := f.get(call.Args[0])
	switch name {
	case "append":
		if slice, ok := result.Underlying().(*types.Slice); ok && value.Simple(slice.Elem()) || len(call.Args) < 2 {
			return value.Any
		}
		return f.listOf(result, value.Join(f.element(first), f.element(f.get(call.Args[1]))))
	case "copy":
		f.store(address(first, value.AnyElem), f.element(f.get(call.Args[1])))
	case "delete":
		if step := f.keyStep(f.get(call.Args[1]), true); step.Kind == value.Entry {
			f.store(address(first, step), value.None)
		} else {
			f.forgetElements(first)
		}
		f.noteStore(f.placesIn(call.Args[0], f.entryStep(f.get(call.Args[1]))), value.None, false, call.Pos())
	case "clear":
		f.noteStore(placesOf(first), value.None, false, call.Pos())
		f.store(first, value.Empty)
	case "len":
		return f.derivedFrom(f.unknown(result, value.Unseen, nil), f.subjectsOf(first))
	case "ssa:wrapnilchk":
		return first
	}
	return value.Any
}

package flow

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/value"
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
	stores := slices.ContainsFunc(*at.Referrers(), func(user ssa.Instruction) bool { _, ok := user.(*ssa.Store); return ok })
	if stores || !holdsAny(at.X.Type()) {
		return f.indexStep(at.Index)
	}
	if back, ok := at.Index.(*ssa.BinOp); ok && back.Op == token.SUB && lengthOf(back.X) == at.X {
		if n, _ := f.number(back.Y); n == 1 {
			return value.Last
		}
	}
	if first := f.firstIndex(at.Index); first > 0 {
		return value.Step{Kind: value.Tail, N: first}
	}
	return f.indexStep(at.Index)
}

// firstIndex returns where a loop's counter starts to count: "i := 1", or "if i == 0 { continue }".
func (f *frame) firstIndex(index ssa.Value) int {
	if phi, ok := index.(*ssa.Phi); ok && isConst(phi.Edges[0]) {
		if first, _ := f.number(phi.Edges[0]); first > 0 && f.order.loops[phi.Block()] != nil {
			return first
		}
	}
	if index.Referrers() == nil {
		return 0
	}
	for _, user := range *index.Referrers() {
		test, ok := user.(*ssa.BinOp)
		if !ok || !isConst(test.Y) || f.get(test.Y) != value.Zero || len(test.Block().Succs) != 2 {
			continue
		}
		atZero := test.Block().Succs[1]
		if test.Op == token.EQL {
			atZero = test.Block().Succs[0]
		}
		if atZero.Comment == "for.post" || atZero.Dominates(test.Block()) {
			return 1
		}
	}
	return 0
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

// entryStep is like keyStep for a store into a map, where a key that is a parameter is left to the callers.
func (f *frame) entryStep(key *value.Value) value.Step {
	if s := key.Sym(); s != nil && isParam(s) && s.Parent == nil {
		return value.Step{Kind: value.EntryAt, N: s.Root.N}
	}
	return f.keyStep(key, true)
}

// element returns any one element of a channel, slice or map.
func (f *frame) element(ref *value.Value) *value.Value {
	return f.load(ref).Part(value.Step{Kind: value.Elem, N: -f.newID()})
}

// selected returns the element that an unknown key selects. Each known entry remembers which key it needs.
func selected(content *value.Value, step value.Step, key *value.Sym) *value.Value {
	v := value.None
	for _, p := range content.Elements(step) {
		if p.Step.Kind == value.Entry && key != nil {
			p.Value = p.Value.Under(value.When{{Sym: key, In: []value.Test{{Text: p.Step.Text}}}})
		}
		v = value.Join(v, p.Value)
	}
	return v
}

func (f *frame) lookUp(instr *ssa.Lookup) {
	v := value.Any
	if !is[*types.Basic](instr.X.Type()) {
		key, content := f.get(instr.Index), f.load(f.get(instr.X))
		step := f.keyStep(key, true)
		if content.Plain() && holdsAny(instr.X.Type()) {
			step = f.entryStep(key)
		}
		// A key from a list of wanted ones may never select the bad entry.
		own := slices.ContainsFunc(key.From, func(in value.Input) bool { _, ok := f.keyed[in.Sym]; return ok })
		if step.Kind != value.Elem {
			v = content.Part(step)
		} else if own || !holdsAny(instr.X.Type()) {
			v = selected(content, step, key.Sym())
		}
	}
	// if !known[reflect.TypeOf(v)] { return }
	found := f.tainted(f.unknown(nil, value.Unseen, nil), f.subjectsOfKey(f.get(instr.Index)))
	if is[*types.Basic](instr.Type()) && len(f.subjectsOf(found)) > 0 {
		v = found
	}
	f.tuples[instr] = []*value.Value{v, found}
	f.set(instr, v)
}

func (f *frame) next(instr *ssa.Next) {
	if instr.IsString {
		return
	}
	content := f.load(f.get(instr.Iter))
	var keyType types.Type
	if m, ok := instr.Iter.(*ssa.Range).X.Type().Underlying().(*types.Map); ok {
		keyType = m.Key()
	}
	id := -f.newID()
	key := content.Part(value.Step{Kind: value.Key, N: id})
	var own *value.Sym
	if key.Sym() == nil || len(content.Parts) > 0 {
		own = f.unknown(keyType, value.Unseen, nil).Sym()
		key = value.Join(key, value.Of(own))
	}
	element := selected(content, value.Step{Kind: value.Elem, N: id}, own)
	if holdsAny(instr.Iter.(*ssa.Range).X.Type()) {
		if f.keyed == nil {
			f.keyed = map[*value.Sym][]*value.Sym{}
		}
		for _, in := range key.From {
			f.keyed[in.Sym] = f.contents(element)
		}
	}
	f.tuples[instr] = []*value.Value{value.Any, key, element}
}

func (f *frame) updateMap(instr *ssa.MapUpdate) {
	m, key, v := f.get(instr.Map), f.get(instr.Key), f.get(instr.Value)
	step := f.entryStep(key)
	if step.Kind == value.Elem && f.rangesOver(instr.Key, m) {
		f.forgetElements(m) // for k, v := range m { m[k] = clean(v) }
		return
	}
	if overwritten(instr) {
		return
	}
	at := address(m, step)
	f.store(at, v)
	if types.IsInterface(instr.Key.Type()) || step.Kind != value.Entry && !value.Simple(instr.Key.Type()) {
		f.store(address(m, value.Step{Kind: value.Key}), key)
	}
	f.noteLater(at, v, instr.Pos())
	f.noteEntry(instr, step, v)
}

// overwritten reports whether the next thing done with a map is a store under the same unknown key.
func overwritten(store *ssa.MapUpdate) bool {
	if isConst(store.Key) {
		return false
	}
	block := store.Block().Instrs
	for _, next := range block[slices.Index(block, ssa.Instruction(store))+1:] {
		switch next := next.(type) {
		case *ssa.MapUpdate:
			return next.Map == store.Map && next.Key == store.Key
		case ssa.CallInstruction:
			return false
		}
	}
	return false
}

// rangesOver reports whether a key comes from a loop over the same map.
func (f *frame) rangesOver(key ssa.Value, m *value.Value) bool {
	if extract, ok := key.(*ssa.Extract); ok {
		if next, ok := extract.Tuple.(*ssa.Next); ok {
			return slices.Equal(placesOf(f.get(next.Iter)), placesOf(m))
		}
	}
	return false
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
		return ok && slices.Equal(placesOf(f.get(other.X)), placesOf(f.get(at.X))) &&
			slices.ContainsFunc(*other.Referrers(), func(use ssa.Instruction) bool { _, isStore := use.(*ssa.Store); return !isStore })
	})
}

func (f *frame) send(channel, x ssa.Value, pos token.Pos) {
	at, v := address(f.get(channel), value.AnyElem), f.get(x)
	f.store(at, v)
	f.noteLater(at, v, pos)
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
	if is[*types.Basic](instr.X.Type()) {
		return value.Any
	}
	low, constLow := 0, true
	if instr.Low != nil {
		low, constLow = f.number(instr.Low)
	}
	array, isArray := pointee(instr.X.Type()).Underlying().(*types.Array)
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
	case "clear":
		f.store(first, value.Empty)
	case "len":
		return f.tainted(f.unknown(result, value.Unseen, nil), f.subjectsOf(first))
	case "ssa:wrapnilchk":
		return first
	}
	return value.Any
}

package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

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
	if !shape.Is[*types.Basic](instr.X.Type()) {
		key, content := f.get(instr.Index), f.load(f.get(instr.X))
		step := f.keyStep(key, true)
		if content.Plain() && (shape.HoldsAny(instr.X.Type()) || f.pkg.Shapes.Dispatches(instr.X.Type()) || f.pkg.Own && f.pkg.Shapes.Carries(instr.X.Type())) {
			step = f.entryStepOf(instr.Index)
		}
		// A key from a list of wanted ones may never select the bad entry.
		own := slices.ContainsFunc(key.From, func(in value.Input) bool { _, ok := f.keyed[in.Sym]; return ok })
		if step.Kind != value.Elem {
			v = content.Part(step)
		} else if own || !shape.HoldsAny(instr.X.Type()) {
			if !own && content.Plain() {
				step.Text = value.PickedElem.Text
			}
			v = selected(content, step, key.Sym())
		}
	}
	// if !known[reflect.TypeOf(v)] { return }
	found := f.derivedFrom(f.unknown(nil, value.Unseen, nil), f.subjectsOfKey(f.get(instr.Index)))
	if shape.Is[*types.Basic](instr.Type()) && len(f.subjectsOf(found)) > 0 {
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
	if shape.HoldsAny(instr.Iter.(*ssa.Range).X.Type()) {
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
	step := f.entryStepOf(instr.Key)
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
		if shape.Is[*types.Chan](instr.Key.Type()) {
			f.noteStore(f.placesIn(instr.Map, value.Step{Kind: value.Key}), key, false, instr.Pos())
		}
	}
	stored, adds := f.added(instr.Value)
	f.noteStore(f.placesIn(instr.Map, step), stored, adds, instr.Pos())
	if f.final {
		f.noteCycles(f.placesIn(instr.Map, step), stored, instr.Value)
	}
	f.noteEntry(instr, step, v)
}

// overwritten reports whether the next thing done with a map is a store under the same unknown key.
func overwritten(store *ssa.MapUpdate) bool {
	if ssafn.IsConst(store.Key) {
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

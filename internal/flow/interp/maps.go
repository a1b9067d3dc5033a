package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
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
		key, content := f.get(instr.Index), f.mem.Load(f.get(instr.X))
		step := f.keyStep(key)
		if content.Plain() && f.isRoutedByKey(instr.X.Type()) {
			step = f.keys.entryStepOf(instr.Index)
		}
		// A key from a list of wanted ones may never select the bad entry.
		own := slices.ContainsFunc(key.From, func(in value.Input) bool { _, ok := f.guards.keyed[in.Sym]; return ok })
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
	found := f.guards.derivedFrom(f.mem.Unknown(nil, value.Unseen, nil), f.guards.subjectsOfKey(f.get(instr.Index)))
	if shape.Is[*types.Basic](instr.Type()) && len(f.guards.subjectsOf(found)) > 0 {
		v = found
	}
	f.tuples[instr] = []*value.Value{v, found}
	f.set(instr, v)
}

func (f *frame) next(instr *ssa.Next) {
	if instr.IsString {
		return
	}
	content := f.mem.Load(f.get(instr.Iter))
	var keyType types.Type
	if m, ok := instr.Iter.(*ssa.Range).X.Type().Underlying().(*types.Map); ok {
		keyType = m.Key()
	}
	id := -f.mem.NewID()
	key := content.Part(value.Step{Kind: value.Key, N: id})
	var own *value.Sym
	if key.Sym() == nil || len(content.Parts) > 0 {
		own = f.mem.Unknown(keyType, value.Unseen, nil).Sym()
		key = value.Join(key, value.Of(own))
	}
	element := selected(content, value.Step{Kind: value.Elem, N: id}, own)
	if shape.HoldsAny(instr.Iter.(*ssa.Range).X.Type()) {
		if f.guards.keyed == nil {
			f.guards.keyed = map[*value.Sym][]*value.Sym{}
		}
		for _, in := range key.From {
			f.guards.keyed[in.Sym] = f.guards.contents(element)
		}
	}
	f.tuples[instr] = []*value.Value{value.Any, key, element}
}

func (f *frame) updateMap(instr *ssa.MapUpdate) {
	m, key, v := f.get(instr.Map), f.get(instr.Key), f.get(instr.Value)
	step := f.keys.entryStepOf(instr.Key)
	if f.rangesOver(instr.Key, m) {
		f.mem.ForgetElements(m) // for k, v := range m { m[k] = clean(v) }
		return
	}
	if idiom.IsOverwritten(instr) {
		return
	}
	if step.Kind == value.EntryAt {
		f.exits.noteMade(v)
	}
	at := memory.Address(m, step)
	f.mem.Store(at, v)
	if types.IsInterface(instr.Key.Type()) || !value.Simple(instr.Key.Type()) {
		f.mem.Store(memory.Address(m, value.Step{Kind: value.Key}), key)
		if shape.Is[*types.Chan](instr.Key.Type()) {
			f.stores.noteStore(f.stores.placesIn(instr.Map, value.Step{Kind: value.Key}), key, false, instr.Pos())
		}
	}
	stored, adds := f.stores.added(instr.Value)
	f.stores.noteStore(f.stores.placesIn(instr.Map, step), stored, adds, instr.Pos())
	if f.final {
		f.showWatchers(f.stores.placesIn(instr.Map, step), stored, instr.Value)
	}
	f.noteEntry(instr, step, v)
}

// rangesOver reports whether a key comes from a loop over the same map.
func (f *frame) rangesOver(key ssa.Value, m *value.Value) bool {
	ranged := idiom.RangedMap(key)
	return ranged != nil && slices.Equal(memory.PlacesOf(f.get(ranged)), memory.PlacesOf(m))
}

// isRoutedByKey reports whether the entries of a map are followed, so that it matters which key picks one.
func (f *frame) isRoutedByKey(m types.Type) bool {
	if shape.HoldsAny(m) || f.pkg.Shapes.Dispatches(m) {
		return true
	}
	return f.pkg.Budget.Wiring && (f.pkg.Shapes.Carries(m) || f.pkg.Shapes.IsHolder(shape.Core(m)))
}

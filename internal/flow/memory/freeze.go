package memory

import (
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A freezer copies what references point to out of the heap, so that a value stands alone.
type freezer struct {
	m *Memory
	// forCallers leaves alone what parameters point to: the summary's writes tell of that.
	forCallers bool
	// captured also copies what closures have captured.
	captured bool
	// forSlot leaves alone a holder that was not made here, or that another points to: all that matters of it is which one it is.
	forSlot, inHolder bool
	done              map[*value.Value]*value.Value
	places            map[*value.Sym]*value.Value
}

// Freeze returns a value with what it points to copied out of the heap. forCallers leaves alone what parameters point to.
func (m *Memory) Freeze(v *value.Value, forCallers bool) *value.Value {
	z := freezer{m: m, forCallers: forCallers, captured: forCallers}
	return z.value(v)
}

// FreezeForSlot freezes a value that other code may use later. captured also copies what its closures have captured.
func (m *Memory) FreezeForSlot(v *value.Value, captured bool) *value.Value {
	z := freezer{m: m, captured: captured, forSlot: true}
	return z.value(v)
}

func (z *freezer) value(v *value.Value) *value.Value {
	if len(v.Refs)+len(v.From)+len(v.Parts)+len(v.Holds)+len(v.Funcs) == 0 {
		return v
	}
	if frozen := z.done[v]; frozen != nil {
		return frozen
	}
	if z.done == nil {
		z.done, z.places = map[*value.Value]*value.Value{}, map[*value.Sym]*value.Value{}
	}
	if !z.m.Spend(4) {
		return value.Any
	}
	if v.Unknown != value.Known && z.m.MayBeSeveralNodes(v) { // their links would be unrolled once for each of them
		z.done[v] = &value.Value{Unknown: v.Unknown, Consts: v.Consts, From: v.From}
		return z.done[v]
	}
	frozen := v
	if len(v.Funcs) == 0 || z.captured {
		frozen = v.Map(z.value)
	}
	for i, in := range v.From {
		if z.forCallers && in.Sym.Root.Kind == value.Param {
			continue
		}
		if z.m.written[in.Sym] || z.m.refined[in.Sym] {
			frozen = z.input(frozen, v, i)
		}
	}
	if len(v.Refs) > 0 {
		next := *frozen.With(value.Pointee, z.pointee(v))
		next.Refs, next.Set = nil, true
		frozen = &next
	}
	z.done[v] = frozen
	return frozen
}

// input lists those parts of an unknown value that the function has changed or tested.
func (z *freezer) input(frozen, v *value.Value, i int) *value.Value {
	s := v.From[i].Sym
	if z.forSlot && s.Type != nil && z.m.Shapes.IsHolder(shape.Core(s.Type)) {
		return frozen
	}
	if s.Type == nil || shape.IsAny(s.Type) {
		if z.m.changed(s) {
			next := *frozen
			next.From = slices.Clone(next.From)
			next.From[i].Escaped = true
			return &next
		}
		return frozen
	}
	for _, part := range s.Children {
		if !z.m.written[part] && !z.m.refined[part] || frozen.Listed(part.Step) != nil {
			continue
		}
		switch part.Step.Kind {
		case value.Deref:
			frozen = frozen.With(value.Pointee, z.pointee(v))
		case value.Field, value.Entry, value.Index:
			frozen = frozen.With(part.Step, z.value(v.Part(part.Step)))
		case value.Elem:
			if z.m.changed(part) && len(v.From) == 1 { // what a loop did to its element, it did to all
				return value.Empty.With(value.AnyElem, z.value(v.Part(part.Step)))
			}
		}
	}
	return frozen
}

func (z *freezer) pointee(ref *value.Value) *value.Value {
	if len(ref.Refs) == 1 && !ref.Open() {
		return z.place(ref.Refs[0])
	}
	v := value.None
	if ref.Unknown != value.Known {
		v = &value.Value{Unknown: ref.Unknown}
	}
	for _, place := range ref.Refs {
		v = z.m.Join(v, z.place(place))
	}
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place != nil {
			v = z.m.Join(v, z.place(place).Under(in.When))
		}
	}
	return v
}

func (z *freezer) place(place *value.Sym) *value.Value {
	if frozen := z.places[place]; frozen != nil {
		return frozen
	}
	content, inHolder := z.m.Read(place), z.inHolder
	if z.forSlot && !content.Instance.IsZero() {
		if inHolder {
			return IdentityOf(content)
		}
		z.inHolder = true
	}
	z.places[place] = value.None // a cycle ends here
	z.places[place] = z.value(content)
	z.inHolder = inHolder
	return z.places[place]
}

package flow

import (
	"slices"

	"github.com/serialvet/serialvet/internal/value"
)

// A freezer copies what references point to out of the heap, so that a value stands alone.
type freezer struct {
	*frame
	// forCallers leaves alone what parameters point to: the summary's writes tell of that.
	forCallers bool
	done       map[*value.Value]*value.Value
	places     map[*value.Sym]*value.Value
}

func (f *frame) freeze(v *value.Value, forCallers bool) *value.Value {
	z := freezer{frame: f, forCallers: forCallers}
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
	z.spend(4)
	frozen := v
	if len(v.Funcs) == 0 || z.forCallers {
		frozen = v.Map(z.value)
	}
	for i, in := range v.From {
		if (z.written[in.Sym] || z.refined[in.Sym]) && (!z.forCallers || in.Sym.Root.Kind != value.Param) {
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
	if s.Type == nil || isAny(s.Type) {
		if z.changed(s) {
			next := *frozen
			next.From = slices.Clone(next.From)
			next.From[i].Escaped = true
			return &next
		}
		return frozen
	}
	for _, part := range s.Children {
		if !z.written[part] && !z.refined[part] || frozen.Listed(part.Step) != nil {
			continue
		}
		switch part.Step.Kind {
		case value.Deref:
			frozen = frozen.With(value.Pointee, z.pointee(v))
		case value.Field, value.Entry, value.Index:
			frozen = frozen.With(part.Step, z.value(v.Part(part.Step)))
		case value.Elem:
			if z.changed(part) && len(v.From) == 1 { // what a loop did to its element, it did to all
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
		v = z.join(v, z.place(place))
	}
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place != nil {
			v = z.join(v, z.place(place).Under(in.When))
		}
	}
	return v
}

func (z *freezer) place(place *value.Sym) *value.Value {
	if z.places[place] == nil {
		z.places[place] = value.None // a cycle ends here
		z.places[place] = z.value(z.read(place))
	}
	return z.places[place]
}

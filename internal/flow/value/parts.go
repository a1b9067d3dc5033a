package value

import (
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
)

func (v *Value) find(step Step) (int, bool) {
	return slices.BinarySearchFunc(v.Parts, step, func(p Part, s Step) int { return p.Step.compare(s) })
}

// Listed returns the part that v lists under that step, or nil.
func (v *Value) Listed(step Step) *Value {
	if i, ok := v.find(step); ok {
		return v.Parts[i].Value
	}
	return nil
}

func (v *Value) listedOr(step Step, otherwise *Value) *Value {
	if part := v.Listed(step); part != nil {
		return part
	}
	return otherwise
}

// Part returns what is known of one part of v. It does not follow Refs, which only a heap can.
func (v *Value) Part(step Step) *Value {
	switch step.Kind {
	case Elem, Tail:
		all := None
		for _, element := range v.Elements(step) {
			all = Join(all, element.Value)
		}
		return all
	case Key:
		return Join(v.listedOr(Step{Kind: Key}, None), v.derive(step))
	}
	if part := v.Listed(step); part != nil {
		return part
	}
	if n := len(v.Parts); step == Last && n > 0 {
		if v.Parts[n-1].Step.Kind != Index || v.Open() {
			return Any
		}
		return v.Parts[n-1].Value
	}
	if step.Kind == Entry {
		return Join(v.listedOr(AnyElem, None).atKey(step), v.derive(step))
	}
	if step.IsElement() {
		return Join(v.listedOr(AnyElem, None), v.derive(step))
	}
	return v.derive(step)
}

// Elements returns those elements of a container's content that an Elem or Tail step may select:
// each one whose key is known, and then the rest as one.
func (v *Value) Elements(step Step) []Part {
	var elements []Part
	var listed []Test
	for _, p := range v.Parts {
		if !p.Step.IsElement() || p.Step.Kind == Elem {
			continue
		}
		if key, ok := p.Step.Key(); ok && len(v.From) > 0 {
			listed = append(listed, Test{Text: key})
		}
		if !p.Value.IsNone() && (step.Kind != Tail || p.Step.N >= step.N) {
			elements = append(elements, p)
		}
	}
	rest := v.derive(step)
	if len(listed) > 0 && step.Kind == Elem {
		// The caller's entries under these keys were overwritten or deleted.
		others := *rest
		others.From = slices.Clone(rest.From)
		for i, in := range others.From {
			others.From[i].When, _ = in.When.And(When{{Sym: in.Sym.Parent.Child(Step{Kind: Key, N: step.N}), Not: listed}})
		}
		rest = &others
	}
	rest = Join(v.listedOr(AnyElem, None), rest)
	if !rest.IsNone() {
		elements = append(elements, Part{AnyElem, rest})
	}
	return elements
}

// derive returns a part that v does not list.
func (v *Value) derive(step Step) *Value {
	zero := v.hasZero() && !slices.Contains([]StepKind{Deref, Key, Assert, Returned}, step.Kind) // nil has none of those
	switch {
	case len(v.From) > 0:
		return v.deriveFromInputs(step, zero)
	case v.Unknown == Unseen:
		return Any
	case v.Unknown != Known:
		return &Value{Unknown: v.Unknown}
	case zero:
		return Zero
	}
	return None
}

// deriveFromInputs takes the step from each Sym that v may be. zero says that the part may be zero besides.
func (v *Value) deriveFromInputs(step Step, zero bool) *Value {
	if only := v.From[0]; len(v.From)+len(only.When) == 1 && !only.Escaped {
		if v.Unknown == Known && !zero {
			return Of(only.Sym.Child(step))
		}
	}
	part := &Value{Unknown: v.Unknown, From: make([]Input, 0, len(v.From))}
	for _, in := range v.From {
		in.Sym = in.Sym.Child(step)
		if c, _ := in.When.On(in.Sym); c.Nil() {
			zero = true
		} else if in.Sym == nil {
			part.Unknown = Bounded
		} else {
			part.From = append(part.From, in)
		}
	}
	if zero {
		part.Consts = Zero.Consts
	}
	return part
}

// With returns v with one part replaced. An element whose key is not known is added instead, and so is a key.
func (v *Value) With(step Step, part *Value) *Value {
	noRoom := step.IsElement() && bound.Elements.Past(len(v.Parts)+1) && v.Listed(step) == nil
	if step.Kind == Elem || step.Kind == Tail || noRoom {
		step = AnyElem
	}
	if v.Listed(step) == part {
		return v
	}
	i, listed := v.find(step)
	if !listed {
		next := *v
		next.Parts = slices.Concat(v.Parts[:i], []Part{{step, part}}, v.Parts[i:])
		return &next
	}
	if step.Kind == Elem || step.Kind == Key {
		part = Join(v.Parts[i].Value, part)
	}
	if part == v.Parts[i].Value {
		return v
	}
	next := *v
	next.Parts = slices.Clone(v.Parts)
	next.Parts[i].Value = part
	return &next
}

// HasElements reports whether a container's content may have any element.
func (v *Value) HasElements() bool {
	return v.Open() || v.hasZero() ||
		slices.ContainsFunc(v.Parts, func(p Part) bool { return p.Step.IsElement() && !p.Value.IsNone() })
}

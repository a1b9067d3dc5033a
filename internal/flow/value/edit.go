package value

import "slices"

// UnderWhereDifferent is like Under, but leaves alone the parts that v shares with other:
// where two routes meet, what they agree on holds under no condition.
func (v *Value) UnderWhereDifferent(other *Value, w When) *Value {
	if v == other || len(w) == 0 {
		return v
	}
	if len(v.Parts) == 0 {
		return v.Under(w)
	}
	next := *v
	if len(v.From)+len(v.Holds)+len(v.Funcs) > 0 {
		base := *v
		base.Parts, base.Consts = nil, nil
		next = *base.Under(w)
		next.Consts = append(slices.Clip(v.Consts), next.Consts...)
	}
	next.Parts, _ = mapped(v.Parts, func(p Part) (Part, bool) {
		part := p.Value.UnderWhereDifferent(other.listedOr(p.Step, None), w)
		return Part{p.Step, part}, part != p.Value
	})
	return &next
}

// AfterEscape returns v without the interfaces and references that lie behind its own references, for those may have been cleared.
func (v *Value) AfterEscape() *Value {
	if len(v.Parts)+len(v.Holds) == 0 {
		return v
	}
	return v.Rewrite(func(v *Value) *Value {
		if pointee := v.Listed(Pointee); pointee != nil {
			return v.With(Pointee, pointee.Rewrite(forget))
		}
		return v
	})
}

// forget drops what v points to or holds in an interface, but not its other parts.
func forget(v *Value) *Value {
	if v.Listed(Pointee) != nil {
		return Zero
	}
	if len(v.Holds)+len(v.From) == 0 {
		return v
	}
	return &Value{Unknown: Escaped, Instance: v.Instance, Parts: v.Parts}
}

// Size returns the number of distinct values in v.
func (v *Value) Size() int {
	distinct := map[*Value]bool{}
	v.Visit(func(v *Value) bool { distinct[v] = true; return true })
	return len(distinct)
}

// Trimmed returns v with no more than limit values in it. Elements that hold only strings and numbers
// go first, and then what lies deepest.
func (v *Value) Trimmed(limit int) *Value {
	if v.Size() <= limit {
		return v
	}
	v = v.Rewrite(withoutSimpleElements)
	kept := map[*Value]bool{v: true}
	for queue := []*Value{v}; len(queue) > 0; queue = queue[1:] {
		queue[0].Map(func(part *Value) *Value {
			if !kept[part] && len(kept) < limit {
				kept[part] = true
				queue = append(queue, part)
			}
			return part
		})
	}
	bounded, done := &Value{Unknown: Bounded}, map[*Value]*Value{}
	var trim func(*Value) *Value
	trim = func(v *Value) *Value {
		if !kept[v] {
			return bounded
		}
		if done[v] == nil {
			next := *v.Map(trim)
			if len(next.Parts) > limit {
				next.Parts, next.Unknown = next.Parts[:limit], Bounded
			}
			done[v] = &next
		}
		return done[v]
	}
	return trim(v)
}

// withoutSimpleElements replaces the elements that hold only strings and numbers by one of no interest.
func withoutSimpleElements(v *Value) *Value {
	simple := func(p Part) bool {
		e := p.Value
		if pointee := e.Listed(Pointee); pointee != nil {
			e = pointee
		}
		if len(e.Holds) == 1 && e.Holds[0].Value.Listed(Pointee) != nil {
			e = e.Holds[0].Value.Listed(Pointee) // a container that has been emptied in turn
			return p.Step.IsElement() && len(e.Parts) == 1 && e.Listed(AnyElem) == Empty
		}
		if !p.Step.IsElement() || e.IsNone() || e.Open() {
			return false
		}
		return len(e.Parts)+len(e.Funcs) == 0 && !slices.ContainsFunc(e.Holds, func(h Held) bool { return !Simple(h.Type) })
	}
	if v.Open() || !slices.ContainsFunc(v.Parts, simple) {
		return v
	}
	next := *v
	next.Parts = slices.DeleteFunc(slices.Clone(v.Parts), simple)
	return next.With(AnyElem, Empty)
}

// WithoutImplied returns v without the fields, or the pointee, that would be the same if it did not list them.
// A test of a deep field lists the whole way there, which says nothing once the condition is gone.
func (v *Value) WithoutImplied() *Value {
	isImplied := func(p Part) bool {
		isDerived := p.Step.Kind == Field || p.Step.Kind == Deref || p.Step.Kind == Index && len(v.From) == 0 && v.Listed(AnyElem) == nil
		return isDerived && v.Open() && p.Value.isBare() && p.Value.hasSourcesOf(v.derive(p.Step))
	}
	if !slices.ContainsFunc(v.Parts, isImplied) {
		return v
	}
	next := *v
	next.Parts = slices.DeleteFunc(slices.Clone(v.Parts), isImplied)
	return &next
}

// isBare reports whether all that is known of v is where it comes from.
func (v *Value) isBare() bool {
	return len(v.Consts)+len(v.Parts) == 0 && !v.hasNonNil() && !v.Given && v.Instance.IsZero()
}

func (v *Value) hasSourcesOf(other *Value) bool {
	isSame := func(a, b Input) bool { return a.Sym == b.Sym && a.Escaped == b.Escaped && a.When.Equal(b.When) }
	return other.isBare() && v.Unknown == other.Unknown && slices.EqualFunc(v.From, other.From, isSame)
}

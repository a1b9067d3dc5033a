package value

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
)

// Join returns a value that may be either.
func Join(a, b *Value) *Value {
	either, _ := JoinCounting(a, b)
	return either
}

// JoinCounting is like Join, and also returns the number of values that it merged.
func JoinCounting(a, b *Value) (either *Value, merged int) {
	var j joiner
	either = j.join(a, b, 0)
	return either, j.merged
}

type joiner struct {
	done   map[[2]*Value]*Value // shared parts would otherwise be merged once for each path
	merged int
}

func (j *joiner) join(a, b *Value, depth int) *Value {
	switch {
	case a == b || b.IsNone():
		return a
	case a.IsNone():
		return b
	case bound.MergeDepth.Past(depth):
		return &Value{Unknown: Bounded}
	case depth < 3: // near the top, few paths lead to one part, and the map would cost more than it saves
		return j.merge(a, b, depth)
	}
	if j.done == nil {
		j.done = map[[2]*Value]*Value{}
	}
	pair := [2]*Value{a, b}
	if j.done[pair] == nil {
		j.done[pair] = j.merge(a, b, depth)
	}
	return j.done[pair]
}

// merge returns a itself if b adds nothing to it, so that what is shared stays shared, and later merges end at once.
func (j *joiner) merge(a, b *Value, depth int) *Value {
	j.merged++
	v := Value{Unknown: max(a.Unknown, b.Unknown), Set: a.Set || b.Set, Given: a.Given || b.Given}
	if a.Instance == b.Instance {
		v.Instance = a.Instance
	}
	v.Consts = union(a.Consts, b.Consts, func(x, y Const) bool { return x.Text == y.Text }, func(x, y Const) (Const, bool) {
		when := x.When.Or(y.When)
		return Const{x.Text, when}, !when.Equal(x.When)
	})
	v.From = union(a.From, b.From, func(x, y Input) bool { return x.Sym == y.Sym }, func(x, y Input) (Input, bool) {
		when := x.When.Or(y.When)
		return Input{x.Sym, when, x.Escaped || y.Escaped}, !when.Equal(x.When) || y.Escaped
	})
	v.Refs = union(a.Refs, b.Refs, func(x, y *Sym) bool { return x == y }, func(x, _ *Sym) (*Sym, bool) { return x, false })
	v.Holds = union(a.Holds, b.Holds, func(x, y Held) bool { return types.Identical(x.Type, y.Type) }, func(x, y Held) (Held, bool) {
		either := Held{x.Type, j.join(x.Value, y.Value, depth+1), x.When.Or(y.When), x.Checked && y.Checked}
		return either, either.Value != x.Value || either.Checked != x.Checked || !either.When.Equal(x.When)
	})
	v.Funcs = union(a.Funcs, b.Funcs, func(x, y Func) bool { return x.Code == y.Code && len(x.Bound) == len(y.Bound) }, func(x, y Func) (Func, bool) {
		x.Bound, x.When = slices.Clone(x.Bound), x.When.Or(y.When)
		for i := range x.Bound {
			x.Bound[i].Value = j.join(x.Bound[i].Value, y.Bound[i].Value, depth+1)
		}
		return x, true
	})
	v.Parts = j.parts(a, b, depth)
	v.cutToSize()
	if v.sharesAll(a) {
		return a
	}
	return new(v)
}

// sharesAll reports whether v has the very lists of other, and is equal in the rest.
func (v *Value) sharesAll(other *Value) bool {
	switch {
	case v.Unknown != other.Unknown, v.Set != other.Set, v.Given != other.Given, v.Instance != other.Instance:
		return false
	case !same(v.Consts, other.Consts), !same(v.From, other.From), !same(v.Refs, other.Refs):
		return false
	}
	return same(v.Holds, other.Holds) && same(v.Funcs, other.Funcs) && same(v.Parts, other.Parts)
}

func same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (j *joiner) parts(a, b *Value, depth int) []Part {
	implied := func(v *Value, step Step) *Value {
		if step.Kind == Elem || step.Kind == Key { // these add to what is derived
			return None
		}
		return v.derive(step)
	}
	var room [16]Part
	parts := room[:0]
	for x, y := a.Parts, b.Parts; len(x)+len(y) > 0; {
		switch {
		case len(y) == 0 || len(x) > 0 && x[0].Step.compare(y[0].Step) < 0:
			parts = append(parts, Part{x[0].Step, j.join(x[0].Value, implied(b, x[0].Step), depth+1)})
			x = x[1:]
		case len(x) == 0 || x[0].Step != y[0].Step:
			parts = append(parts, Part{y[0].Step, j.join(implied(a, y[0].Step), y[0].Value, depth+1)})
			y = y[1:]
		default:
			parts = append(parts, Part{x[0].Step, j.join(x[0].Value, y[0].Value, depth+1)})
			x, y = x[1:], y[1:]
		}
	}
	if slices.Equal(parts, a.Parts) {
		return a.Parts
	}
	return append(make([]Part, 0, len(parts)), parts...)
}

// cutToSize cuts a new value's lists to size. Contents that no encoder could object to go first.
func (v *Value) cutToSize() {
	if bound.Constants.Past(len(v.Consts)) {
		v.Consts, v.Unknown = nil, max(v.Unknown, Unseen)
	}
	if bound.GuardedChoices.Past(len(v.Holds)) {
		v.Holds, _ = mapped(v.Holds, func(h Held) (Held, bool) {
			when := h.When.Only(onArgument)
			return Held{h.Type, h.Value, when, h.Checked}, len(when) < len(h.When)
		})
	}
	if bound.Choices.Past(len(v.Holds)) {
		v.Holds = slices.DeleteFunc(slices.Clone(v.Holds), func(h Held) bool { return Simple(h.Type) })
		v.Set = true
	}
	if bound.Places.Past(max(len(v.From), len(v.Refs))) || bound.Choices.Past(max(len(v.Holds), len(v.Funcs))) {
		v.Unknown = max(v.Unknown, Bounded)
		v.From, v.Refs, v.Holds, v.Funcs = cut(v.From, bound.Places), cut(v.Refs, bound.Places), cut(v.Holds, bound.Choices), cut(v.Funcs, bound.Choices)
	}
}

func cut[T any](list []T, limit bound.Widening) []T { return list[:min(len(list), limit.Most())] }

// Simple reports whether t is a string, a bool or a real number.
func Simple(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&(types.IsString|types.IsBoolean|types.IsInteger|types.IsFloat) != 0
}

// union returns the items of a and b. Two that are alike are merged, which reports whether the first has changed. If none has, the result may be a itself.
func union[T any](a, b []T, alike func(x, y T) bool, merge func(x, y T) (T, bool)) []T {
	if len(a) == 0 {
		return b
	}
	all := slices.Clip(a)
next:
	for j, y := range b {
		for n := range a {
			i := (j + n) % len(a) // two versions of one list agree on most places
			if !alike(all[i], y) {
				continue
			}
			if merged, changed := merge(all[i], y); changed {
				if same(all, a) {
					all = slices.Clone(a)
				}
				all[i] = merged
			}
			continue next
		}
		all = append(slices.Grow(all, len(b)-j), y)
	}
	return all
}

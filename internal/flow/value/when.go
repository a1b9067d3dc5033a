package value

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/serialvet/serialvet/internal/bound"
)

// A Test is a question that code asks of a value.
type Test struct {
	Kind TestKind
	Text string
}

// A TestKind is a kind of Test.
type TestKind uint8

// The tests.
const (
	Equals        TestKind = iota // the constant Text; "" is nil, false, 0 and the empty string
	IsType                        // the type whose key is Text
	HasMethods                    // an interface, by the names of its methods
	OfKind                        // the reflect.Kind whose number is Text
	OfPointeeKind                 // a pointer to that kind
)

// String spells the test as it stands in a dump.
func (t Test) String() string {
	if t == IsZero {
		return "zero"
	}
	return [...]string{HasMethods: "has ", OfKind: "kind ", OfPointeeKind: "pointer to kind "}[t.Kind] + t.Text
}

// IsZero is the test for nil, false, 0 and the empty string.
var IsZero = Test{}

// IsPointer is the test for reflect.Pointer.
var IsPointer = Test{OfKind, strconv.Itoa(int(reflect.Pointer))}

// A Cond is what is known of one Sym: it passes one of In, if there are any, and none of Not.
type Cond struct {
	Sym     *Sym
	In, Not []Test
}

// A When is a condition: all its Conds hold. They are in the order of their Syms.
// Each branch has its own list, so the Conds are shared, and never change.
type When []*Cond

// tooMany stands for the types past the bound that a Sym is known not to be. Every type passes it.
var tooMany = Test{HasMethods, "…"}

// maxEquals bounds the constants that a Sym is known not to be. A parameter gets more, since its tests decide what callers report.
func (c *Cond) maxEquals() int {
	if c.Sym.Root.Kind == Param {
		return bound.ArgumentTests.Most()
	}
	return bound.LocalTests.Most()
}

// On returns what w says of s. If that is nothing, the Cond has no tests.
func (w When) On(s *Sym) (*Cond, bool) {
	for _, c := range w {
		if c.Sym == s {
			return c, true
		}
	}
	return noCond, false
}

var noCond = new(Cond)

// Only returns the Conds for which keep is true.
func (w When) Only(keep func(*Cond) bool) When {
	var room [32]int
	kept := room[:0]
	for i, c := range w {
		if keep(c) {
			kept = append(kept, i)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	if first, last := kept[0], kept[len(kept)-1]; last-first+1 == len(kept) {
		return slices.Clip(w[first : last+1]) // mostly all, or the newest
	}
	only := make(When, len(kept))
	for i, at := range kept {
		only[i] = w[at]
	}
	return only
}

// has reports whether each Cond of other is one of w.
func (w When) has(other When) bool {
	for _, c := range other {
		if d, _ := w.On(c.Sym); !c.equal(d) {
			return false
		}
	}
	return true
}

// Concise leaves out which types a Sym is not, where it is known which one it is. Each case of a type switch would list all before it.
func (w When) Concise() When {
	isType := func(t Test) bool { return t.Kind == IsType }
	concise := slices.Clone(w)
	for i, c := range w {
		if len(c.In) == 1 && isType(c.In[0]) {
			concise[i] = &Cond{c.Sym, c.In, slices.DeleteFunc(slices.Clone(c.Not), isType)}
		}
	}
	return concise
}

// Without returns the Conds of w that other lacks.
func (w When) Without(other When) When {
	return w.Only(func(c *Cond) bool {
		d, _ := other.On(c.Sym)
		return !c.equal(d)
	})
}

// Equal reports whether w and other are the same condition.
func (w When) Equal(other When) bool { return slices.EqualFunc(w, other, (*Cond).equal) }

// And returns the condition that both hold; ok is false if they cannot.
func (w When) And(other When) (both When, ok bool) {
	if len(other) == 0 {
		return w, true
	}
	if len(w) == 0 {
		return other, true
	}
	w[0].Sym.table.work += len(w) + len(other)
	if w.has(other) {
		return w, true
	}
	both = append(make(When, 0, len(w)+len(other)), w...)
	for _, c := range other {
		i, found := slices.BinarySearchFunc(both, c.Sym.ID, func(d *Cond, id int) int { return d.Sym.ID - id })
		if !found {
			both = slices.Insert(both, i, c)
			continue
		}
		both[i], ok = both[i].and(c)
		if !ok {
			if !c.survivesMerge() {
				return nil, false
			}
			both[i] = c
		}
	}
	return both.bounded(), true
}

// bounded forgets conditions until w, which it may change, is within bound.Conditions.
// Comparisons with constants go first, since forgetting one lets no other type through.
func (w When) bounded() When {
	for bound.Conditions.Past(len(w)) {
		i := slices.IndexFunc(w, func(c *Cond) bool { return c.Sym.Root.Kind == Local && c.onlyCompares() })
		if i < 0 {
			i = slices.IndexFunc(w, func(c *Cond) bool { return c.Sym.Parent != nil && c.onlyCompares() })
		}
		if i < 0 {
			i = slices.IndexFunc(w, func(c *Cond) bool { return c.Sym.Root.Kind == Local || c.Sym.depth > bound.NearSteps })
		}
		if i < 0 {
			return w.withOneGuardEach()
		}
		w = slices.Delete(w, i, i+1)
	}
	return w
}

// withOneGuardEach replaces the conditions on a value that survive a merge by one opaque guard on it.
// That keeps out at least what they did.
func (w When) withOneGuardEach() When {
	for i, c := range w {
		if !c.survivesMerge() {
			continue
		}
		first := c.Sym.After(Opaque)
		if asserted := c.Sym.After(Assert); first == nil || asserted != nil && asserted.depth < first.depth {
			first = asserted
		}
		w[i] = &Cond{Sym: first.Parent.Child(Step{Kind: Opaque}), Not: notZero}
	}
	slices.SortFunc(w, func(a, b *Cond) int { return a.Sym.ID - b.Sym.ID })
	return slices.CompactFunc(w, func(a, b *Cond) bool { return a.Sym == b.Sym })
}

var notZero = []Test{IsZero}

// Or returns what holds if either does.
func (w When) Or(other When) When {
	if w.Equal(other) {
		return w
	}
	var room [32]*Cond
	either, ofOther := When(room[:0]), When(nil)
	for _, c := range w {
		if d, ok := other.On(c.Sym); ok {
			c = c.or(d)
			if len(c.In)+len(c.Not) > 0 {
				either = append(either, c)
			}
		} else if c.survivesMerge() || other.BehindNil(c.Sym) {
			either = append(either, c)
		}
	}
	for _, d := range other {
		if _, ok := w.On(d.Sym); !ok && (d.survivesMerge() || w.BehindNil(d.Sym)) {
			ofOther = append(ofOther, d)
		}
	}
	shared := w[:len(either):len(either)] // two routes mostly differ in their newest conditions
	if !shared.Equal(either) {
		shared = append(make(When, 0, len(either)), either...)
	}
	both, _ := shared.And(ofOther)
	return both
}

// BehindNil reports whether s lies behind a reference that is nil, so that whatever is said of s holds.
func (w When) BehindNil(s *Sym) bool {
	for ; s.Parent != nil; s = s.Parent {
		if s.Step.Kind == Deref {
			if c, _ := w.On(s.Parent); c.Nil() {
				return true
			}
		}
	}
	return false
}

// survivesMerge reports whether the Cond is kept where only one of two routes has it, as after
//
//	if verbose && isSecret(v) { return }
//
// Forgetting it would let through what the guard keeps out.
func (c *Cond) survivesMerge() bool { return c.Sym.passed&(1<<Opaque|1<<Assert) != 0 }

// onlyCompares reports whether c only compares with constants, so that forgetting it lets no other type through.
func (c *Cond) onlyCompares() bool {
	typed := func(t Test) bool { return t.Kind != Equals }
	if c.survivesMerge() || c.Sym.Root.Kind == Boxes {
		return false
	}
	return !slices.ContainsFunc(c.In, typed) && !slices.ContainsFunc(c.Not, typed)
}

func (c *Cond) equal(d *Cond) bool {
	return c == d || c.Sym == d.Sym && slices.Equal(c.In, d.In) && slices.Equal(c.Not, d.Not)
}

// Nil reports whether the Sym is known to be zero.
func (c *Cond) Nil() bool { return len(c.In) == 1 && c.In[0] == IsZero }

// NotNil reports whether the Sym is known not to be zero.
func (c *Cond) NotNil() bool {
	return slices.Contains(c.Not, IsZero) || len(c.In) > 0 && !slices.Contains(c.In, IsZero)
}

func (c *Cond) and(d *Cond) (*Cond, bool) {
	if c.equal(d) {
		return c, true
	}
	both := &Cond{Sym: c.Sym, In: d.In, Not: slices.Clip(c.Not)}
	for _, t := range d.Not {
		if t.Kind != Equals && bound.TypeTests.Past(len(both.Not)+1) {
			t = tooMany
		}
		hasRoom := t.Kind != Equals || t == IsZero || len(both.Not) < c.maxEquals()
		if hasRoom && !slices.Contains(both.Not, t) {
			both.Not = append(both.Not, t)
		}
	}
	switch {
	case len(d.In) == 0, exact(c.In) && !exact(d.In):
		both.In = c.In
	case exact(c.In) && c.In[0].Kind == d.In[0].Kind:
		both.In = without(d.In, without(d.In, c.In))
		if len(both.In) == 0 {
			return both, false
		}
	}
	if len(both.In) == 0 {
		return both, true
	}
	both.In = without(both.In, both.Not)
	return both, len(both.In) > 0
}

func (c *Cond) or(d *Cond) *Cond {
	if c == d && len(c.In) <= 2*c.maxEquals() {
		return c
	}
	either := &Cond{Sym: c.Sym}
	if len(c.In) > 0 && len(d.In) > 0 {
		either.In = slices.Concat(c.In, without(d.In, c.In))
		if len(either.In) > 2*c.maxEquals() && c.Sym.Root.Kind != TypeArg {
			either.In = nil
		}
	}
	shared := 0 // the cases of a switch agree on the tests before them
	for shared < min(len(c.Not), len(d.Not)) && c.Not[shared] == d.Not[shared] {
		shared++
	}
	either.Not = slices.Clip(c.Not[:shared])
	for _, t := range slices.Concat(c.Not[shared:], without(d.Not[shared:], c.Not[shared:])) {
		if c.excludes(t) && d.excludes(t) {
			either.Not = append(either.Not, t)
		}
	}
	return either
}

func (c *Cond) excludes(t Test) bool {
	if t == IsPointer && slices.ContainsFunc(c.In, func(t Test) bool { return t.Kind == OfPointeeKind }) {
		return false
	}
	if t.Kind == OfPointeeKind && slices.Contains(c.Not, IsPointer) {
		return true
	}
	if t.Kind == OfPointeeKind && slices.Contains(c.In, IsPointer) {
		return slices.Contains(c.Not, t) // it may point to anything else
	}
	return slices.Contains(c.Not, t) || len(c.In) > 0 && !slices.Contains(c.In, t)
}

// exact reports whether there are tests, and no value passes two of them.
func exact(tests []Test) bool {
	return len(tests) > 0 && !slices.ContainsFunc(tests, func(t Test) bool { return t.Kind == HasMethods })
}

func without(tests, drop []Test) []Test {
	if !slices.ContainsFunc(tests, func(t Test) bool { return slices.Contains(drop, t) }) {
		return tests
	}
	var rest []Test
	for _, t := range tests {
		if !slices.Contains(drop, t) {
			rest = append(rest, t)
		}
	}
	return rest
}

// Overflows reports whether w stands for more tests of type than it could keep.
func (w When) Overflows() bool {
	return slices.ContainsFunc(w, func(c *Cond) bool { return slices.Contains(c.Not, tooMany) })
}

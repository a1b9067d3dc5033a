package value_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/value"
)

var constants = []string{"", "1", "2"}

// A world gives each Sym one of the constants.
type world map[*value.Sym]string

func (w world) satisfies(when value.When) bool {
	return !slices.ContainsFunc(when, func(c *value.Cond) bool {
		is := value.Test{Text: w[c.Sym]}
		return len(c.In) > 0 && !slices.Contains(c.In, is) || slices.Contains(c.Not, is)
	})
}

func params(n int) []*value.Sym {
	table, syms := new(value.Table), make([]*value.Sym, n)
	for i := range syms {
		syms[i] = table.NewRoot(value.Root{Kind: value.Param, N: i}, nil)
	}
	return syms
}

func worlds(syms []*value.Sym) []world {
	if len(syms) == 0 {
		return []world{{}}
	}
	var all []world
	for _, text := range constants {
		for _, w := range worlds(syms[1:]) {
			w[syms[0]] = text
			all = append(all, w)
		}
	}
	return all
}

func randomWhen(r *rand.Rand, syms []*value.Sym) (when value.When) {
	for _, s := range syms {
		test := []value.Test{{Text: constants[r.IntN(len(constants))]}}
		switch r.IntN(3) {
		case 0:
			when = append(when, &value.Cond{Sym: s, In: test})
		case 1:
			when = append(when, &value.Cond{Sym: s, Not: test})
		}
	}
	return when
}

func TestAndIsExactAndOrLosesNoWorld(t *testing.T) {
	r, syms := rand.New(rand.NewPCG(1, 1)), params(3)
	all := worlds(syms)
	for range 2000 {
		x, y, z := randomWhen(r, syms), randomWhen(r, syms), randomWhen(r, syms)
		either := x.Or(y)
		both, possible := either.And(z)
		for _, w := range all {
			if (w.satisfies(x) || w.satisfies(y)) && !w.satisfies(either) {
				t.Fatalf("%v or %v is %v, which rules out %v", x, y, either, w)
			}
			if want := w.satisfies(either) && w.satisfies(z); want != (possible && w.satisfies(both)) {
				t.Fatalf("%v and %v is %v (possible: %v), but in %v it should be %v", either, z, both, possible, w, want)
			}
		}
	}
}

func TestManyGuardsBecomeOne(t *testing.T) {
	param := params(1)[0]
	var when value.When
	for n := range 1000 {
		when, _ = when.And(value.When{{Sym: param.Child(value.Step{Kind: value.Opaque, N: n + 1}), In: []value.Test{value.IsZero}}})
	}
	if len(when) > 16 || !(value.Input{Sym: param, When: when}).BehindOpaqueGuard() {
		t.Errorf("a thousand guards leave %d conditions: %v; want at most 16 that still guard the value", len(when), when)
	}
}

func TestWhatLiesBehindNilStaysKnown(t *testing.T) {
	syms := params(2)
	field := syms[0].Child(value.Pointee).Child(value.Step{Kind: value.Field})
	isNil := func(s *value.Sym) value.When { return value.When{{Sym: s, In: []value.Test{value.IsZero}}} }
	if got := isNil(syms[0]).Or(isNil(field)); !got.Equal(isNil(field)) {
		t.Errorf("p == nil || p.f == nil gives %v, want the condition on p.f", got)
	}
	if got := isNil(syms[1]).Or(isNil(field)); len(got) > 0 {
		t.Errorf("q == nil || p.f == nil gives %v, want no condition", got)
	}
}

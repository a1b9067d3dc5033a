package value_test

import (
	"testing"

	"github.com/serialvet/serialvet/internal/flow/value"
)

func TestRenumbering(t *testing.T) {
	var table value.Table
	list, other := table.NewRoot(value.Root{Kind: value.Param}, nil), table.NewRoot(value.Root{Kind: value.Param, N: 1}, nil)
	each := func(s *value.Sym, loops ...int) *value.Sym {
		for _, n := range loops {
			s = s.Child(value.Step{Kind: value.Elem, N: n})
		}
		return s
	}
	field := func(n int) *value.Sym { return list.Child(value.Step{Kind: value.Field, N: n}) }
	for name, c := range map[string]struct {
		from, to *value.Sym
		want     bool
	}{
		"no Sym":                  {nil, nil, true},
		"one Sym":                 {list, nil, false},
		"another loop":            {each(list, 1), each(list, 2), true},
		"nested loops":            {each(list, 1, 2), each(list, 3, 4), true},
		"another parameter":       {each(list, 1), each(other, 1), false},
		"another field":           {each(field(1), 1), each(field(2), 2), false},
		"a diagonal and all":      {each(list, 1, 1), each(list, 2, 3), false},
		"all and a diagonal":      {each(list, 2, 3), each(list, 1, 1), false},
		"a diagonal of same rows": {each(list, 1, 1), each(list, 1, 2), false},
	} {
		if _, got := value.RenumberingOf(c.from, c.to); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}

	is := func(s *value.Sym, text string) value.When {
		return value.When{{Sym: s, In: []value.Test{{Text: text}}}}
	}
	before, _ := is(each(other, 1), "a").And(is(each(other, 2), "b"))
	want, _ := is(each(other, 2), "a").And(is(each(other, 1), "b"))
	if loops, _ := value.RenumberingOf(each(list, 1), each(list, 2)); !loops.When(before).Equal(want) {
		t.Errorf("the conditions on two loops are not kept apart: %v", loops.When(before))
	}
}

func TestRenumberingChangesOnlyItsLoops(t *testing.T) {
	list := params(1)[0]
	loop := func(kind value.StepKind, n int) *value.Sym { return list.Child(value.Step{Kind: kind, N: n}) }
	loops, ok := value.RenumberingOf(loop(value.Key, 1), loop(value.Key, 2))
	if !ok {
		t.Fatal("the keys of two loops differ in more than their numbers")
	}
	for from, want := range map[*value.Sym]*value.Sym{
		loop(value.Elem, 1): loop(value.Elem, 2), loop(value.Elem, 3): loop(value.Elem, 3), loop(value.Field, 1): loop(value.Field, 1),
	} {
		if got := loops.When(is(from, isOne))[0].Sym; got != want {
			t.Errorf("%s becomes %s", from.Step, got.Step)
		}
	}
	if _, ok := value.RenumberingOf(nil, list); ok {
		t.Error("no Sym is like a Sym")
	}
	if _, ok := value.RenumberingOf(loop(value.Elem, 1), list); ok {
		t.Error("a list is like its element")
	}
}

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

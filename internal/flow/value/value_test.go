package value_test

import (
	"go/types"
	"strconv"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

var (
	integer = types.Typ[types.Int]
	channel = types.NewChan(types.SendRecv, integer)
	one     = value.Constant("1")
	key     = value.Step{Kind: value.Key}
)

func field(n int) value.Step       { return value.Step{Kind: value.Field, N: n} }
func index(n int) value.Step       { return value.Step{Kind: value.Index, N: n} }
func entry(text string) value.Step { return value.Step{Kind: value.Entry, Text: text} }

// spell returns a value as it stands in a dump.
func spell(v *value.Value) string {
	return strings.TrimSpace(strings.TrimPrefix((&summary.Summary{Results: []*value.Value{v}}).String(), "result0 = "))
}

func list(elements ...*value.Value) *value.Value {
	v := value.Empty
	for i, e := range elements {
		v = v.With(index(i), e)
	}
	return v
}

// A spelling is a value that an operation has made, and how it should read.
type spelling struct {
	got  *value.Value
	want string
}

func checkSpellings(t *testing.T, cases map[string]spelling) {
	t.Helper()
	for name, c := range cases {
		if got := spell(c.got); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestQuestions(t *testing.T) {
	p := params(1)[0]
	param, boxed := value.Of(p), value.Box(integer, one)
	isConstant := func(v *value.Value) bool { _, ok := v.Constant(); return ok }
	isSym := func(v *value.Value) bool { return v.Sym() != nil }
	type values = []*value.Value
	for name, q := range map[string]struct {
		ask     func(*value.Value) bool
		yes, no values
	}{
		"Plain":     {(*value.Value).Plain, values{param, value.Any}, values{one, value.Join(param, boxed), param.With(field(0), one)}},
		"MaybeSet":  {(*value.Value).MaybeSet, values{one, value.Zero.With(value.Pointee, value.Zero)}, values{value.Zero, value.Zero.With(field(0), value.Zero)}},
		"MaybeZero": {(*value.Value).MaybeZero, values{param, value.Zero.With(field(0), value.Zero)}, values{one, value.Zero.With(field(0), one)}},
		"Constant": {isConstant, values{one, value.Zero, boxed}, values{
			value.Join(one, param), value.Join(one, value.Empty), value.Join(one, value.Zero), value.Zero.With(field(0), one),
		}},
		"Sym": {isSym, values{param}, values{value.Join(param, value.Any), value.Join(param, boxed), value.Join(param, one)}},
		"HasElements": {(*value.Value).HasElements, values{param, value.Zero, list(one)}, values{
			value.Empty, list(value.None), value.Empty.With(key, one),
		}},
	} {
		for want, all := range map[bool]values{true: q.yes, false: q.no} {
			for _, v := range all {
				if q.ask(v) != want {
					t.Errorf("%s of %s is not %v", name, spell(v), want)
				}
			}
		}
	}
	if !value.Decoded.IsEscape() || value.Result.IsEscape() {
		t.Error("a decoder changes what it is given, and a call's result is new")
	}
}

func TestParts(t *testing.T) {
	param, two := value.Of(params(1)[0]), value.Constant("2")
	tail, each := value.Step{Kind: value.Tail, N: 1}, value.Step{Kind: value.Elem, N: 1}
	checkSpellings(t, map[string]spelling{
		"the last element":          {list(one, two).Part(value.Last), "2"},
		"the last of unknown many":  {list(one).With(value.AnyElem, two).Part(value.Last), "unknown"},
		"the last of a parameter":   {param.With(index(0), one).Part(value.Last), "unknown"},
		"a key is no element":       {list(one).With(key, two).Part(each), "1"},
		"the tail":                  {list(one, two).Part(tail), "2"},
		"the tail of a parameter":   {param.With(index(1), two).Part(tail), "2 | param0[1:]"},
		"an overwritten entry":      {param.With(entry("a"), two).Part(each), "2 | param0[each1] if param0{key1} not in [a]"},
		"an element is replaced":    {list(one).With(index(0), two), "{[0]: 2}"},
		"keys add up":               {value.Empty.With(key, one).With(key, two), "{{key0}: 1 | 2}"},
		"a tail is any element":     {value.Empty.With(tail, one), "{[each0]: 1}"},
		"a key that only one lists": {value.Join(param, value.Empty.With(key, one)), "param0{{key0}: 1}"},
	})
	if elements := list(value.None, one).Elements(value.AnyElem); len(elements) != 1 {
		t.Errorf("a deleted element is among %v", elements)
	}
	for step, want := range map[value.Step]bool{index(0): true, entry("a"): true, value.Last: false, field(0): false} {
		if _, got := step.Key(); got != want {
			t.Errorf("whether %s has a key is %v", step, got)
		}
	}
}

func TestPastTheBounds(t *testing.T) {
	syms := params(3)
	pair := list(one, one)
	bound.WithAllChanged(func(int) int { return 2 }, func() {
		boxes := value.Join(value.Join(value.Box(channel, one), value.Box(types.NewSlice(channel), one)), value.Box(types.NewPointer(channel), one))
		checkSpellings(t, map[string]spelling{
			"a third element":   {pair.With(index(2), one), "{[0]: 1, [1]: 1, [each0]: 1}"},
			"the second, again": {pair.With(index(1), value.Zero), "{[0]: 1, [1]: zero}"},
			"a third field":     {pair.With(field(2), one), "{.field2: 1, [0]: 1, [1]: 1}"},
			"a third input":     {value.Join(value.Join(value.Of(syms[0]), value.Of(syms[1])), value.Of(syms[2])), "unknown | param0 | param1"},
			"a third type":      {boxes, "unknown | set | chan int(1) | []chan int(1)"},
		})
	})
}

func TestJoinReturnsAValueToWhichNothingIsAdded(t *testing.T) {
	both := value.Join(list(one, value.Box(channel, one)), list(value.Zero))
	if value.Join(both, list(one)) != both {
		t.Error("it made a copy, which each later merge has to go through")
	}
	if value.Join(list(one), both).Part(index(1)).IsNone() {
		t.Error("it lost what the second value adds")
	}
}

func TestJoinKeepsTheWeakerMark(t *testing.T) {
	p := params(1)[0]
	escaped := &value.Value{From: []value.Input{{Sym: p, Escaped: true}}}
	checked := &value.Value{Holds: []value.Held{{Type: channel, Value: one, Checked: true}}}
	for _, pair := range [][2]*value.Value{{escaped, value.Of(p)}, {value.Of(p), escaped}} {
		if !value.Join(pair[0], pair[1]).From[0].Escaped {
			t.Error("what has escaped on one way is relied on")
		}
	}
	for _, pair := range [][2]*value.Value{{checked, value.Box(channel, one)}, {value.Box(channel, one), checked}} {
		if value.Join(pair[0], pair[1]).Holds[0].Checked {
			t.Error("a type that is checked on one way only counts as checked")
		}
	}
	code := &summary.Function{Name: "f", Load: func() *summary.Summary { return nil }}
	bare, method := &value.Value{Funcs: []value.Func{{Code: code}}}, &value.Value{Funcs: []value.Func{{Code: code, Bound: []value.Held{{Value: one}}}}}
	checkSpellings(t, map[string]spelling{"a method value and its expression": {value.Join(bare, method), "f() | f(1)"}})
}

func TestTrimmingDropsPlainElementsFirst(t *testing.T) {
	numbers := func() *value.Value {
		var all []*value.Value
		for i := range 12 {
			all = append(all, value.Box(integer, value.Constant(strconv.Itoa(i+1))))
		}
		return list(all...)
	}
	boxedList := func(content *value.Value) *value.Value {
		return value.Box(types.NewSlice(integer), value.Empty.With(value.Pointee, content))
	}
	param, extra := value.Of(params(1)[0]), entry("x")
	with := func(step value.Step, v *value.Value) *value.Value { return numbers().With(step, v).Trimmed(12) }
	open := *numbers()
	open.Unknown = value.Unseen
	checkSpellings(t, map[string]spelling{
		"numbers":                  {numbers().Trimmed(12), "{[each0]: set}"},
		"a channel":                {with(extra, value.Box(channel, one)), "{[x]: chan int(1), [each0]: set}"},
		"a parameter":              {with(extra, param), "{[x]: param0, [each0]: set}"},
		"a deleted entry":          {with(extra, value.None), "{[x]: none, [each0]: set}"},
		"a struct":                 {with(extra, value.Zero.With(field(0), one)), "{[x]: zero{.field0: 1}, [each0]: set}"},
		"a field":                  {with(field(0), one), "{.field0: 1, [each0]: set}"},
		"a list of numbers":        {with(extra, boxedList(numbers())), "{[each0]: set}"},
		"such a list in a field":   {with(field(0), boxedList(numbers())), "{.field0: []int({*: {[each0]: set}}), [each0]: set}"},
		"a list with a channel":    {with(extra, boxedList(numbers().With(extra, value.Box(channel, one)))), "{[x]: []int({*: {[x]: chan int(1), [each0]: set}}), [each0]: set}"},
		"a list of a parameter":    {with(extra, boxedList(list(param))), "{[x]: []int({*: {[0]: param0}}), [each0]: set}"},
		"what may have others too": {open.Trimmed(1), "unknown{[0]: unknown}"},
		"what lies deepest":        {list(list(list(list(param)))).Trimmed(3), "{[0]: {[0]: {[0]: unknown}}}"},
	})
	shared := list(param)
	checkSpellings(t, map[string]spelling{"a shared part counts once": {list(shared, shared, list(list(list(param)))).Trimmed(4), "{[0]: {[0]: param0}, [1]: …, [2]: {[0]: unknown}}"}})
}

func TestSteps(t *testing.T) {
	pair := types.NewStruct([]*types.Var{types.NewField(0, nil, "a", integer, false)}, nil)
	byNumber := types.NewMap(integer, channel)
	for name, c := range map[string]struct{ got, want types.Type }{
		"a field":          {field(0).Type(pair), integer},
		"a field past all": {field(1).Type(pair), nil},
		"a key":            {key.Type(byNumber), integer},
		"a field of a map": {field(0).Type(byNumber), nil},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	if field(1).FieldOf(pair) != nil || field(0).FieldOf(byNumber) != nil {
		t.Error("a step selects a field that is not there")
	}

	var table value.Table
	typed, untyped := table.NewRoot(value.Root{}, types.NewSlice(integer)), table.NewRoot(value.Root{N: 1}, nil)
	other := table.NewRoot(value.Root{N: 2}, types.NewSlice(channel))
	if got := value.Rebase(typed.Child(index(0)), typed, untyped).Type; got != integer {
		t.Errorf("a Sym without a type gets %v", got)
	}
	if got := value.Rebase(typed.Child(index(0)), typed, other).Type; got != channel {
		t.Errorf("a Sym with a type gets %v", got)
	}
}

func TestAFieldIsPassedAgainBehindAnInterface(t *testing.T) {
	node := types.NewStruct([]*types.Var{types.NewField(0, nil, "next", types.NewInterfaceType(nil, nil), false)}, nil)
	inner := new(value.Table).NewRoot(value.Root{}, node).Child(field(0)).Child(value.Step{Kind: value.Assert, Text: "node"})
	inner.Type = node
	if inner.Child(field(0)) == nil {
		t.Error("the field counts as passed twice")
	}
}

func TestWithoutImplied(t *testing.T) {
	p := params(2)
	param := value.Of(p[0])
	listed := func(v *value.Value, step value.Step, part *value.Value) *value.Value {
		next := *v
		next.Parts = []value.Part{{Step: step, Value: part}}
		return &next
	}
	for name, c := range map[string]struct {
		value *value.Value
		stays bool
	}{
		"a parameter's own field":       {listed(param, field(0), value.Of(p[0].Child(field(0)))), false},
		"an unknown field of the same":  {listed(value.Any, field(0), value.Any), false},
		"another parameter in a field":  {listed(param, field(0), value.Of(p[1])), true},
		"a constant in an unknown":      {listed(value.Any, field(0), one), true},
		"an unknown field of a zero":    {listed(value.Zero, field(0), value.Any), true},
		"an entry, which may be absent": {listed(value.Any, entry("key"), value.Any), true},
	} {
		if stays := len(c.value.WithoutImplied().Parts) > 0; stays != c.stays {
			t.Errorf("%s: stays is %t", name, stays)
		}
	}
}

package value_test

import (
	"go/types"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

type tests = []value.Test

var (
	errorType = types.Universe.Lookup("error").Type()
	isError   = value.TypeTest(errorType)
	isString  = value.Test{Kind: value.HasMethods, Text: "String"}
	isInteger = value.TypeTest(integer)
	isChannel = value.TypeTest(channel)
	isOne     = value.Test{Text: "1"}
	toStruct  = value.Test{Kind: value.OfPointeeKind, Text: strconv.Itoa(int(reflect.Struct))}
	opaque    = value.Step{Kind: value.Opaque}
	asserted  = value.Step{Kind: value.Assert, Text: "T"}
)

func is(s *value.Sym, in ...value.Test) value.When     { return value.When{{Sym: s, In: in}} }
func isNot(s *value.Sym, not ...value.Test) value.When { return value.When{{Sym: s, Not: not}} }

func all(conditions ...value.When) (both value.When) {
	for _, w := range conditions {
		both, _ = both.And(w)
	}
	return both
}

// spellWhen returns a condition as it stands in a dump.
func spellWhen(w value.When, possible bool) string {
	switch {
	case !possible:
		return "never"
	case len(w) == 0:
		return "always"
	}
	return strings.TrimSpace(strings.TrimPrefix((&summary.Summary{Returns: w}).String(), "returns only if "))
}

func checkTexts(t *testing.T, cases map[string][2]string) {
	t.Helper()
	for name, c := range cases {
		if c[0] != c[1] {
			t.Errorf("%s: got %s, want %s", name, c[0], c[1])
		}
	}
}

func TestAssume(t *testing.T) {
	table := new(value.Table)
	p, local := table.NewRoot(value.Root{Kind: value.Param}, nil), table.NewRoot(value.Root{Kind: value.Local, N: 1}, nil)
	in := func(v *value.Value, test value.Test) string {
		return spellWhen(table.Assume(v, nil, value.Cond{In: tests{test}}))
	}
	not := func(v *value.Value, test value.Test) string {
		return spellWhen(table.Assume(v, nil, value.Cond{Not: tests{test}}))
	}
	orNil := func(s *value.Sym, when value.When) *value.Value {
		return &value.Value{Consts: value.Zero.Consts, From: []value.Input{{Sym: s, When: when}}}
	}
	someError, returned := value.Box(errorType, value.Of(p)), value.Step{Kind: value.Returned, Text: "Details"}
	ofParameter := value.Box(types.NewTypeParam(types.NewTypeName(0, nil, "T", nil), types.NewInterfaceType(nil, nil)), value.Of(p))
	checkTexts(t, map[string][2]string{
		"what is set is not nil":          {in(value.Empty, value.IsZero), "never"},
		"what is set may be any number":   {in(value.Empty, isOne), "always"},
		"nothing is known of no value":    {in(value.None, isOne), "always"},
		"a struct with a field":           {in(value.None.With(field(0), one), isOne), "always"},
		"a part beside a content":         {in(value.Box(integer, one).With(field(0), one), isChannel), "always"},
		"a result is no alternative":      {in(value.Box(integer, one).With(returned, one), isChannel), "never"},
		"a result of what is not known":   {in(value.None.With(returned, one), isChannel), "always"},
		"nil is not this error":           {in(orNil(local, isNot(local, value.IsZero)), value.IsZero), "local1 in [zero]"},
		"nil tells nothing of a caller":   {in(orNil(p, isNot(p, value.IsZero)), value.IsZero), "always"},
		"nor does another test":           {not(orNil(local, is(local, isOne)), isOne), "always"},
		"nil turns a type away":           {in(value.Join(value.Zero, value.Box(integer, one)), value.IsZero), "local0[int] in [zero]"},
		"an error has Error":              {in(someError, isError), "always"},
		"and never lacks it":              {not(someError, isError), "never"},
		"it is taken to have no other":    {in(someError, isString), "never"},
		"it may be nil":                   {in(someError, value.IsZero), "param0 in [zero]"},
		"it need not be nil":              {not(someError, value.IsZero), "param0 not in [zero]"},
		"a type parameter and a constant": {spellWhen(table.Assume(ofParameter, nil, value.Cond{In: tests{isOne, isInteger}})), "always"},
		"a type parameter or nil":         {spellWhen(table.Assume(ofParameter, nil, value.Cond{In: tests{value.IsZero, isInteger}})), "param0 in [int]"},
	})
}

func TestAndOr(t *testing.T) {
	syms := params(2)
	p, q := syms[0], syms[1]
	and := func(a, b value.When) string { return spellWhen(a.And(b)) }
	or := func(a, b value.When) string { return spellWhen(a.Or(b), true) }
	guard, content, behind := p.Child(opaque), p.Child(asserted), p.Child(value.Pointee)
	checkTexts(t, map[string][2]string{
		"two types":                    {and(is(p, isInteger), is(p, isChannel)), "never"},
		"two sets of methods":          {and(is(p, isError), is(p, isString)), "param0 in [has String]"},
		"a type and methods":           {and(is(p, isInteger), is(p, isString)), "param0 in [int]"},
		"a type, and one of two tests": {and(is(p, isInteger), is(p, isChannel, isString)), "param0 in [int]"},
		"a guard on one way":           {or(isNot(guard, value.IsZero), is(q, isOne)), "param0.opaque0 not in [zero]"},
		"a test of the content":        {or(is(content, isOne), is(q, isOne)), "param0.(T) in [1]"},
		"a test behind nil":            {or(is(behind, isOne), is(p, value.IsZero)), "param0* in [1]"},
		"a pointer to a struct":        {or(isNot(p, value.IsPointer), is(p, toStruct)), "always"},
		"a number is no pointer":       {or(isNot(p, value.IsPointer), is(p, isOne)), "param0 not in [kind 22]"},
		"nor a pointer to a struct":    {or(isNot(p, isOne), is(p, toStruct)), "param0 not in [1]"},
		"no pointer, none to a struct": {or(isNot(p, toStruct), isNot(p, value.IsPointer)), "param0 not in [pointer to kind 25]"},
		"no pointer may be anything":   {or(isNot(p, isOne), isNot(p, value.IsPointer)), "always"},
		"a pointer may be to a struct": {or(isNot(p, toStruct), is(p, value.IsPointer)), "always"},
		"a number points to no struct": {or(isNot(p, toStruct), is(p, isOne)), "param0 not in [pointer to kind 25]"},
	})
	if is(p, isOne).Equal(is(q, isOne)) {
		t.Error("tests of two Syms are equal")
	}
	for want, conditions := range map[bool][]value.Cond{true: {{In: tests{isOne}}, {Not: tests{value.IsZero}}}, false: {{}, {In: tests{isOne, value.IsZero}}}} {
		for _, c := range conditions {
			if c.NotNil() != want {
				t.Errorf("NotNil of %v is not %v", c, want)
			}
		}
	}
}

// Where there is no room for all conditions, those go first whose loss lets no other type through.
func TestWhichConditionsAreForgotten(t *testing.T) {
	table := new(value.Table)
	root := func(kind value.RootKind, n int) *value.Sym { return table.NewRoot(value.Root{Kind: kind, N: n}, nil) }
	p, q, local, other, typeArg := root(value.Param, 0), root(value.Param, 1), root(value.Local, 2), root(value.Local, 3), root(value.TypeArg, 0)
	near, far, box := p.Child(field(0)), p.Child(field(0)).Child(field(1)).Child(field(2)).Child(field(3)), table.Box(integer)
	guard, content := p.Child(opaque), q.Child(asserted)
	kept := func(conditions ...value.When) string {
		var roots []string
		for _, c := range all(conditions...) {
			name, _, _ := strings.Cut(spellWhen(value.When{c}, true), " ")
			roots = append(roots, name)
		}
		return strings.Join(roots, " ")
	}
	deepGuard, deepContent := content.Child(opaque), guard.Child(asserted)
	two, three := value.Test{Text: "2"}, value.Test{Text: "3"}
	many := func(s *value.Sym) string {
		return spellWhen(is(s, isOne, two, three).Or(is(s, isInteger, isChannel)), true)
	}
	bound.WithAllChanged(func(int) int { return 2 }, func() {
		checkTexts(t, map[string][2]string{
			"a local constant":           {kept(is(p, isOne), is(local, isInteger), is(other, isOne)), "param0 local2"},
			"not one that bars a type":   {kept(is(p, isOne), isNot(local, isInteger), is(other, isOne)), "param0 local2"},
			"then a field's constant":    {kept(is(p, isOne), is(near, isInteger), is(far, isOne)), "param0 param0.field0"},
			"but not a box":              {kept(is(p, isOne), is(local, isInteger), is(box, value.IsZero)), "param0 local0[int]"},
			"then a local's type":        {kept(is(p, isInteger), is(q, isInteger), is(local, isInteger)), "param0 param1"},
			"or that of a far field":     {kept(is(p, isInteger), is(q, isInteger), is(far, isInteger)), "param0 param1"},
			"guards become one":          {kept(is(p, isInteger), is(guard, isOne), is(deepContent, isOne)), "param0 param0.opaque0"},
			"tests of a content too":     {kept(is(p, isInteger), is(content, isOne), is(deepGuard, isOne)), "param0 param1.opaque0"},
			"a third constant":           {spellWhen(isNot(p, isOne, two).And(isNot(p, three))), "param0 not in [1 2]"},
			"but never nil":              {spellWhen(isNot(p, isOne, two).And(isNot(p, value.IsZero))), "param0 not in [1 2 zero]"},
			"a third type":               {spellWhen(isNot(p, isOne, two).And(isNot(p, isInteger))), "param0 not in [1 2 has …]"},
			"many things that it is":     {many(p), "always"},
			"but not of a type argument": {many(typeArg), "type0 in [1 2 3 int chan int]"},
		})
	})
}

func TestWhatAValueRemembers(t *testing.T) {
	table := new(value.Table)
	p, local := table.NewRoot(value.Root{Kind: value.Param}, nil), table.NewRoot(value.Root{Kind: value.Local, N: 1}, nil)
	number := table.NewRoot(value.Root{Kind: value.Local, N: 2}, integer)
	job := value.Box(channel, one)
	checkSpellings(t, map[string]spelling{
		"a constant that a local is": {job.Under(is(local, isOne)), "chan int(1) if local1 in [1]"},
		"not that it is nil":         {job.Under(is(local, value.IsZero)), "chan int(1)"},
		"unless it is a number":      {job.Under(is(number, value.IsZero)), "chan int(1) if local2 in [zero]"},
	})
	when := all(is(p, isOne), is(local, isOne), is(p.Child(field(0)), isOne))
	bound.WithAllChanged(func(usual int) int { return min(usual, 3) }, func() {
		many := &value.Value{Holds: []value.Held{job.Holds[0], job.Holds[0], job.Holds[0], job.Holds[0]}}
		if got := spellWhen(many.Under(when).Holds[0].When, true); got != "param0 in [1]" {
			t.Errorf("each of many types remembers %s, and not only the test of an argument", got)
		}
	})
}

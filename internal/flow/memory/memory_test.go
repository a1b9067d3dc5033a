package memory_test

import (
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/testpkg"
)

var (
	integer = types.Typ[types.Int]
	one     = value.Constant("1")
	job     = value.Box(types.NewChan(types.SendRecv, integer), value.Empty)
	each    = value.Step{Kind: value.Elem, N: 1}
)

func field(n int) value.Step { return value.Step{Kind: value.Field, N: n} }
func index(n int) value.Step { return value.Step{Kind: value.Index, N: n} }

func newMemory() *memory.Memory {
	return memory.New(new(value.Table), memory.Config{Meter: &bound.Meter{Limit: bound.Work}, Order: ssafn.NewOrder(new(ssa.Function)), Shapes: new(shape.Cache)})
}

// spell returns a value as it stands in a dump.
func spell(v *value.Value) string {
	return strings.TrimSpace(strings.TrimPrefix((&summary.Summary{Results: []*value.Value{v}}).String(), "result0 = "))
}

func TestWhatAPlaceHolds(t *testing.T) {
	pkg := testpkg.Pass(t, `
type Secret struct{ name string; count *int }
type Base struct{ Done chan int }
type Derived struct{ *Base; Other *Base; Inner }
type Inner struct{ Body any }
var numbers []int`).Pkg
	typeOf := func(name string) types.Type { return testpkg.Lookup(pkg, name).Type() }
	pointerTo := func(v *value.Value) *value.Value { return value.Empty.With(value.Pointee, v) }
	filled := func(content *value.Value) func(*memory.Memory) *value.Value {
		return func(m *memory.Memory) *value.Value {
			array := m.Allocate(nil, content)
			m.FillLiteral(array.Refs[0], 2)
			return m.Load(array)
		}
	}
	stored := func(t types.Type, content *value.Value, step value.Step, v *value.Value) func(*memory.Memory) *value.Value {
		return func(m *memory.Memory) *value.Value {
			ref := m.Allocate(t, content)
			m.Store(memory.Address(ref, step), v)
			return m.Load(ref)
		}
	}
	afterEscape := func(t types.Type, content *value.Value) func(*memory.Memory) *value.Value {
		return func(*memory.Memory) *value.Value {
			return memory.AfterEscape(value.Box(types.NewPointer(t), pointerTo(content))).Holds[0].Value.Part(value.Pointee)
		}
	}
	row := func(content *value.Value, step value.Step) func(*memory.Memory) *value.Value {
		return func(m *memory.Memory) *value.Value { return m.PartOf(content, step) }
	}
	table := func(first, second *value.Value) *value.Value {
		return value.Empty.With(index(0), first).With(index(1), second)
	}
	withJob, withNumber := value.Zero.With(field(0), job), value.Zero.With(field(0), one)
	for name, c := range map[string]struct {
		do   func(*memory.Memory) *value.Value
		want string
	}{
		"a full array":         {filled(value.Zero.With(index(0), one).With(index(1), one)), "{[0]: 1, [1]: 1}"},
		"a half-filled one":    {filled(value.Zero.With(index(0), one)), "zero{[0]: 1}"},
		"one that has escaped": {filled(value.Any.With(index(0), one).With(index(1), one)), "unknown{[0]: 1, [1]: 1}"},

		"which number is where": {stored(typeOf("numbers"), value.Empty, index(1), one), "{[each0]: set}"},
		"a deleted number":      {stored(typeOf("numbers"), value.Empty, index(1), value.None), "{[1]: none}"},
		"an untyped element":    {stored(nil, value.Empty, index(1), one), "{[1]: 1}"},

		"an embedded pointer stays set": {
			afterEscape(typeOf("Derived"), value.Zero.With(field(0), pointerTo(value.Zero)).With(field(1), pointerTo(value.Zero)).With(field(2), withJob)),
			"zero{.field0: {*: zero}, .field1: zero, .field2: zero{.field0: unknown}}",
		},
		"a list has no fields": {afterEscape(typeOf("numbers"), value.Empty.With(index(0), job)), "{[0]: unknown}"},

		"a row knows which it is":  {row(table(withJob, withNumber), each), "zero{.field0: 1 if local0 in [2] | chan int(set) if local0 in [1]}"},
		"unless nothing tells":     {row(table(withJob, withNumber), value.AnyElem), "zero{.field0: 1 | chan int(set)}"},
		"rows of plain data":       {row(table(withNumber, value.Zero.With(field(0), value.Constant("2"))), each), "zero{.field0: 1 | 2}"},
		"rows that are no structs": {row(table(pointerTo(job), pointerTo(one)), each), "{*: 1 | chan int(set)}"},
		"one row":                  {row(table(withJob, withNumber), index(1)), "zero{.field0: 1}"},
	} {
		if got := spell(c.do(newMemory())); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}

	for name, c := range map[string]struct {
		stored func(*memory.Memory) *value.Value
		want   bool
	}{
		"a number":          {func(*memory.Memory) *value.Value { return one }, true},
		"a zero":            {func(*memory.Memory) *value.Value { return value.Zero }, false},
		"what a callee set": {func(m *memory.Memory) *value.Value { return m.Unknown(nil, value.Escaped, nil) }, false},
	} {
		m := newMemory()
		if got := stored(typeOf("Secret"), value.Zero, field(0), c.stored(m))(m).Given; got != c.want {
			t.Errorf("whether %s in an unexported field is given: got %v", name, got)
		}
	}
}

func TestIsBlank(t *testing.T) {
	for content, want := range map[*value.Value]bool{value.Zero.With(field(0), one): true, value.Empty: false, value.Any: false, job: false} {
		if m := newMemory(); m.IsBlank(m.Allocate(nil, content).Refs[0]) != want {
			t.Errorf("IsBlank of %s is not %v", spell(content), want)
		}
	}
}

func TestAParameterOfUnknownTypeEscapes(t *testing.T) {
	m := newMemory()
	param := m.Table.NewRoot(value.Root{Kind: value.Param}, nil)
	m.Escape(nil, value.Of(param))
	if len(m.Escaped()) != 1 || m.Load(value.Of(param)).Sym().Root.Gap != value.Escaped {
		t.Errorf("%v have escaped, and it points to %s", m.Escaped(), spell(m.Load(value.Of(param))))
	}
}

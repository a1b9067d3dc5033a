package codec_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The verdicts are tested against the real encoders in the conformance module.
// These tests hold the codecs to what the walk and the messages rely on.

func typeCheck(t *testing.T, source string) *types.Package {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", "package p\n"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	config := types.Config{Importer: importer.ForCompiler(fset, "gc", nil)}
	pkg, err := config.Check("p", fset, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// explore shows each node that a codec leads to from a type, once for each mode, and returns the number of edges.
func explore(root types.Type, c *codec.Codec, env codec.Env, show func(types.Type, codec.Node)) (edges int) {
	type place struct {
		typ   types.Type
		codec *codec.Codec
		mode  codec.Mode
	}
	seen := map[place]bool{}
	for queue := []place{{root, c, codec.Root}}; len(queue) > 0; queue = queue[1:] {
		at := place{types.Unalias(queue[0].typ), queue[0].codec, queue[0].mode}
		if _, isParam := at.typ.(*types.TypeParam); isParam || seen[at] {
			continue
		}
		seen[at] = true
		node := at.codec.Look(at.typ, at.mode, env)
		show(at.typ, node)
		edges += len(node.Edges)
		for _, e := range node.Edges {
			if e.Type != nil && e.Fault.Verdict == codec.Fine {
				queue = append(queue, place{e.Type, cmp.Or(codec.Lookup(e.Codec), at.codec), e.Mode})
			}
		}
	}
	return edges
}

func faultsOf(node codec.Node) []codec.Fault {
	var faults []codec.Fault
	if node.Fault.Verdict != codec.Fine {
		faults = append(faults, node.Fault)
	}
	for _, e := range node.Edges {
		if e.Fault.Verdict != codec.Fine {
			faults = append(faults, e.Fault)
		}
	}
	return faults
}

func eachCodec(t *testing.T, test func(*testing.T, *codec.Codec, codec.Env)) {
	for _, c := range codec.All() {
		t.Run(string(c.ID), func(t *testing.T) {
			test(t, c, codec.Env{})
			test(t, c, codec.Env{JSONOnV2: true})
		})
	}
}

const everyInline = "`yaml:\",inline\" bson:\",inline\"`"

func TestLookEndsOnEndlessAndDoublingTypes(t *testing.T) {
	const levels = 40
	var source strings.Builder
	source.WriteString(`
type P *P
type S []S
type Loop struct { *Loop ` + everyInline + `; Key map[P]S; Self P ` + "`yaml:\",omitempty\" xml:\",attr\"`" + ` }
type Generic[T any] struct { *Generic[T]; Value T }
type Root struct { Loop Loop; Generic Generic[int]; Diamond *D0; Wide *W0 ` + "`yaml:\",omitempty\" toml:\",omitempty\"`" + ` }
`)
	for i := range levels {
		fmt.Fprintf(&source, "type D%d struct { *L%[1]d %[3]s; *R%[1]d %[3]s }\n", i, i+1, everyInline)
		fmt.Fprintf(&source, "type L%d struct { *D%d %s }\ntype R%[1]d struct { *D%[2]d %[3]s }\n", i, i+1, everyInline)
		fmt.Fprintf(&source, "type W%d struct { A, B *W%d }\n", i, i+1)
	}
	fmt.Fprintf(&source, "type D%d struct { Done chan int }\ntype W%[1]d struct { Done chan int }\n", levels)
	root := types.NewPointer(typeCheck(t, source.String()).Scope().Lookup("Root").Type())

	eachCodec(t, func(t *testing.T, c *codec.Codec, env codec.Env) {
		if edges := explore(root, c, env, func(types.Type, codec.Node) {}); edges > 20*levels {
			t.Errorf("%d edges for %d levels", edges, levels)
		}
	})
}

func TestNoFaultHangsOnATypeParameter(t *testing.T) {
	pkg := typeCheck(t, "type Page[K comparable, V any] struct {\n"+
		"One V `json:\"one,omitempty\" xml:\"one,attr\"`; Many []V; Index map[K]V; Pointer *V; Pair [2]V\n}")
	page := pkg.Scope().Lookup("Page").Type()
	for _, id := range []codec.ID{
		codec.JSON, codec.JSONv2, codec.Gob, codec.YAML, codec.YAMLv2, codec.GoccyYAML, codec.Jsoniter, codec.GoccyJSON,
		codec.Sonic, codec.TOML, codec.PelletierTOML, codec.BSON, codec.Msgpack, codec.CBOR,
		codec.PelletierTOMLv1, codec.NaoinaTOML, codec.MsgpackV4, codec.Ugorji, codec.HashicorpMsgpack, codec.HashicorpMsgpackV0,
	} {
		explore(page, codec.Lookup(id), codec.Env{}, func(at types.Type, node codec.Node) {
			for _, fault := range faultsOf(node) {
				if fault.When != codec.IfNil {
					t.Errorf("%s on %s: %s", id, at, fault.Why)
				}
			}
		})
	}
}

func TestReasonsFitIntoAMessage(t *testing.T) {
	pkg := typeCheck(t, `import ("context"; "math/big"; "sync"; "time"; "unsafe")
type Day time.Time
type base struct{ Name, Other string }
type Twin struct{ Name string }
type Stamped struct { time.Time; Name string }
type Root struct {
	base; Twin; sync.Mutex
	Done chan int; Run func(); Z complex64; Raw unsafe.Pointer; N uintptr
	Err error; Ctx context.Context; Big big.Int; Day Day; Map sync.Map; Keys map[Twin]int; Stamped Stamped
	Body chan int; stop func()
}
func (Root) Serve(int, *Root) error { return nil }
type Handler func() (Root, error)`)
	eachCodec(t, func(t *testing.T, c *codec.Codec, env codec.Env) {
		faults := 0
		check := func(_ types.Type, node codec.Node) {
			for _, fault := range faultsOf(node) {
				faults++
				if why := fault.Why; why == "" || strings.Contains(why, "fails") || strings.Contains(why, "loses") || strings.Contains(why, " (") {
					t.Errorf("a reader could not tell %q from the start of a culprit", why)
				}
			}
		}
		explore(pkg.Scope().Lookup("Root").Type(), c, env, check)
		explore(pkg.Scope().Lookup("Handler").Type(), c, env, check)
		if faults == 0 && !c.Columns && c.ID != codec.HTMLTemplate { // those have no reasons of their own
			t.Error("no fault at all")
		}
	})
}

func TestStructsWithNothingExported(t *testing.T) {
	pkg := typeCheck(t, `import ("database/sql"; "sync"; "sync/atomic"; "time")
type (
	Lock    = sync.Mutex
	Counter = atomic.Int64
	Pool    = sql.DB
	Day     time.Time
	Money   struct{ cents int }
	Price   Money
	Failure struct{ text string }
	Memo    struct{ seen map[string]bool }
	Marker  struct{ _ [0]func() }
	Skipped struct{ Done chan int `+"`json:\"-\"`"+`; n int }
)
func (Money) MarshalBinary() ([]byte, error) { return nil, nil }
func (*Failure) Error() string { return "" }`)
	type verdict struct {
		verdict codec.Verdict
		when    codec.When
		kind    codec.Kind
	}
	for name, want := range map[string]verdict{
		"Lock":    {codec.Loses, codec.Always, codec.Machinery},
		"Counter": {codec.Loses, codec.Always, codec.Synchronized},
		"Pool":    {codec.Loses, codec.Always, codec.Machinery},
		"Day":     {codec.Loses, codec.Always, codec.Opaque},
		"Money":   {codec.Loses, codec.Always, codec.Opaque},
		"Price":   {codec.Loses, codec.Always, codec.Opaque},
		"Failure": {codec.Loses, codec.Always, codec.ErrorText},
		"Memo":    {codec.Loses, codec.IfGiven, codec.Opaque},
		"Marker":  {},
		"Skipped": {},
	} {
		fault := codec.Lookup(codec.JSON).Look(types.Unalias(pkg.Scope().Lookup(name).Type()), codec.Root, codec.Env{}).Fault
		if got := (verdict{fault.Verdict, fault.When, fault.Kind}); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestStrictShowsMachineryThatIsPassedOver(t *testing.T) {
	pkg := typeCheck(t, `import "sync"
type Server struct { sync.RWMutex; Name string; stop func(); done chan int; count int }`)
	var got []string
	for _, e := range codec.Lookup(codec.JSON).Look(pkg.Scope().Lookup("Server").Type(), codec.Root, codec.Env{}).Edges {
		if e.Fault.When == codec.IfStrict {
			got = append(got, e.Fields[len(e.Fields)-1].Name())
		}
	}
	if want := "stop done RWMutex"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A defined pointer type is how an UnmarshalJSON avoids calling itself, until encoding/json is built on v2.
func TestDefinedPointerHidesAnUnmarshalerOnlyFromClassicJSON(t *testing.T) {
	pkg := typeCheck(t, `type Ticket struct{ Holder string }
func (*Ticket) UnmarshalJSON([]byte) error { return nil }
type bare *Ticket`)
	for _, onV2 := range []bool{false, true} {
		called := false
		explore(pkg.Scope().Lookup("bare").Type(), codec.Lookup(codec.JSONDecode), codec.Env{JSONOnV2: onV2},
			func(_ types.Type, node codec.Node) { called = called || node.Calls != nil })
		if called != onV2 {
			t.Errorf("on v2: %t; the unmarshaler is called: %t", onV2, called)
		}
	}
}

// The conformance module cannot run this, as the encoder hangs.
func TestXMLFailsOnAnEndlessPointerField(t *testing.T) {
	for field, want := range map[string]bool{
		"P":                       true,
		"*P":                      true,
		"Ping":                    true,
		"P `xml:\"f,omitempty\"`": true,
		"P `xml:\",attr\"`":       true,
		"P `xml:\"f,attr\"`":      false,
		"P `xml:\"-\"`":           false,
		"[]P":                     false,
		"************int":         false,
	} {
		pkg := typeCheck(t, "type (P *P; Ping *Pong; Pong **Ping; Root struct { F "+field+" })")
		node := codec.Lookup(codec.XML).Look(pkg.Scope().Lookup("Root").Type(), codec.Root, codec.Env{})
		got := slices.ContainsFunc(node.Edges, func(e codec.Edge) bool {
			return e.Fault.Verdict == codec.Fails && e.Fault.When == codec.Always && !e.IfSet
		})
		if got != want {
			t.Errorf("F %s: fails even when nil: %t, want %t", field, got, want)
		}
	}
}

func TestYAMLOmitsAStructByItsExportedFields(t *testing.T) {
	pkg := typeCheck(t, `type base struct{ ID int }
type Plain struct{ base; Name string }
type Own struct{ base; Name string }
func (Own) IsZero() bool { return false }`)
	for _, test := range []struct {
		typ  types.Type
		tag  string
		want bool
	}{
		{pkg.Scope().Lookup("Plain").Type(), `yaml:",omitempty"`, true},
		{pkg.Scope().Lookup("Plain").Type(), "", false},
		{types.NewPointer(pkg.Scope().Lookup("Plain").Type()), `yaml:",omitempty"`, false},
		{pkg.Scope().Lookup("Own").Type(), `yaml:",omitempty"`, false},
	} {
		root := types.NewStruct([]*types.Var{types.NewField(token.NoPos, pkg, "F", test.typ, false)}, []string{test.tag})
		for _, id := range []codec.ID{codec.YAML, codec.GoccyYAML} {
			if got := codec.Lookup(id).Look(root, codec.Root, codec.Env{}).Edges[0].ByExported; got != test.want {
				t.Errorf("%s under %s: got %t, want %t", root, id, got, test.want)
			}
		}
	}
}

func TestBinaryBlamesATimeAsAWhole(t *testing.T) {
	at := typeCheck(t, `import "time"; var At time.Time`).Scope().Lookup("At").Type()
	if node := codec.Lookup(codec.Binary).Look(at, codec.Root, codec.Env{}); node.Fault.Verdict != codec.Fails || len(node.Edges) > 0 {
		t.Errorf("got %+v, want a failure and no edges", node)
	}
}

package index_test

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const prelude = `
type R struct{ Err, Other error; Items []any; ByName map[string]any; Next *R; Inner struct{ N int }; Set func() }
type Twin R
type Like struct{ Err, Other error; Items []any; ByName map[string]any; Next *R; Inner struct{ N int }; Set func() }
type Sizer interface{ size() int }
func (r R) OK() bool      { return r.Err == nil }
func (r R) Failed() bool  { return r.Err != nil }
func (r R) Endless() bool { return r.Endless() }
func (r R) Long() bool    { use(r); return r.Err == nil }
func (r R) size() int     { return 0 }
func (r R) count() int    { return 0 }
func (r R) Count() int    { return 0 }
func (r *R) Reset()       {}
func pair(r R) (bool, int) { return r.Err == nil, 0 }
func search([]R, func(R) bool) bool { return false }
func every([]R, func(R) bool) bool  { return false }
func use(...any) {}
func send() {}
var global = &R{}
var list []any
var literal = func() {}
`

// A body is the function f, and the package that it stands in.
type body struct {
	*index.Index
	f *index.Decl
}

func (b body) object(name string) types.Object { return testpkg.Lookup(b.Pkg, name) }
func (b body) variable(name string) *types.Var { return b.object(name).(*types.Var) }
func (b body) decl(name string) *index.Decl    { return b.Decl(b.object(name)) }

// last returns the last identifier in f that is spelled so.
func (b body) last(name string) (found *ast.Ident) {
	for n := range ast.Preorder(b.f.Node) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			found = id
		}
	}
	return found
}

// check asks a question of each of some bodies, in a package of its own.
func check[Answer comparable](t *testing.T, ask func(body) Answer, bodies map[string]Answer) {
	t.Helper()
	for _, text := range slices.Sorted(maps.Keys(bodies)) {
		pass := testpkg.Pass(t, fmt.Sprintf("%sfunc f(r R, all []R, flag bool, queues map[int]chan any) {\n%s\n}", prelude, text))
		x := testpkg.Index(pass)
		if got := ask(body{x, x.Decl(testpkg.Lookup(pass.Pkg, "f"))}); got != bodies[text] {
			t.Errorf("got %v for: %s", got, text)
		}
	}
}

func spell(e ast.Expr) string {
	if e == nil {
		return ""
	}
	return types.ExprString(e)
}

func TestScreens(t *testing.T) {
	// The question is whether a screen of R.Err covers the call of send.
	check(t, func(b body) bool {
		screener := index.Screener{
			Index: b.Index, Field: b.variable("R.Err"),
			Ends:     func(fn types.Object) bool { return fn == types.Universe.Lookup("panic") },
			Searches: func(fn types.Object) bool { return fn == b.object("search") },
		}
		at := b.last("send").Pos()
		return slices.ContainsFunc(screener.Screens(b.f), func(s index.Screen) bool { return s.From <= at && at < s.To })
	}, map[string]bool{
		`if r.Err == nil { send() }`:                                  true,
		`if r.Err == nil {}; send()`:                                  false,
		`if r.Other == nil { send() }`:                                false,
		`if r.Err == r.Other { send() }`:                              false,
		`if r.OK == nil { send() }`:                                   false,
		`if r.Err == nil && flag { send() }`:                          true,
		`if r.Err != nil && flag { return }; send()`:                  false,
		`if r.Err != nil || flag { return }; send()`:                  true,
		`if r.Err == nil || flag { send() }`:                          false,
		`if r.OK() { send() }`:                                        true,
		`if r.OK() { return }; send()`:                                false,
		`if r.Failed() { send() }`:                                    false,
		`if r.Failed() { panic(r) }; send()`:                          true,
		`if r.Failed() { delete(queues, 1) }; send()`:                 true,
		`if r.Failed() { use(r) }; send()`:                            false,
		`if r.Endless() || r.Long() { send() }`:                       false,
		`if ok, _ := pair(r); ok { send() }`:                          false,
		`if search(all, R.Failed) { return }; send()`:                 true,
		`if search(all, R.Failed) { send() }`:                         false,
		`if search(all, R.OK) { return }; send()`:                     false,
		`if every(all, R.Failed) { return }; send()`:                  false,
		`switch { case r.Err == nil: send() }`:                        true,
		`switch { case r.Err == nil, flag: send() }`:                  false,
		`switch flag { case r.Err == nil: send() }`:                   false,
		`switch { case r.Err != nil: ; default: send() }`:             true,
		`var ok func(R) bool; if ok(r) { send() }`:                    false,
		`ok := func(r R) bool { return r.OK() }; if ok(r) { send() }`: true,
	})
}

func TestHowAFieldIsWritten(t *testing.T) {
	exposed := func(name string) func(body) bool {
		return func(b body) bool { return b.Writers(b.variable(name)).Exposed }
	}
	check(t, exposed("R.Err"), map[string]bool{
		`use(R(Like{}))`: true, `use(R(Twin{}))`: false, `use((*R)(nil))`: false, `use(any(r))`: false,
	})
	check(t, exposed("R.Inner"), map[string]bool{`r.Inner.N = 1`: false, `use(&r.Inner); r.Inner.N = 1`: true})
	check(t, exposed("list"), map[string]bool{`clear(list)`: true, `copy(list, r.Items)`: true, `list[0] = 1`: true, `use(len(list))`: false})
	check(t, exposed("global"), map[string]bool{`global.Reset()`: true, `use(global.OK())`: false})
	check(t, func(b body) int { return len(b.Writers(b.variable("R.Next")).Decls) }, map[string]int{`r.Next.Reset()`: 0, `r.Next = nil`: 1})
	isItems := func(below *types.Var) bool { return below.Name() == "Items" }
	check(t, func(b body) int { return len(b.Writers(b.variable("R.Next")).Reaching(isItems)) }, map[string]int{
		`r.Next = nil`: 1, `use(&r.Next)`: 1, `r.Next.Items[0] = 1`: 1, `r.Next.Err = nil`: 0, `use(&r.Next.Inner.N)`: 0, `r.Next.Err = nil; r.Next = nil`: 1,
	})
	check(t, func(b body) int { return len(b.Writers(b.variable("R.Items")).PassedTo) }, map[string]int{`use(r.Items)`: 0})
	check(t, func(b body) bool { return b.OnlyOptionsSet(b.variable("R.Set")) }, map[string]bool{
		`use(func(r *R) { r.Set = send })`: true, `r.Set = send`: false, `use(r.Set)`: false, `use(&r.Set, func(r *R) { r.Set = send })`: false,
	})
	check(t, func(b body) bool { return b.Reads(b.f, b.variable("R.Items")) }, map[string]bool{
		`use(r.Items)`: true, `use(len(r.Items), recover())`: false, `r.Items = append(r.Items, 1)`: false,
	})
	check(t, func(b body) bool { return b.MayConvertKeys() }, map[string]bool{
		`use(map[any]int{})`: true, `use(map[string]int{})`: false, `r.ByName["a"] = 1`: true, `r.ByName = nil`: false,
		`var counts struct{ ByName map[string]int }; counts.ByName["a"] = 1`: false,
	})
}

func TestWhatANameStandsFor(t *testing.T) {
	check(t, func(b body) string { return spell(b.GivenTo(b.last("Set"))) }, map[string]string{
		`r.Set = literal; r.Set = send`: "send", `r.Set = send; use(r.Set)`: "", `use(r.Set); r.Set = send; r = R{}`: "send",
	})
	check(t, func(b body) string { return spell(b.OnlyValueOf(b.last("n"))) }, map[string]string{
		`n := 1; m := 2; r.Err = nil; use(m, n)`: "1", `n := 1; n = 2; use(n)`: "",
	})
	check(t, func(b body) string { return spell(b.ReceiverOf(b.last("OK"))) }, map[string]string{`use(r.Err, all[0].OK)`: "all[0]"})
	check(t, func(b body) string { return spell(b.ArgumentOf(b.last("use"))) }, map[string]string{`use(flag)`: "flag", `use(flag, r)`: ""})
	check(t, func(b body) bool {
		return b.FuncBody(b.ArgumentOf(b.last("use"))) != nil
	}, map[string]bool{`use(send)`: true, `use(literal)`: false, `g := func() {}; use(g)`: true, `use(flag)`: false})
}

func TestBroadcasts(t *testing.T) {
	check(t, func(b body) bool {
		return b.Broadcasts(types.NewChan(types.SendRecv, types.Universe.Lookup("any").Type()))
	}, map[string]bool{
		`for _, q := range queues { q <- 1 }`:                                 true,
		`for id, q := range queues { q <- id }`:                               false,
		`for q, wanted := range map[chan any]bool{} { if wanted { q <- 1 } }`: false,
		`for range queues { queues[0] <- 1 }`:                                 false,
	})
}

func TestWhoCalls(t *testing.T) {
	inView := func(name string) func(body) bool {
		return func(b body) bool { return b.AllCallersInView(b.object(name)) }
	}
	check(t, inView("R.count"), map[string]bool{`r.count()`: true, `r.count(); use(r.count)`: false})
	check(t, inView("R.size"), map[string]bool{`r.size()`: false})
	check(t, inView("R.Count"), map[string]bool{`r.Count()`: false})

	pass := testpkg.Pass(t, `
const limit = 1
func leaf()    {}
func ping()    { pong(); leaf() }
func pong()    { ping() }
func Entry()   { ping() }
func early()   {}
func init()    { early() }
func init()    {}
func _()       {}
func _()       {}
func size()    {}
func measure() { size() }
type Sizer interface{ size() }
`)
	b := body{Index: testpkg.Index(pass)}
	entries := func(name string) string {
		names, always := b.Entries([]*index.Decl{b.decl(name)})
		return fmt.Sprint(strings.ReplaceAll(strings.Join(names, " "), testpkg.Path, ""), " ", always)
	}
	keys := map[string]bool{}
	for _, d := range b.Decls() {
		keys[b.Key(d)] = true
	}
	for claim, holds := range map[string]bool{
		"a cycle is entered from outside":         entries("leaf") == ".Entry false",
		"what init calls always runs":             entries("early") == " true",
		"a cycle leads to what it calls, no more": b.LeadsTo(b.decl("Entry"), b.decl("leaf")) && !b.LeadsTo(b.decl("Entry"), b.decl("early")),
		"each declaration has its own key":        len(keys) == len(b.Decls()),
		"a constant is no declaration":            b.decl("limit") == nil && b.DeclAround(b.object("limit").Pos()) == nil,
		"nor is a type after all functions":       b.DeclAround(b.object("Sizer").Pos()) == nil,
		"no interface calls a function":           b.AllCallersInView(b.object("size")),
	} {
		if !holds {
			t.Errorf("it is not so that %s", claim)
		}
	}
}

func TestALongWayIsNotSearchedToItsEnd(t *testing.T) {
	var source strings.Builder
	const steps = bound.SearchSteps + 10
	for i := range steps {
		fmt.Fprintf(&source, "func step%d() { step%d(); step0(); step0() }\n", i, i+1)
	}
	fmt.Fprintf(&source, "func step%d() {}", steps)
	b := body{Index: testpkg.Index(testpkg.Pass(t, source.String()))}
	for to, want := range map[int]bool{bound.SearchSteps - 10: true, steps: false} {
		if b.LeadsTo(b.decl("step0"), b.decl(fmt.Sprint("step", to))) != want {
			t.Errorf("whether the first step leads to number %d is not %v", to, want)
		}
	}
}

func TestWhatIsNotThere(t *testing.T) {
	pass := testpkg.Pass(t, `
const limit = 1
type Row [limit]int
var count = 1
func search(all []int) bool { return false }
`)
	b := body{Index: testpkg.Index(pass)}
	var inType *ast.Ident
	for name, obj := range pass.TypesInfo.Uses {
		if obj == b.object("limit") {
			inType = name
		}
	}
	for claim, holds := range map[string]bool{
		"a name outside any function has no local value": b.OnlyValueOf(inType) == nil,
		"a variable returns no constant":                 !b.ReturnsConstant(b.decl("count")),
		"no position is in no test":                      !b.InTest(0),
	} {
		if !holds {
			t.Errorf("it is not so that %s", claim)
		}
	}
}

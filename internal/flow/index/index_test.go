package index_test

import (
	"go/types"
	"slices"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const source = `
type T struct {
	Set, Pointed, Never func()
	read, keyed, placed, counted string
}

func Entry() { helper(&T{Set: func() {}, keyed: "k", read: "r"}) }
func helper(t *T) { use(&t.Pointed); println(t.read); t.counted += "x" }
func use(*func()) {}
func passed() {}

var table = []func(){passed}

type pair struct{ first, second int }

func makePair() int { return pair{1, 2}.first }
`

func load(t *testing.T) (*index.Index, func(string) types.Object) {
	pass := testpkg.Pass(t, source)
	return testpkg.Index(pass), func(name string) types.Object { return testpkg.Lookup(pass.Pkg, name) }
}

func TestWriters(t *testing.T) {
	x, lookup := load(t)
	for name, want := range map[string]struct {
		assignments int
		exposed     bool
	}{"T.Set": {1, false}, "T.Pointed": {0, true}, "T.Never": {0, false}, "pair.second": {1, false}} {
		if got := x.Writers(lookup(name).(*types.Var)); len(got.Assignments) != want.assignments || got.Exposed != want.exposed {
			t.Errorf("%s has %d assignments and Exposed %v, want %+v", name, len(got.Assignments), got.Exposed, want)
		}
	}
}

func TestAllCallersInView(t *testing.T) {
	x, lookup := load(t)
	for name, want := range map[string]bool{"helper": true, "Entry": false, "passed": false, "makePair": false} {
		if got := x.AllCallersInView(lookup(name)); got != want {
			t.Errorf("AllCallersInView(%s) = %v", name, got)
		}
	}
}

func TestEntries(t *testing.T) {
	x, lookup := load(t)
	entries, always := x.Entries([]*index.Decl{x.Decl(lookup("use"))})
	if always || !slices.Equal(entries, []string{testpkg.Path + ".Entry"}) {
		t.Errorf("use is reached through %q, always: %v", entries, always)
	}
	if _, always := x.Entries([]*index.Decl{x.Decl(lookup("passed"))}); !always {
		t.Error("a function in a variable's initial value may always run")
	}
}

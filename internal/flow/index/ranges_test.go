package index_test

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/testpkg"
)

func TestSearchesLeaveOutTheRestOfALongFunction(t *testing.T) {
	const statement = "if v := n + 1; v > 0 { func() { switch { case v > 1: println(v, n) } }() }\n"
	pass := testpkg.Pass(t, fmt.Sprintf("func f(n int) {\n%s}", strings.Repeat(statement, 50)))
	root := testpkg.Index(pass).Decl(testpkg.Lookup(pass.Pkg, "f")).Node
	all := slices.Collect(ast.Preorder(root))
	for name, obj := range pass.TypesInfo.Uses {
		isApart := func(n ast.Node) bool { return name.Pos() < n.Pos() || n.End() <= name.Pos() }
		if got := slices.Collect(index.Around(root, name.Pos())); !slices.Equal(got, slices.DeleteFunc(slices.Clone(all), isApart)) {
			t.Fatalf("around %s are %v", name, got)
		}
		isOther := func(n ast.Node) bool { id, ok := n.(*ast.Ident); return !ok || pass.TypesInfo.ObjectOf(id) != obj }
		inScope := slices.Collect(index.InScopeOf(root, obj))
		if name.Name == "v" && len(inScope) > len(all)/25 {
			t.Fatalf("%d of %d nodes are searched for a variable of one statement", len(inScope), len(all))
		}
		if !slices.Equal(slices.DeleteFunc(inScope, isOther), slices.DeleteFunc(slices.Clone(all), isOther)) {
			t.Fatalf("a mention of %s is missed", name)
		}
	}
}

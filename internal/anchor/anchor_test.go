package anchor_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/anchor"
)

const source = `package orders

var first, second = save(Job{}), save(&Job{})

func init() { save(Job{}) }
func init() { save(Job{}) }

func (s *Service[T]) Place(a Attempt) {
	log("placing", a)
	// more
	log("placed", a, []Job{{}}, s.cache.last())
}
`

func index(t *testing.T, text string) (*token.FileSet, *ast.File, *anchor.File) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "orders.go", text, 0)
	if err != nil {
		t.Fatal(err)
	}
	return fset, file, anchor.Index(fset, "app/orders", file)
}

func arguments(file *ast.File) (all []ast.Expr) {
	for node := range ast.Preorder(file) {
		if call, ok := node.(*ast.CallExpr); ok {
			all = append(all, call.Args...)
		}
	}
	return all
}

func TestAnAnchorLeadsBackToItsExpression(t *testing.T) {
	_, file, anchors := index(t, source)
	for _, arg := range arguments(file) {
		if a := anchors.At(arg.Pos(), arg.End()); anchors.Find(a) != arg || a.Package() != "app/orders" {
			t.Errorf("%s leads elsewhere", a)
		}
	}
}

func TestAnAnchorOutlastsOtherEdits(t *testing.T) {
	_, file, anchors := index(t, source)
	args := arguments(file)
	last := anchors.At(args[len(args)-3].Pos(), args[len(args)-3].End())

	fset, _, edited := index(t, strings.Replace(source, "// more", "count(s)\n\n", 1))
	if found := edited.Find(last); found == nil || fset.Position(found.Pos()).Line != 13 || last.Declaration() != "Service.Place" {
		t.Errorf("%s is not found on line 13", last)
	}
}

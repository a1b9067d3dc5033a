package unit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"
)

func TestEmptiedTablesKeepTheirTypes(t *testing.T) {
	for literal, wantEmptied := range map[string]bool{
		`[]byte{0x0a, 'b'}`:                       true,
		`[8]float64{1: -0.5}`:                     true,
		`[...]uint16{}`:                           true,
		`[...]uint16{1, 2, 3}`:                    true,
		`[...]uint16{7: 1, 2, 0x3: last<<4|1}`:    true,
		`[...]int{'a' - 90: 1, 19970 - 19968: 2}`: true,
		`[...]int{1e1: 1}`:                        true,
		`[...]int{last: 1}`:                       false,
		`[...]int{1 << 2: 1}`:                     false,
		`[]int{register()}`:                       false,
		`[]any{1}`:                                false,
		`[]string{"a"}`:                           false,
		`[]level{1}`:                              false,
		`[]rune{register}; type rune func() int`:  false,
		`map[int]int{1: 2}`:                       false,
	} {
		source := "package p; const last = 9; type level int; func register() int; var table = " + literal
		want, _ := typeOfTable(t, source, func([]*ast.File) {})
		got, elements := typeOfTable(t, source, emptyNumberTables)
		if got != want || wantEmptied != (elements == 0) {
			t.Errorf("%s became a %s with %d elements", literal, got, elements)
		}
	}
}

func typeOfTable(t *testing.T, source string, change func([]*ast.File)) (spelled string, elements int) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	change([]*ast.File{file})
	info := new(types.Info)
	pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Scope().Lookup("table").Type().String(), len(info.InitOrder[0].Rhs.(*ast.CompositeLit).Elts)
}

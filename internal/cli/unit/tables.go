package unit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
)

// emptyNumberTables drops the elements of the arrays and slices of numbers that a package's variables start with.
// Tables of characters have tens of thousands, and to check those is most of the work on their packages.
func emptyNumberTables(files []*ast.File) {
	var variables []*ast.ValueSpec
	for _, file := range files {
		for _, decl := range file.Decls {
			group, ok := decl.(*ast.GenDecl)
			if !ok {
				continue
			}
			for _, spec := range group.Specs {
				if group.Tok == token.VAR {
					variables = append(variables, spec.(*ast.ValueSpec))
				} else if group.Tok == token.TYPE && namesNumbers(spec.(*ast.TypeSpec).Name) {
					return // here that name may mean anything
				}
			}
		}
	}
	for _, spec := range variables {
		emptyIfNumbers(spec)
	}
}

func emptyIfNumbers(spec *ast.ValueSpec) {
	if spec.Type != nil || len(spec.Values) != 1 {
		return
	}
	literal, ok := spec.Values[0].(*ast.CompositeLit)
	if !ok {
		return
	}
	list, ok := literal.Type.(*ast.ArrayType)
	if !ok || !namesNumbers(list.Elt) {
		return
	}
	length, ok := lengthOf(literal.Elts)
	if !ok {
		return
	}
	if literal.Elts = nil; isEllipsis(list.Len) {
		list.Len = &ast.BasicLit{ValuePos: list.Len.Pos(), Kind: token.INT, Value: strconv.FormatInt(length, 10)}
	}
}

func namesNumbers(e ast.Expr) bool {
	name, ok := e.(*ast.Ident)
	if !ok {
		return false
	}
	predeclared, ok := types.Universe.Lookup(name.Name).(*types.TypeName)
	if !ok {
		return false
	}
	basic, ok := predeclared.Type().(*types.Basic)
	return ok && basic.Info()&types.IsNumeric != 0
}

// lengthOf returns the length of a list of plain numbers. It is not ok if an element is more than that, or if a key needs the type checker.
func lengthOf(elements []ast.Expr) (length int64, ok bool) {
	next := int64(0)
	for _, element := range elements {
		if keyed, isKeyed := element.(*ast.KeyValueExpr); isKeyed {
			if next, ok = constant.Int64Val(sumOfLiterals(keyed.Key)); !ok {
				return 0, false
			}
			element = keyed.Value
		}
		if !isPlainNumber(element) {
			return 0, false
		}
		next++
		length = max(length, next)
	}
	return length, true
}

// sumOfLiterals returns the value of a key such as 0x3c or 19970 - 19968, or an unknown one.
func sumOfLiterals(e ast.Expr) constant.Value {
	switch e := e.(type) {
	case *ast.BasicLit:
		return constant.ToInt(constant.MakeFromLiteral(e.Value, e.Kind, 0))
	case *ast.BinaryExpr:
		if e.Op == token.ADD || e.Op == token.SUB {
			return constant.BinaryOp(sumOfLiterals(e.X), e.Op, sumOfLiterals(e.Y))
		}
	}
	return constant.MakeUnknown()
}

// isPlainNumber reports whether an expression calls nothing, and reads no field and no import.
func isPlainNumber(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit, *ast.Ident:
		return true
	case *ast.UnaryExpr:
		return e.Op == token.SUB && isPlainNumber(e.X)
	case *ast.BinaryExpr:
		return isPlainNumber(e.X) && isPlainNumber(e.Y)
	}
	return false
}

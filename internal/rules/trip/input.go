package trip

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// readInput finds the one form that an unmarshaler accepts, if it gives its input to one decoder and fails when that does.
func (b *body) readInput() {
	if b.fn.Name() == "UnmarshalText" {
		b.Forms, b.Words = []form{text}, b.hasOnlyWords()
		return
	}
	var reader *ast.CallExpr
	for param := range b.fn.Signature().Params().Variables() {
		for _, u := range b.usesOf(param, b.decl.Body) {
			call, isTest := b.readerOf(u)
			isOtherCall := reader != nil && call != reader
			if !isTest && (call == nil || isOtherCall || !b.failsWith(call, u.stack)) {
				return
			}
			reader = cmp.Or(call, reader)
		}
	}
	if reader == nil {
		return
	}
	accepted, target := text, b.argumentOf(reader, true)
	if target != nil {
		accepted = formOf(b.info.TypeOf(target), b.format, true)
	}
	if accepted == "" {
		return
	}
	b.Forms, b.Words = []form{accepted}, b.hasOnlyWords()
	if target != nil && structOf(b.info.TypeOf(target)) != nil {
		shadow := shape.Pointee(b.info.TypeOf(target))
		b.Keys, b.Closed = b.keysOf(shadow, b.format, true), b.hasOnlyKeys(shadow)
	}
}

// readerOf returns the call that decodes the input at a use of it. isTest says that the use only looks for null or words an error.
func (b *body) readerOf(u use) (reader *ast.CallExpr, isTest bool) {
	for _, n := range slices.Backward(u.stack) {
		switch n := n.(type) {
		case *ast.BinaryExpr:
			word, _ := b.stringOf(n.Y)
			return nil, word == "null" || b.isZero(n.Y)
		case *ast.IndexExpr, *ast.SliceExpr:
			return nil, false
		case *ast.CallExpr:
			switch name := b.calleeKey(n); {
			case b.argumentOf(n, true) != nil, name == "strconv.Unquote", name == "time.Parse" && b.formOfJSON(n.Args[0]) == text:
				return n, false
			case b.makesError(n):
				return nil, true
			case name != "len" && !b.isConversion(n):
				return nil, false
			}
		}
	}
	return nil, false
}

// failsWith reports whether the error of a call is returned, at once or in the statement that tests it.
func (b *body) failsWith(call *ast.CallExpr, stack []ast.Node) bool {
	if stmt, ok := within[*ast.ReturnStmt](stack); ok {
		return stmt.Results[0] == ast.Expr(call)
	}
	var next *ast.IfStmt
	for test := range nodes[*ast.IfStmt](b.decl.Body) {
		if test.Cond.Pos() > call.End() && next == nil {
			next = test
		}
	}
	if next == nil || len(next.Body.List) == 0 {
		return false
	}
	test, isTest := next.Cond.(*ast.BinaryExpr)
	stmt, returns := next.Body.List[0].(*ast.ReturnStmt)
	if !isTest || !returns || test.Op != token.NEQ || !shape.IsError(b.info.TypeOf(test.X)) {
		return false
	}
	if len(stmt.Results) == 0 {
		tested := b.variableOf(test.X)
		return tested != nil && tested.Kind() == types.ResultVar
	}
	return !b.info.Types[stmt.Results[0]].IsNil()
}

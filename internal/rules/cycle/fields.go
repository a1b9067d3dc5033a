package cycle

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// leadingBack returns the exported fields through which what a field holds can lead back to the field's own struct.
// For Children, that is Parent:
//
//	type Node struct { Parent *Node; Children []*Node }
func (c *checker) leadingBack(field *types.Var) []*types.Var {
	if !isWritten(field) || shape.Is[*types.Basic](field.Type()) {
		return nil
	}
	back, known := c.back[field]
	if known {
		return back
	}
	core := shape.Core(field.Type())
	if inner, ok := core.Underlying().(*types.Struct); ok && !shape.IsStandard(core) {
		for other := range inner.Fields() {
			if other != field && isWritten(other) && stepTo(shape.Core(other.Type()), field).N >= 0 {
				back = append(back, other)
			}
		}
	}
	c.back[field] = back
	return back
}

func isWritten(field *types.Var) bool { return field.Exported() && !field.Embedded() }

// stepTo returns the step from a t to one of its fields. Its number is -1 if t has no such field.
func stepTo(t types.Type, field *types.Var) value.Step {
	structure, _ := t.Underlying().(*types.Struct)
	for i := 0; structure != nil && i < structure.NumFields(); i++ {
		if structure.Field(i).Origin() == field.Origin() {
			return value.Step{Kind: value.Field, N: i}
		}
	}
	return value.Step{Kind: value.Field, N: -1}
}

// mayClose returns the declarations that store into one of two fields which may form a cycle.
func (c *checker) mayClose() (decls []*index.Decl) {
	for v := range c.Index.Written() {
		if v.IsField() && c.otherHalf(v) != nil {
			decls = append(decls, c.Index.Writers(v).Reaching(func(*types.Var) bool { return false })...)
		}
	}
	return slices.DeleteFunc(decls, func(d *index.Decl) bool { return shape.IsUnmarshaler(d.Object) })
}

// otherHalf returns a field with which the package's stores may make another form a cycle, or nil.
// One of the two has to be given a variable, since no new struct closes a cycle.
func (c *checker) otherHalf(field *types.Var) *types.Var {
	for _, other := range c.leadingBack(field.Origin()) {
		first, second := c.Index.Writers(field), c.Index.Writers(other)
		if len(first.Decls) > 0 && len(second.Decls) > 0 && slices.ContainsFunc(slices.Concat(first.Assignments, second.Assignments), givesVariable) {
			return other
		}
	}
	return nil
}

func givesVariable(a index.Assignment) bool {
	e := ast.Unparen(a.Value)
	if address, ok := e.(*ast.UnaryExpr); ok {
		e = address.X
	}
	if call, ok := e.(*ast.CallExpr); ok && len(call.Args) > 1 { // append
		e = call.Args[len(call.Args)-1]
	}
	_, isName := e.(*ast.Ident)
	return isName && !shape.IsUnmarshaler(a.Decl.Object)
}

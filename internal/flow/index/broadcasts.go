package index

import (
	"go/ast"
	"go/types"
	"slices"
)

// Broadcasts reports whether the package sends to each channel of a collection, and not only to one that a key picks.
// It goes by the type of what the channels carry:
//
//	for _, events := range b.subscribers { events <- v }
func (x *Index) Broadcasts(channel types.Type) bool {
	if x.broadcast == nil {
		x.broadcast = []types.Type{}
		for _, file := range x.Files {
			for n := range ast.Preorder(file) {
				if loop, ok := n.(*ast.RangeStmt); ok {
					x.noteBroadcast(loop)
				}
			}
		}
	}
	return slices.ContainsFunc(x.broadcast, func(t types.Type) bool { return types.Identical(t, channel.Underlying().(*types.Chan).Elem()) })
}

// noteBroadcast passes over a loop that also uses its other variable, which may say whom a value is meant for.
func (x *Index) noteBroadcast(loop *ast.RangeStmt) {
	var variables []*types.Var
	for _, e := range []ast.Expr{loop.Key, loop.Value} {
		if id, ok := e.(*ast.Ident); ok && id.Name != "_" {
			v, _ := x.Info.ObjectOf(id).(*types.Var)
			variables = append(variables, v)
		}
	}
	if len(variables) != 1 || variables[0] == nil {
		return
	}
	channel, ok := variables[0].Type().Underlying().(*types.Chan)
	if !ok {
		return
	}
	for n := range ast.Preorder(loop.Body) {
		if _, sends := n.(*ast.SendStmt); sends {
			x.broadcast = append(x.broadcast, channel.Elem())
			return
		}
	}
}

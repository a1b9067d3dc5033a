package index

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"sort"
)

// What is asked for each call or finding must not walk all of a declaration, which may have thousands of those.

// Around returns the nodes below root that have a position in them, the outermost first.
func Around(root ast.Node, pos token.Pos) iter.Seq[ast.Node] { return overlapping(root, pos, pos+1) }

// InScopeOf returns those nodes below root that may mention an object, in the order of ast.Preorder. The object may be nil.
func InScopeOf(root ast.Node, obj types.Object) iter.Seq[ast.Node] {
	if obj == nil || obj.Parent() == nil || !obj.Parent().Pos().IsValid() {
		return ast.Preorder(root)
	}
	return overlapping(root, obj.Parent().Pos(), obj.Parent().End())
}

func overlapping(root ast.Node, from, to token.Pos) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		goesOn := true
		var visit func(ast.Node) bool
		visit = func(n ast.Node) bool {
			if n == nil || n.End() <= from || n.Pos() >= to {
				return false
			}
			goesOn = goesOn && yield(n)
			block, isBlock := n.(*ast.BlockStmt)
			if !isBlock {
				return goesOn
			}
			first := sort.Search(len(block.List), func(i int) bool { return block.List[i].End() > from })
			for i := first; goesOn && i < len(block.List) && block.List[i].Pos() < to; i++ {
				ast.Inspect(block.List[i], visit)
			}
			return false
		}
		ast.Inspect(root, visit)
	}
}

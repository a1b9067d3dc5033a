package check

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/serialvet/serialvet/internal/summary"
)

// syntax finds the expressions behind the positions that flow gives.
type syntax struct {
	nodes   map[token.Pos]ast.Node // calls by their opening parenthesis, and stored values by the position of the store
	indexed []ast.Decl
}

// A spot is where a diagnostic stands.
type spot struct {
	pos, end token.Pos
	arg      ast.Expr // nil unless the value has an expression of its own
	call     *ast.CallExpr
	decl     ast.Decl
}

func (c *checker) fileIndex(pos token.Pos) int {
	return slices.IndexFunc(c.pass.Files, func(file *ast.File) bool { return file.FileStart <= pos && pos <= file.FileEnd })
}

func (c *checker) locate(site summary.Site) spot {
	at := spot{pos: site.Pos, decl: c.declAt(site.Pos)}
	var node ast.Node
	switch found := c.nodes[site.Pos].(type) {
	case nil:
		return at
	case *ast.CallExpr:
		if found.Lparen != site.Pos {
			node = found
			break
		}
		at.call, node = found, found.Fun
		if site.Arg >= 0 && len(found.Args) > 0 {
			node = found.Args[min(site.Arg, len(found.Args)-1)]
		}
		if site.Arg >= 0 && site.Arg < len(found.Args) {
			at.arg = found.Args[site.Arg]
		}
	default:
		node = found
	}
	at.pos, at.end = node.Pos(), node.End()
	return at
}

// declAt returns the declaration around a position, and indexes it.
func (c *checker) declAt(pos token.Pos) ast.Decl {
	if n := len(c.indexed); n > 0 && c.indexed[n-1].Pos() <= pos && pos < c.indexed[n-1].End() {
		return c.indexed[n-1]
	}
	i := c.fileIndex(pos)
	if i < 0 {
		return nil
	}
	decls := c.pass.Files[i].Decls
	i, _ = slices.BinarySearchFunc(decls, pos, func(decl ast.Decl, pos token.Pos) int { return int(decl.End() - pos) })
	if i == len(decls) {
		return nil
	}
	if c.indexed = append(c.indexed, decls[i]); c.nodes == nil {
		c.nodes = map[token.Pos]ast.Node{}
	}
	ast.Inspect(decls[i], c.index)
	return decls[i]
}

func (c *checker) index(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		c.nodes[n.Lparen] = n
	case *ast.KeyValueExpr:
		c.nodes[n.Colon] = n.Value
	case *ast.ReturnStmt:
		if len(n.Results) > 0 {
			c.nodes[n.Return] = n.Results[0]
		}
	case *ast.SendStmt:
		c.nodes[n.Arrow] = n.Value
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			stored := n.Rhs[min(i, len(n.Rhs)-1)]
			switch target := ast.Unparen(target).(type) {
			case *ast.IndexExpr:
				c.nodes[target.Lbrack] = stored
			case *ast.SelectorExpr:
				c.nodes[target.Sel.Pos()] = stored
			default:
				c.nodes[target.Pos()] = stored
			}
		}
	}
	return true
}

// suppressed reports whether an ignore directive stands on the line of the value or its call, or alone above either.
func (c *checker) suppressed(at spot) (found bool) {
	if len(c.directives.Lines) == 0 {
		return false
	}
	file := c.pass.Fset.File(at.pos)
	lineOf := func(pos token.Pos) int { return file.PositionFor(pos, false).Line }
	lines := []int{lineOf(at.pos)}
	if at.call != nil {
		lines = append(lines, lineOf(at.call.Pos()), lineOf(at.call.Lparen), lineOf(at.call.Rparen))
	}
	for _, directive := range c.directives.Lines {
		if c.pass.Fset.File(directive.Comment.Pos()) != file {
			continue
		}
		line := lineOf(directive.Comment.Pos())
		if directive.Alone {
			line++
		}
		if slices.Contains(lines, line) {
			directive.Used, found = true, true
		}
	}
	return found
}

package check

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// syntax finds the expressions behind the positions of sites.
type syntax struct {
	files     []*ast.File
	generated map[int]bool
	nodes     map[token.Pos]ast.Node // calls by their opening parenthesis, and stored values by the position of the store
	indexed   map[ast.Decl]bool
	anchors   map[int]*anchor.File
}

// A spot is where a diagnostic stands.
type spot struct {
	pos, end token.Pos
	node     ast.Node // what lies there; nil if the site is no expression
	arg      ast.Expr // nil unless the value has an expression of its own
	call     *ast.CallExpr
	decl     ast.Decl
}

func (s *syntax) fileIndex(pos token.Pos) int {
	return slices.IndexFunc(s.files, func(file *ast.File) bool { return file.FileStart <= pos && pos <= file.FileEnd })
}

func (s *syntax) locate(site summary.Site) spot {
	at := spot{pos: site.Pos, decl: s.declAt(site.Pos)}
	var node ast.Node
	switch found := s.nodes[site.Pos].(type) {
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
	at.pos, at.end, at.node = node.Pos(), node.End(), node
	return at
}

// declAt returns the declaration around a position, and indexes it.
func (s *syntax) declAt(pos token.Pos) ast.Decl {
	i := s.fileIndex(pos)
	if i < 0 {
		return nil
	}
	decls := s.files[i].Decls
	i, _ = slices.BinarySearchFunc(decls, pos, func(decl ast.Decl, pos token.Pos) int { return int(decl.End() - pos) })
	if i == len(decls) {
		return nil
	}
	if s.nodes == nil {
		s.nodes, s.indexed = map[token.Pos]ast.Node{}, map[ast.Decl]bool{}
	}
	if !s.indexed[decls[i]] {
		s.indexed[decls[i]] = true
		ast.Inspect(decls[i], s.index)
	}
	return decls[i]
}

func (s *syntax) index(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		s.nodes[n.Lparen] = n
	case *ast.KeyValueExpr:
		s.nodes[n.Colon] = n.Value
	case *ast.ReturnStmt:
		if len(n.Results) > 0 {
			s.nodes[n.Return] = n.Results[0]
		}
	case *ast.SendStmt:
		s.nodes[n.Arrow] = n.Value
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			stored := n.Rhs[min(i, len(n.Rhs)-1)]
			switch target := ast.Unparen(target).(type) {
			case *ast.IndexExpr:
				s.nodes[target.Lbrack] = stored
			case *ast.SelectorExpr:
				s.nodes[target.Sel.Pos()] = stored
			default:
				s.nodes[target.Pos()] = stored
			}
		}
	}
	return true
}

// isGenerated reports whether a program wrote the code at pos. What a line directive traces back to a person's file, as with cgo or yacc, does not count.
func (s *syntax) isGenerated(fset *token.FileSet, pos token.Pos) bool {
	i := s.fileIndex(pos)
	if i < 0 {
		return false
	}
	if _, known := s.generated[i]; !known {
		if s.generated == nil {
			s.generated = map[int]bool{}
		}
		s.generated[i] = ast.IsGenerated(s.files[i])
	}
	return s.generated[i] && fset.Position(pos).Filename == fset.PositionFor(pos, false).Filename
}

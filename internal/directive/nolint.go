package directive

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// isNolint reports whether a comment is golangci-lint's, and names serialvet: //nolint:errcheck,serialvet // reason
func isNolint(comment string) bool {
	list, ok := strings.CutPrefix(strings.TrimLeft(comment, "/ "), "nolint:")
	list, _, _ = strings.Cut(list, "//")
	return ok && slices.Contains(strings.Fields(strings.ReplaceAll(list, ",", " ")), "serialvet")
}

// addNolint silences what golangci-lint would: the comment's line or, if it stands alone, all of the statement or
// declaration below it. It is never reported as unused, since that is for golangci-lint to say.
func (s *Set) addNolint(fset *token.FileSet, file *ast.File, group *ast.CommentGroup, comment *ast.Comment, alone bool) {
	if !alone {
		s.Lines = append(s.Lines, &Line{Comment: comment, Used: true})
		return
	}
	lines := fset.File(comment.Pos())
	lineOf := func(pos token.Pos) int { return lines.PositionFor(pos, false).Line }
	first := lineOf(group.End()) + 1
	for n := range ast.Preorder(file) {
		if lineOf(n.Pos()) != first {
			continue
		}
		last := lineOf(n.End())
		for line := first; line <= last; line++ {
			s.Lines = append(s.Lines, &Line{Comment: &ast.Comment{Slash: lines.LineStart(line), Text: comment.Text}, Used: true})
		}
		return
	}
}

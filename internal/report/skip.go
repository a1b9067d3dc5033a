package report

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A skip adds one codec's skip tag to a field. It has no syntax if the field is another package's.
type skip struct {
	field *types.Var
	key   string
	decl  *ast.Field
	in    *ast.StructType
}

// skips plans the tags of a whole package. A tag can move its neighbours, so all the fixes that
// touch one struct make the same edit to it; edits that differed could not be applied together.
type skips struct {
	pass      *analysis.Pass
	given     map[*types.Var]bool                    // fields that some call plainly sets
	chosen    map[*ast.Field][]string                // the keys to add
	rewritten map[*ast.StructType]*analysis.TextEdit // nil where that failed
	// file is the one that was last rewritten, and source its text.
	file   *token.File
	source []byte

	// These hold all the structs that the package spells out, once one is asked for.
	structs  map[string][]types.Type // by the names of their fields
	declared map[token.Pos]skip      // by the position of a field
}

func newSkips(pass *analysis.Pass, reports []Fixable) *skips {
	s := &skips{pass: pass, given: map[*types.Var]bool{}, chosen: map[*ast.Field][]string{}, rewritten: map[*ast.StructType]*analysis.TextEdit{}}
	for _, r := range reports {
		for _, field := range r.givenFields() {
			s.given[field] = true
		}
	}
	return s
}

func (s *skips) skipFor(c culprit.Culprit) (skip, bool) {
	i := c.Path.LastField()
	field := c.Path.Steps[i].Field
	owner, ok := namedStruct(c.Path.Owner(i))
	if !ok || !s.maySkip(owner, field) {
		return skip{}, false
	}
	found := skip{field: field.Origin(), key: c.Codec.Tag}
	if field.Pkg() != s.pass.Pkg {
		return found, true
	}
	if generated(s.pass, field.Pos()) {
		return skip{}, false
	}
	s.indexStructs()
	syntax := s.declared[field.Pos()]
	found.in, found.decl = syntax.in, syntax.decl
	if found.decl == nil {
		return skip{}, false
	}
	_, ok = withSkip(tagOf(found.decl), found.key)
	return found, ok
}

// maySkip reports whether a skip tag on the field is what its author would want, and changes nothing else.
func (s *skips) maySkip(owner *types.Named, field *types.Var) bool {
	switch {
	case !field.Exported():
		return false
	case s.given[field.Origin()]: // it is meant to be sent
		return false
	case !types.Identical(field.Type(), field.Origin().Type()): // it may be fine with other type arguments
		return false
	}
	return !s.hasTwin(owner)
}

// namedStruct returns t if it is a named struct type.
func namedStruct(t types.Type) (*types.Named, bool) {
	named, isNamed := types.Unalias(t).(*types.Named)
	_, isStruct := t.Underlying().(*types.Struct)
	return named, isNamed && isStruct
}

// hasTwin reports whether an unnamed struct type is assignable to owner, which a new tag would end.
func (s *skips) hasTwin(owner *types.Named) bool {
	s.indexStructs()
	return slices.ContainsFunc(s.structs[fieldNames(owner.Underlying().(*types.Struct))], func(t types.Type) bool {
		return t != owner.Origin().Underlying() && types.Identical(t, owner.Underlying())
	})
}

func (s *skips) indexStructs() {
	if s.structs != nil {
		return
	}
	s.structs, s.declared = map[string][]types.Type{}, map[token.Pos]skip{}
	for e, tv := range s.pass.TypesInfo.Types {
		syntax, isSyntax := e.(*ast.StructType)
		structure, isStruct := tv.Type.(*types.Struct)
		if !isSyntax || !isStruct {
			continue
		}
		names := fieldNames(structure)
		s.structs[names] = append(s.structs[names], structure)
		decls := syntax.Fields.List
		for field := range structure.Fields() {
			for len(decls) > 1 && decls[0].End() <= field.Pos() {
				decls = decls[1:]
			}
			s.declared[field.Pos()] = skip{in: syntax, decl: decls[0]}
		}
	}
}

func fieldNames(structure *types.Struct) string {
	var names strings.Builder
	for field := range structure.Fields() {
		names.WriteString(field.Name() + " ")
	}
	return names.String()
}

// whole reports whether the skips cover every name in their declarations, which share one tag.
func (s *skips) whole(planned []skip) bool {
	return !slices.ContainsFunc(planned, func(one skip) bool {
		return slices.ContainsFunc(one.decl.Names, func(name *ast.Ident) bool {
			return !slices.ContainsFunc(planned, func(other skip) bool { return other.field.Pos() == name.Pos() && other.key == one.key })
		})
	})
}

func (s *skips) choose(planned []skip) {
	for _, one := range planned {
		if !slices.Contains(s.chosen[one.decl], one.key) {
			s.chosen[one.decl] = append(s.chosen[one.decl], one.key)
		}
	}
}

func (s *skips) edits(planned []skip) (edits []analysis.TextEdit, ok bool) {
	var done []*ast.StructType
	for _, one := range planned {
		if slices.Contains(done, one.in) {
			continue
		}
		done = append(done, one.in)
		if _, tried := s.rewritten[one.in]; !tried {
			s.rewritten[one.in] = s.rewrite(one.in)
		}
		if s.rewritten[one.in] == nil {
			return nil, false
		}
		edits = append(edits, *s.rewritten[one.in])
	}
	return edits, true
}

// rewrite returns a struct type with all its chosen tags, laid out as gofmt would, or nil.
func (s *skips) rewrite(structure *ast.StructType) *analysis.TextEdit {
	file := s.pass.Fset.File(structure.Pos())
	if file != s.file {
		s.file = file
		s.source, _ = s.pass.ReadFile(file.Name()) // its size tells whether it is what was parsed
	}
	source := s.source
	if len(source) != file.Size() {
		return nil
	}
	start, end := file.Offset(structure.Pos()), file.Offset(structure.End())
	text := string(source[start:end])
	for _, decl := range slices.Backward(structure.Fields.List) {
		if edit, ok := SkipTag(decl, s.chosen[decl]); ok {
			text = text[:file.Offset(edit.Pos)-start] + string(edit.NewText) + text[file.Offset(edit.End)-start:]
		}
	}
	line := source[bytes.LastIndexByte(source[:start], '\n')+1 : start]
	head := string(line[:len(line)-len(bytes.TrimLeft(line, "\t"))]) + "type _ "
	formatted, err := format.Source([]byte(head + text))
	formatted, ok := bytes.CutPrefix(formatted, []byte(head))
	if bytes.Contains(source[start:end], []byte("\r\n")) {
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	if !ok || err != nil {
		return nil
	}
	return &analysis.TextEdit{Pos: structure.Pos(), End: structure.End(), NewText: formatted}
}

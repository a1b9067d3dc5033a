package report

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
)

// A skip adds one codec's skip tag to a field of the package.
type skip struct {
	field *types.Var
	key   string
	decl  *ast.Field
	in    *ast.StructType
}

// skips plans the tags of a whole package. A tag can move its neighbours, so all the fixes that
// touch one struct make the same edit to it; edits that differed could not be applied together.
type skips struct {
	pass    *analysis.Pass
	given   map[*types.Var]bool // fields that some call plainly sets
	chosen  []skip
	structs []types.Type // all that the package spells out
}

func newSkips(pass *analysis.Pass, reports []Fixable) *skips {
	s := &skips{pass: pass, given: map[*types.Var]bool{}}
	for _, r := range reports {
		for _, c := range r.Culprits {
			if i := c.Found.Path.LastField(); i >= 0 && plainlySet(c.Found, i) {
				s.given[c.Found.Path.Steps[i].Field.Origin()] = true
			}
		}
	}
	return s
}

func (s *skips) skipFor(c culprit.Culprit) (skip, bool) {
	i := c.Path.LastField()
	if i < 0 || c.Codec.Tag == "" || slices.ContainsFunc(c.Path.Steps[i:], func(step culprit.Step) bool { return step.Kind == codec.Content }) {
		return skip{}, false
	}
	field := c.Path.Steps[i].Field
	owner, ok := namedStruct(c.Path.Owner(i))
	if !ok || field.Pkg() != s.pass.Pkg || !field.Exported() || s.given[field.Origin()] || generated(s.pass, field.Pos()) ||
		!types.Identical(field.Type(), field.Origin().Type()) || uncovers(owner, field) || s.hasTwin(owner) {
		return skip{}, false
	}
	found := skip{field: field.Origin(), key: c.Codec.Tag}
	ast.Inspect(fileOf(s.pass, field.Pos()), func(n ast.Node) bool {
		if structure, ok := n.(*ast.StructType); ok {
			for _, decl := range structure.Fields.List {
				if decl.Pos() <= field.Pos() && field.Pos() < decl.End() {
					found.in, found.decl = structure, decl
				}
			}
		}
		return n != nil && n.Pos() <= field.Pos() && field.Pos() < n.End()
	})
	if found.decl == nil {
		return skip{}, false
	}
	_, ok = withSkip(tagOf(found.decl), found.key)
	return found, ok
}

// namedStruct returns t if it is a named struct type. A path also finds fields behind a defined pointer type.
func namedStruct(t types.Type) (*types.Named, bool) {
	named, isNamed := types.Unalias(t).(*types.Named)
	_, isStruct := t.Underlying().(*types.Struct)
	return named, isNamed && isStruct
}

// uncovers reports whether skipping a field would bring out an embedded one of the same name.
func uncovers(owner *types.Named, field *types.Var) bool {
	structure, _ := owner.Underlying().(*types.Struct)
	for other := range structure.Fields() {
		if other.Embedded() && other != field {
			if obj, _, _ := types.LookupFieldOrMethod(other.Type(), true, field.Pkg(), field.Name()); obj != nil {
				return true
			}
		}
	}
	return false
}

// hasTwin reports whether an unnamed struct type is assignable to owner, which a new tag would end.
func (s *skips) hasTwin(owner *types.Named) bool {
	if s.structs == nil {
		for e, tv := range s.pass.TypesInfo.Types {
			if _, ok := e.(*ast.StructType); ok {
				s.structs = append(s.structs, tv.Type)
			}
		}
	}
	return slices.ContainsFunc(s.structs, func(t types.Type) bool {
		return t != owner.Origin().Underlying() && types.Identical(t, owner.Underlying())
	})
}

// whole reports whether the skips cover every name in their declarations, which share one tag.
func (s *skips) whole(planned []skip) bool {
	return !slices.ContainsFunc(planned, func(one skip) bool {
		return slices.ContainsFunc(one.decl.Names, func(name *ast.Ident) bool {
			return !slices.ContainsFunc(planned, func(other skip) bool { return other.field.Pos() == name.Pos() && other.key == one.key })
		})
	})
}

func (s *skips) choose(planned []skip) { s.chosen = append(s.chosen, planned...) }

func (s *skips) edits(planned []skip) (edits []analysis.TextEdit, ok bool) {
	var done []*ast.StructType
	for _, one := range planned {
		if slices.Contains(done, one.in) {
			continue
		}
		done = append(done, one.in)
		edit, ok := s.rewrite(one.in)
		if !ok {
			return nil, false
		}
		edits = append(edits, edit)
	}
	return edits, true
}

// rewrite returns a struct type with all its chosen tags, laid out as gofmt would.
func (s *skips) rewrite(structure *ast.StructType) (analysis.TextEdit, bool) {
	file := s.pass.Fset.File(structure.Pos())
	source, err := s.pass.ReadFile(file.Name())
	if err != nil || len(source) != file.Size() {
		return analysis.TextEdit{}, false
	}
	start, end := file.Offset(structure.Pos()), file.Offset(structure.End())
	text := string(source[start:end])
	for _, decl := range slices.Backward(structure.Fields.List) {
		tag := tagOf(decl)
		for _, one := range s.chosen {
			if one.decl == decl {
				tag, _ = withSkip(tag, one.key)
			}
		}
		if tag != tagOf(decl) {
			text = text[:file.Offset(decl.Type.End())-start] + " " + quoteTag(tag) + text[file.Offset(decl.End())-start:]
		}
	}
	line := source[bytes.LastIndexByte(source[:start], '\n')+1 : start]
	head := string(line[:len(line)-len(bytes.TrimLeft(line, "\t"))]) + "type _ "
	formatted, err := format.Source([]byte(head + text))
	formatted, ok := bytes.CutPrefix(formatted, []byte(head))
	if bytes.Contains(source[start:end], []byte("\r\n")) {
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	return analysis.TextEdit{Pos: structure.Pos(), End: structure.End(), NewText: formatted}, ok && err == nil
}

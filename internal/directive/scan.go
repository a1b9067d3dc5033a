package directive

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Set is the directives of one package.
type Set struct {
	Sinks   map[types.Object][]Declared
	Ignored map[types.Object]bool // fields and types
	// Exemptions are the //serialvet:ignore directives behind Ignored.
	Exemptions []Exemption
	Lines      []*Line
	Promises   []Promise
	Problems   []Problem
}

// A Line is an ignore directive that stands on neither a field nor a type.
type Line struct {
	Comment *ast.Comment
	// Alone says that the comment has its line to itself, and so speaks of the next one.
	Alone bool
	Used  bool
}

// An Exemption is an ignore directive on a type, or on the fields of one declaration.
type Exemption struct {
	Pos     token.Pos
	Objects []types.Object
}

// A Promise says that a type can be encoded.
type Promise struct {
	Type   *types.TypeName
	Codecs []*codec.Codec
}

// A Problem is a directive or setting that cannot be followed.
type Problem struct {
	Pos     token.Pos
	Message string
}

// Scan reads a package's directives, and finds the functions that the -sink settings name in it and its imports.
func Scan(pass *analysis.Pass, sinks []Sink) *Set {
	s := &Set{Sinks: map[types.Object][]Declared{}, Ignored: map[types.Object]bool{}}
	for _, file := range pass.Files {
		var owners map[*ast.CommentGroup][]*ast.Ident
		var hasCode map[int]bool
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if verb, ok := nearMiss(comment.Text); ok {
					s.Problems = append(s.Problems, Problem{comment.Pos(), "this comment has no effect; write " + prefix + string(verb) + ", with no space"})
				}
				nolint := isNolint(comment.Text)
				if !nolint && !strings.HasPrefix(comment.Text, prefix) {
					continue
				}
				if owners == nil {
					owners, hasCode = survey(pass.Fset, file)
				}
				var objects []types.Object
				for _, name := range owners[group] {
					if obj := pass.TypesInfo.Defs[name]; obj != nil {
						objects = append(objects, obj)
					}
				}
				alone := !hasCode[pass.Fset.PositionFor(comment.Pos(), false).Line]
				if nolint {
					s.addNolint(pass.Fset, file, group, comment, alone)
					s.ignore(objects)
				} else if err := s.add(comment, objects, alone); err != nil {
					s.Problems = append(s.Problems, Problem{comment.Pos(), err.Error()})
				}
			}
		}
	}
	for _, setting := range sinks {
		s.addSetting(pass, setting)
	}
	return s
}

// survey returns the names that each comment documents, and the lines on which there is code.
func survey(fset *token.FileSet, file *ast.File) (owners map[*ast.CommentGroup][]*ast.Ident, code map[int]bool) {
	owners, code = map[*ast.CommentGroup][]*ast.Ident{}, map[int]bool{}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.FuncDecl:
			owners[n.Doc] = []*ast.Ident{n.Name}
		case *ast.GenDecl:
			if len(n.Specs) == 1 {
				if spec, ok := n.Specs[0].(*ast.TypeSpec); ok {
					owners[n.Doc] = []*ast.Ident{spec.Name}
				}
			}
		case *ast.TypeSpec:
			owners[n.Doc], owners[n.Comment] = []*ast.Ident{n.Name}, []*ast.Ident{n.Name}
		case *ast.Field:
			names := n.Names
			if len(names) == 0 {
				names = embeddedName(n.Type)
			}
			owners[n.Doc], owners[n.Comment] = names, names
		}
		code[fset.PositionFor(n.Pos(), false).Line], code[fset.PositionFor(n.End(), false).Line] = true, true
		return true
	})
	return owners, code
}

func embeddedName(t ast.Expr) []*ast.Ident {
	switch t := t.(type) {
	case *ast.Ident:
		return []*ast.Ident{t}
	case *ast.SelectorExpr:
		return []*ast.Ident{t.Sel}
	case *ast.StarExpr:
		return embeddedName(t.X)
	case *ast.IndexExpr:
		return embeddedName(t.X)
	case *ast.IndexListExpr:
		return embeddedName(t.X)
	}
	return nil
}

func (s *Set) add(comment *ast.Comment, objects []types.Object, alone bool) error {
	d, err := Parse(comment.Text)
	if err != nil {
		return err
	}
	var first types.Object
	if len(objects) > 0 {
		first = objects[0]
	}
	_, onFunc := first.(*types.Func)
	typeName, onType := first.(*types.TypeName)
	switch {
	case d.Verb == Ignore && (first == nil || onFunc):
		s.Lines = append(s.Lines, &Line{Comment: comment, Alone: alone})
	case d.Verb == Ignore:
		s.ignore(objects)
		s.Exemptions = append(s.Exemptions, Exemption{comment.Pos(), objects})
	case d.Verb == Encodes && onFunc:
		declared, err := declare(first, d.Param, d.Codecs[0])
		if err != nil {
			return fmt.Errorf("//serialvet:encodes: %w", err)
		}
		s.Sinks[first] = append(s.Sinks[first], declared)
	case d.Verb == Serializable && onType:
		s.Promises = append(s.Promises, Promise{typeName, d.Codecs})
	case d.Verb == Encodes:
		return fmt.Errorf("%s%s belongs in the comment of a function or of an interface's method", prefix, d.Verb)
	default:
		return fmt.Errorf("%s%s belongs in the comment of a type", prefix, d.Verb)
	}
	return nil
}

// ignore takes the fields and types among the objects out of every report.
func (s *Set) ignore(objects []types.Object) {
	for _, obj := range objects {
		if _, isFunc := obj.(*types.Func); !isFunc {
			s.Ignored[obj] = true
		}
	}
}

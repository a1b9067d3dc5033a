package migrate

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// omitZeroSince is the first version of Go whose encoding/json knows omitzero.
const omitZeroSince = "go1.24"

// sourceFiles reads the declarations of fields. The analysis sees them only through their importers.
type sourceFiles struct {
	analyzed map[string]finding.Digest
	read     map[string]*sourceFile
}

type sourceFile struct {
	fset   *token.FileSet
	syntax *ast.File
	// goVersion is that of its module.
	goVersion string
}

// complete names an entry as its declaration does, and gives it its edit or the reason why there is none.
// otherEncoder is a call through which another library reads the field's tag, if there is one.
func (s sourceFiles) complete(e *Entry, fieldName, otherEncoder string) error {
	obstacle := "it is not declared in the checked packages"
	if _, isChecked := s.analyzed[e.Place.File]; isChecked && e.isField {
		file, err := s.file(e.Place.File)
		if err != nil {
			return err
		}
		owner, field := file.find(e.Place.Line, fieldName)
		if owner != "" {
			e.Name = file.syntax.Name.Name + "." + owner + "." + fieldName
		}
		e.fix, obstacle = file.omitZero(field)
	}
	if otherEncoder != "" {
		obstacle = "its tag is also read through " + otherEncoder
	}
	i := slices.IndexFunc(e.Changes, func(c Change) bool { return c.Keep == codec.UseOmitZero })
	if i < 0 || obstacle != "" {
		e.fix = nil
	}
	if i >= 0 && obstacle != "" {
		e.Changes[i].Keep = "pass jsonv1.OmitEmptyWithLegacySemantics(true); omitzero would do, but " + obstacle
	}
	return nil
}

func (s sourceFiles) file(name string) (_ *sourceFile, err error) {
	if s.read[name] != nil {
		return s.read[name], nil
	}
	f := &sourceFile{fset: token.NewFileSet()}
	f.syntax, err = parser.ParseFile(f.fset, name, nil, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	f.goVersion, err = goVersionAt(filepath.Dir(name))
	s.read[name] = f
	return f, err
}

// goVersionAt returns the version in the go.mod of a folder's module, or "" if there is none.
func goVersionAt(dir string) (string, error) {
	name := filepath.Join(dir, "go.mod")
	text, err := os.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && filepath.Dir(dir) == dir:
		return "", nil
	case errors.Is(err, fs.ErrNotExist):
		return goVersionAt(filepath.Dir(dir))
	case err != nil:
		return "", err
	}
	module, err := modfile.ParseLax(name, text, nil)
	if err != nil || module.Go == nil {
		return "", err
	}
	return "go" + module.Go.Version, nil
}

// find returns the one field of that name on a line, or nil, and the type that declares it if that has a name.
func (f *sourceFile) find(line int, name string) (owner string, found *ast.Field) {
	owners := map[ast.Expr]string{}
	for node := range ast.Preorder(f.syntax) {
		if spec, ok := node.(*ast.TypeSpec); ok {
			owners[spec.Type] = spec.Name.Name
		}
		structure, ok := node.(*ast.StructType)
		if !ok {
			continue
		}
		for _, field := range structure.Fields.List {
			if !slices.ContainsFunc(field.Names, func(id *ast.Ident) bool { return id.Name == name && f.fset.Position(id.Pos()).Line == line }) {
				continue
			}
			if found != nil {
				return "", nil
			}
			owner, found = owners[structure], field
		}
	}
	return owner, found
}

// jsonTag matches the options of the tag json, in a raw or a quoted literal.
var jsonTag = regexp.MustCompile("[`\" ]json:\\\\?\"[^,\"\\\\]*((?:,[^,\"\\\\]*)+)")

// omitZero returns the edit that puts omitzero in the place of omitempty, or what stands in its way.
func (f *sourceFile) omitZero(field *ast.Field) (_ []govet.Edit, obstacle string) {
	switch {
	case version.Compare(f.goVersion, omitZeroSince) < 0:
		return nil, "it needs Go 1.24 in go.mod"
	case ast.IsGenerated(f.syntax):
		return nil, "its file is generated"
	case field == nil || field.Tag == nil || !jsonTag.MatchString(field.Tag.Value):
		return nil, "its tag must be edited by hand"
	}
	match := jsonTag.FindStringSubmatchIndex(field.Tag.Value)
	options := strings.Split(field.Tag.Value[match[2]:match[3]], ",")
	if i := slices.Index(options, "omitempty"); i >= 0 && !slices.Contains(options, "omitzero") {
		options[i] = "omitzero"
	}
	options = slices.DeleteFunc(options, func(option string) bool { return option == "omitempty" })
	at := f.fset.PositionFor(field.Tag.Pos(), false)
	return []govet.Edit{{File: at.Filename, Start: at.Offset + match[2], End: at.Offset + match[3], New: strings.Join(options, ",")}}, ""
}

package directive

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// A Sink is one -sink setting.
type Sink struct {
	Func  string // "import/path.Func" or "import/path.Type.Method"
	Param string
	Codec *codec.Codec
}

// ParseSink reads FUNC:PARAM:CODEC. A method may be written as (*path.Type).Method too.
func ParseSink(text string) (Sink, error) {
	parts := strings.Split(text, ":")
	fn := strings.NewReplacer("(", "", ")", "", "*", "").Replace(parts[0])
	pkg, name, _ := strings.Cut(fn[strings.LastIndexByte(fn, '/')+1:], ".")
	isMalformed := len(parts) != 3 || !isPath(fn)
	lacksName := pkg == "" || name == ""
	if isMalformed || lacksName || parts[1] == "" {
		return Sink{}, fmt.Errorf("sink %q is not FUNC:PARAM:CODEC, as in example.com/queue.Client.Push:payload:json", text)
	}
	c, err := codec.Parse(parts[2])
	if err != nil {
		return Sink{}, fmt.Errorf("sink %q: %w", text, err)
	}
	return Sink{fn, parts[1], c}, nil
}

// IsIn reports whether the setting names something in the package of that import path.
func (s Sink) IsIn(path string) bool {
	name, ok := strings.CutPrefix(s.Func, path+".")
	return ok && !strings.Contains(name, "/")
}

// isPath rules out slips that would make a setting match no package, and so pass without a word.
func isPath(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsSpace) && !slices.Contains(strings.Split(text, "/"), "")
}

// ParseFork reads FORK=ORIGINAL.
func ParseFork(text string) (model.Fork, error) {
	path, original, _ := strings.Cut(text, "=")
	if !isPath(path) || !isPath(original) {
		return model.Fork{}, fmt.Errorf("fork %q is not FORK=ORIGINAL, as in example.com/yaml=gopkg.in/yaml.v3", text)
	}
	if !model.IsKnown(original) {
		return model.Fork{}, fmt.Errorf("fork %q: %s is not the import path of a known library; docs/reference/sinks.md lists them", text, original)
	}
	return model.Fork{Path: path, Original: original}, nil
}

// addSetting declares a sink in the package that holds it, from where it travels as a fact.
// A mistake is reported there and at each import of it, since a dependency's diagnostics are not shown.
func (s *Set) addSetting(pass *analysis.Pass, setting Sink) {
	try := func(pkg *types.Package, at token.Pos) {
		if !setting.IsIn(pkg.Path()) {
			return
		}
		name := strings.TrimPrefix(setting.Func, pkg.Path()+".")
		fn := model.Resolve(pkg, name)
		if fn == nil && pkg != pass.Pkg && !token.IsExported(name) {
			return // export data need not hold it
		}
		if fn == nil {
			s.Problems = append(s.Problems, Problem{at, fmt.Sprintf("-sink: package %s has no function or method %s", pkg.Path(), name)})
			return
		}
		declared, err := declare(fn, setting.Param, setting.Codec)
		if err != nil {
			s.Problems = append(s.Problems, Problem{at, "-sink: " + err.Error()})
			return
		}
		s.Sinks[fn] = append(s.Sinks[fn], declared)
	}
	if len(pass.Files) == 0 {
		return
	}
	try(pass.Pkg, pass.Files[0].Name.Pos())
	for _, pkg := range pass.Pkg.Imports() {
		if at := importOf(pass.Files, pkg.Path()); at.IsValid() {
			try(pkg, at)
		}
	}
}

// importOf returns the position of the first import of a path.
func importOf(files []*ast.File, path string) token.Pos {
	quoted := strconv.Quote(path)
	for _, file := range files {
		for _, spec := range file.Imports {
			if spec.Path.Value == quoted {
				return spec.Pos()
			}
		}
	}
	return token.NoPos
}

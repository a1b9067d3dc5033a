package explain

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/types"
	"io"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/render"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// Calls returns the encode and decode calls that reach the subject: by the types in their argument, or by a culprit among its fields.
func (s *Subject) Calls(ctx context.Context, result *govet.Result, env, buildFlags []string) ([]govet.Diagnostic, error) {
	var paths []string
	for _, site := range result.Sites {
		paths = append(paths, site.Package)
	}
	if len(paths) == 0 {
		return nil, nil
	}
	slices.Sort(paths)
	config := &packages.Config{Context: ctx, Env: env, BuildFlags: buildFlags, Tests: true,
		Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo}
	loaded, err := packages.Load(config, slices.Compact(paths)...)
	if err != nil {
		return nil, err
	}
	passed := typesPassed(loaded, result.Sites)
	blamed := make(map[govet.Position]bool)
	for _, d := range result.Findings {
		blamed[d.Start] = slices.ContainsFunc(d.Culprits, s.declares)
	}
	return slices.DeleteFunc(slices.Clone(result.Sites), func(site govet.Diagnostic) bool {
		c, err := codec.Parse(site.Codec)
		return err != nil || !blamed[site.Start] && !s.reachedFrom(passed[site.Start], c)
	}), nil
}

// typesPassed returns, for each site, the type of its argument and of the parts that a literal puts into it.
func typesPassed(loaded []*packages.Package, sites []govet.Diagnostic) map[govet.Position][]types.Type {
	ends := make(map[govet.Position]govet.Position)
	for _, site := range sites {
		ends[site.Start] = site.End
	}
	passed := make(map[govet.Position][]types.Type)
	for _, pkg := range loaded {
		for e := range pkg.TypesInfo.Types {
			from, to := pkg.Fset.Position(e.Pos()), pkg.Fset.Position(e.End())
			start := govet.Position{File: from.Filename, Line: from.Line, Column: from.Column}
			if end, ok := ends[start]; ok && end.Line == to.Line && end.Column == to.Column {
				passed[start] = typesIn(pkg.TypesInfo, e)
			}
		}
	}
	return passed
}

func typesIn(info *types.Info, e ast.Expr) []types.Type {
	if pair, ok := e.(*ast.KeyValueExpr); ok {
		e = pair.Value
	}
	found := []types.Type{info.TypeOf(e)}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		found = append(found, typesIn(info, e.X)...)
	case *ast.CompositeLit:
		for _, element := range e.Elts {
			found = append(found, typesIn(info, element)...)
		}
	}
	return found
}

// declares reports whether a culprit's field is one of the subject's.
func (s *Subject) declares(c finding.Culprit) bool {
	structure, ok := s.name.Type().Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool {
		at := s.fset.Position(field.Pos())
		return at.Filename == c.File && at.Line == c.Line
	})
}

// reachedFrom reports whether the codec, on its way through a value of one of the types, comes to the subject.
// The types are of another load, so they are compared by name.
func (s *Subject) reachedFrom(roots []types.Type, c *codec.Codec) bool {
	want := codec.QualifiedName(s.name.Type())
	is := func(t types.Type) bool {
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		return want != "" && codec.QualifiedName(t) == want
	}
	var queue []codec.Edge
	for _, t := range roots {
		queue = append(queue, codec.Edge{Type: t, Mode: codec.Root, Codec: c.ID})
	}
	var seen typeutil.Map
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		t := types.Unalias(at.Type)
		if is(t) || slices.ContainsFunc(at.Fields, func(embedded *types.Var) bool { return is(embedded.Type()) }) {
			return true
		}
		if _, generic := t.(*types.TypeParam); t == nil || generic {
			continue // what it holds is not known
		}
		if at.Step != codec.Same && seen.Set(t, true) != nil {
			continue
		}
		for _, next := range codec.Lookup(at.Codec).Look(t, at.Mode, s.env).Edges {
			next.Codec = cmp.Or(next.Codec, at.Codec)
			queue = append(queue, next)
		}
	}
	return false
}

// ListCalls writes the calls that encode, and then those that decode, each with its route.
func ListCalls(printer *render.Printer, calls []govet.Diagnostic) error {
	var encoding, decoding []govet.Diagnostic
	for _, call := range calls {
		if codec.Lookup(codec.ID(call.Codec)).Decodes {
			decoding = append(decoding, call)
		} else {
			encoding = append(encoding, call)
		}
	}
	text := cmp.Or(listed(printer, "encoded", encoding), "\nno call was found that encodes it\n") + listed(printer, "decoded", decoding)
	_, err := io.WriteString(printer.Out, text)
	return err
}

func listed(printer *render.Printer, verb string, calls []govet.Diagnostic) string {
	if len(calls) == 0 {
		return ""
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\n%s by %s:\n", verb, render.Count(len(calls), "call"))
	for _, call := range calls {
		route := strings.Join(append([]string{call.Callee}, call.Route...), " → ")
		fmt.Fprintf(&b, "  %s: %s (%s)\n", printer.Place(call.Start), render.Printable(route), call.Codec)
	}
	return b.String()
}

package conformance

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/conformance/internal/unmodelled"
	"github.com/serialvet/serialvet/conformance/testdata/entrypoints"
	"github.com/serialvet/serialvet/conformance/testdata/registration"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// TestEntryPoints holds the sink table against the encoders' own packages.
func TestEntryPoints(t *testing.T) {
	loaded, err := scratch.Module{Dir: "."}.Load("./testdata/entrypoints")
	must(t, err)
	reports, err := scratch.Analyze(loaded)
	must(t, err)
	imported := map[string]*types.Package{}
	for pkg := range packages.Postorder(loaded) {
		imported[pkg.PkgPath] = pkg.Types
	}

	t.Run("unmodelled", func(t *testing.T) { unmodelled.Check(t, "testdata/unmodelled.txt", model.Encoders(), imported) })

	rows := 0
	for _, library := range model.Encoders() {
		for _, s := range library.Switches {
			if lookUp(imported[s.Package], s.Name) == nil {
				t.Errorf("%s has no %s", s.Package, s.Name)
			}
		}
		for _, row := range library.Rows {
			if row.Package == "encoding/json/v2" && !encoders.HasJSONv2 {
				continue
			}
			// The module frameworks tries the rows of other releases, and those that a setting selects.
			if pkg := imported[row.Package]; row.Needs != "" || pkg != nil && !row.FitsRelease(pkg) {
				continue
			}
			key := row.Package + " " + row.Name
			t.Run(key, func(t *testing.T) {
				checkSignature(t, row, lookUp(imported[row.Package], row.Name))
				if row.Part == model.Whole || row.Part == model.Elements || row.Part == model.Reflected {
					rows++
					checkCall(t, row, entrypoints.Calls[key], reportsUnder(loaded[0], key, reports))
				}
			})
		}
	}
	if rows != len(entrypoints.Calls) {
		t.Errorf("%d rows for %d calls", rows, len(entrypoints.Calls))
	}
}

// lookUp returns the object that a row or switch names, or nil.
func lookUp(pkg *types.Package, name string) types.Object {
	if pkg == nil {
		return nil
	}
	owner, member, isMember := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(owner)
	if obj == nil || !isMember {
		return obj
	}
	if alias, ok := obj.(*types.TypeName); ok && alias.IsAlias() {
		return nil // a row names the package that declares the type
	}
	obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, member)
	return obj
}

func checkSignature(t *testing.T, row model.Row, obj types.Object) {
	fn, ok := obj.(*types.Func)
	if !ok {
		t.Fatal("there is no such function")
	}
	sig := fn.Signature()
	if row.Param >= sig.Params().Len() {
		t.Fatalf("there is no parameter %d in %s", row.Param, sig)
	}
	if row.Options && !sig.Variadic() {
		t.Errorf("%s takes no options", sig)
	}
	param := sig.Params().At(row.Param).Type()
	if isValue := param.String() == "reflect.Value"; isValue != (row.Part == model.Nothing || row.Part == model.Reflected) {
		t.Errorf("part %d does not fit a parameter of type %s", row.Part, param)
	}
}

// aboutTheValue matches the errors that the value or target causes, and no other argument.
var aboutTheValue = regexp.MustCompile(`(?i)chan\b|send-only channel|Job\b|fixed-size|pointer|nonsettable|unaddressable|not addressable`)

func checkCall(t *testing.T, row model.Row, call func() error, reports []scratch.Report) {
	if call == nil {
		t.Fatal("testdata/entrypoints does not call it")
	}
	// A target that is no pointer stays as it was, so a call that accepts it loses the input.
	verdict := "loses"
	if err := recovered(call); err != nil {
		verdict = "fails"
		if !aboutTheValue.MatchString(err.Error()) {
			t.Errorf("the real call gives %v, which is not about its argument", err)
		}
	} else if !codec.Lookup(row.Codec).Decodes {
		t.Error("the real call accepts its argument")
	}
	if len(reports) != 1 || len(reports[0].Culprits) != 1 {
		t.Fatalf("want one culprit, got %+v", reports)
	}
	if c := reports[0].Culprits[0]; c.Verdict != verdict || c.Codec != string(row.Codec) {
		t.Errorf("want %q under %s, got %+v", verdict, row.Codec, c)
	}
}

func recovered(call func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	return call()
}

// reportsUnder returns the reports within the entry of a map literal that has this key.
func reportsUnder(pkg *packages.Package, key string, reports []scratch.Report) []scratch.Report {
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			entry, ok := node.(*ast.KeyValueExpr)
			if !ok {
				continue
			}
			if literal, ok := entry.Key.(*ast.BasicLit); ok && literal.Value == strconv.Quote(key) {
				start, end := pkg.Fset.Position(entry.Pos()), pkg.Fset.Position(entry.End())
				return slices.DeleteFunc(slices.Clone(reports), func(r scratch.Report) bool {
					return r.File != start.Filename || r.Line < start.Line || r.Line > end.Line
				})
			}
		}
	}
	return nil
}

func TestGobRegistration(t *testing.T) {
	reported := map[string]bool{}
	for at := range analyze(t, scratch.Module{Dir: "."}, "./testdata/registration") {
		reported[at.function] = true
	}
	for name, send := range map[string]func() error{
		"Plain": registration.Plain, "Named": registration.Named, "Forgotten": registration.Forgotten,
	} {
		if err := send(); (err != nil) != reported[name] || (err != nil) != (name == "Forgotten") {
			t.Errorf("%s: gob gives %v; reported: %t", name, err, reported[name])
		}
	}
}

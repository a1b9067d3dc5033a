package summary_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

const library = `package lib

type node[T any] struct {
	Item T "json:\"item\""
	Next *node[T]
	stamp
	Skipped func()
}

type stamp struct{ At [2]map[string]<-chan int }

func (*stamp) MarshalJSON() ([]byte, error)

var made node[[]string]
`

func madeType(t *testing.T) types.Type {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "lib.go", library, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("example.com/lib", fset, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Scope().Lookup("made").Type()
}

func TestAnImporterRebuildsWhatItCannotSee(t *testing.T) {
	made := madeType(t)
	param := new(value.Table).NewRoot(value.Root{Kind: value.Param, N: 1}, nil)
	ignored := func(obj types.Object) bool { return obj.Name() == "Skipped" }
	text := summary.Encoder{MayFail: func(types.Type) bool { return true }, Ignored: ignored, Method: noSummary, Notes: noNotes, Log: new(bound.Log)}.Encode(&summary.Summary{
		Holes: []summary.Hole{{
			Target: summary.Target{Codec: codec.Gob}, In: param.Child(value.Pointee).Child(value.AnyElem), Scope: summary.Whole,
			When: value.When{{Sym: param, Not: []value.Test{value.IsZero}}},
		}},
		Results: []*value.Value{value.Box(made, value.Zero.With(value.Step{Kind: value.Field}, value.Of(param)))},
	})

	decoder := summary.NewDecoder(types.NewPackage("example.com/app", "app"))
	read := decoder.Decode(text)
	importer := summary.Encoder{MayFail: func(types.Type) bool { return true }, Ignored: func(obj types.Object) bool { return decoder.Ignored[obj] }, Method: noSummary, Notes: noNotes, Log: new(bound.Log)}
	if again := importer.Encode(read); again != text {
		t.Errorf("passed on, the fact\n%s\nbecomes\n%s", text, again)
	}
	rebuilt := read.Results[0].Holds[0].Type
	if got, want := rebuilt.Underlying().String(), made.Underlying().String(); got != want {
		t.Errorf("the structure is %s, want %s", got, want)
	}
	if method, _ := value.Method(types.NewPointer(rebuilt), "MarshalJSON"); method == nil {
		t.Error("the promoted marshaler is gone")
	}
	if method, _ := value.Method(rebuilt, "MarshalJSON"); method != nil {
		t.Error("the marshaler has moved from the pointer to the value")
	}
	if h := read.Holes[0]; h.In.Top() != h.When[0].Sym || h.In.Root.N != 1 || h.Codec != codec.Gob {
		t.Errorf("the hole is %+v, want gob on the elements of parameter 1, under a guard on that parameter", h)
	}
}

func noSummary(*types.Func) *summary.Summary { return nil }
func noNotes(types.Object) []summary.Note    { return nil }

package interp_test

import (
	"go/types"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/testpkg"
)

// rowsOnly is an Env that knows the libraries' rows, and nothing of the package's other functions.
type rowsOnly struct{ *model.Table }

func (e rowsOnly) Stated(obj types.Object) *summary.Summary {
	if rows := e.Of(obj.Pkg()).Rows[obj]; len(rows) > 0 {
		return model.Compile(obj, rows)
	}
	return nil
}

func (e rowsOnly) Callee(fn types.Object) interp.Callee {
	return interp.Callee{Summary: e.Stated(fn), Partial: !shape.InStandard(fn)}
}

func (rowsOnly) Ending(types.Object) intrinsic.Kind   { return intrinsic.Unknown }
func (rowsOnly) Variable(*types.Var) *value.Value     { return nil }
func (rowsOnly) Tracks(types.Type, *types.Var) bool   { return false }
func (rowsOnly) TellsApart(types.Type) bool           { return false }
func (rowsOnly) EncodesInMethods(*types.Package) bool { return false }
func (rowsOnly) Collects(types.Type, *types.Var) bool { return false }
func (rowsOnly) Follows(summary.Target) bool          { return true }
func (rowsOnly) KeepsFormat(string) bool              { return false }
func (rowsOnly) InModule(*types.Package) bool         { return true }
func (rowsOnly) Silenced(summary.Target) bool         { return false }

// run interprets one function body, and reports whether a bad value reaches the encoder.
func run(t *testing.T, body string) (result interp.Result, bad bool) {
	pass := testpkg.Pass(t, `import "encoding/json"
type Job struct{ Done chan int }
func other() any { return Job{} }
func keep(map[string]any) {}
func f(v any, flag bool) {`+body+`}`)
	x, models := testpkg.Index(pass), model.NewTable(nil)
	pkg := &interp.Package{Env: rowsOnly{models}, Index: x, Library: rowsOnly{models}, Shapes: new(shape.Cache), Walker: culprit.NewWalker(culprit.Options{})}
	pkg.Budget = interp.Budget{Fields: bound.Fields, Calls: bound.Calls, Stores: bound.Stores, AllSlots: true, Wiring: true, Evidence: true}
	builder := ssafn.Builder{Fset: pass.Fset, Pkg: pass.Pkg, Info: pass.TypesInfo}
	d := x.Decl(testpkg.Lookup(pass.Pkg, "f"))
	result = interp.Run(pkg, builder.Function(d, false), interp.Job{Decl: d, Work: bound.Work})
	for _, e := range result.Encodes {
		bad = bad || pkg.Walker.Check(e.Query).Bad()
	}
	return result, bad
}

func TestWhatReachesTheEncoder(t *testing.T) {
	for body, want := range map[string]bool{
		`json.Marshal([]any{1, Job{}})`:                                       true,
		`if flag { v = Job{} }; json.Marshal(v)`:                              true,
		`v = Job{}; v = 1; json.Marshal(v)`:                                   false,
		`if flag { v = Job{} }; if _, is := v.(Job); !is { json.Marshal(v) }`: false,
		`m := map[string]any{"j": Job{}}; func() { json.Marshal(m) }()`:       true,
		`m := map[string]any{"j": Job{}}; delete(m, "j"); json.Marshal(m)`:    false,
		`m := map[string]any{"j": Job{}}; keep(m); json.Marshal(m)`:           false,
		`var last any; for range 2 { json.Marshal(last); last = Job{} }`:      true,
		`queue := make(chan any, 1); queue <- Job{}; json.Marshal(<-queue)`:   true,
	} {
		if _, got := run(t, body); got != want {
			t.Errorf("%s: bad is %v", body, got)
		}
	}
}

func TestAsksForWhatItLacks(t *testing.T) {
	result, _ := run(t, `json.Marshal(other())`)
	if needs := result.Wants.Results; len(needs) == 0 || needs[0].Name() != "other" {
		t.Errorf("it needs the results of %v", needs)
	}
}

// In a function of many blocks, the registers that no later block reads are dropped.
func TestALongFunctionKeepsWhatItStillReads(t *testing.T) {
	branches := strings.Repeat("if other() == nil { keep(nil) }\n", bound.ManyBlocks)
	if _, bad := run(t, "v = Job{}\n"+branches+"json.Marshal(v)"); !bad {
		t.Error("a value from the first block is lost")
	}
}

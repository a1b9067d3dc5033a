package check_test

import (
	"fmt"
	"go/types"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/testpkg"
)

// compiler is like a compiler's back end: nodes that refer to one another and keep an interface, and rules that rewrite them
// and call one another. It encodes nothing.
func compiler(n int) string {
	var source strings.Builder
	source.WriteString(`type Aux interface{ CanBeAux() }
		type Frontend interface{ Logf(string, ...any); Fatalf(string, ...any) }
		type Value struct{ Op int; Aux Aux; Args []*Value; Block *Block; cache any }
		type Block struct{ Values []*Value; Succs []*Block; Func *Func; Aux Aux }
		type Func struct{ Blocks []*Block; fe Frontend; passes []func(*Func) }
		func (f *Func) Fatalf(format string, args ...any) { f.fe.Fatalf(format, args...) }
		func (v *Value) Fatalf(format string, args ...any) { v.Block.Func.Fatalf(format, args...) }
		func (v *Value) AddArg(w *Value) { v.Args = append(v.Args, w) }
		func (b *Block) NewValue(aux Aux) *Value { v := &Value{Aux: aux, Block: b}; b.Values = append(b.Values, v); return v }
	`)
	for i := range n {
		fmt.Fprintf(&source, `type aux%[1]d struct{ v *Value }
			func (aux%[1]d) CanBeAux() {}
			func Rewrite%[1]d(v *Value) bool {
				w := v.Block.NewValue(aux%[1]d{v})
				w.Aux, w.cache = v.Args[0].Aux, v.Args[1]
				v.AddArg(w)
				if v.Op < 0 { v.Fatalf("bad %%v in %%v", w, v.Block) }
				return Rewrite%[2]d(v.Args[0]) || Rewrite%[3]d(w)
			}
		`, i, (i+1)%n, (7*i+3)%n)
	}
	return source.String()
}

// entities has types that all lead to one another, each with an error that nothing sets, and each encoded.
func entities(n int) string {
	var source strings.Builder
	source.WriteString("import \"encoding/json\"\nfunc save(v any) error { _, err := json.Marshal(v); return err }\n")
	for i := range n {
		fmt.Fprintf(&source, `type T%[1]d struct{ Meta map[string]any; Err error; Owner *T%[2]d; Items []*T%[3]d }
			func Save%[1]d(t *T%[1]d) error { return save(t) }
		`, i, (i+1)%n, (7*i+3)%n)
	}
	return source.String()
}

// allocatedFor returns the bytes that the analysis of a package allocates. Unlike its time, that is the same on any machine.
func allocatedFor(t *testing.T, source string) float64 {
	pass, config := testpkg.Pass(t, source), check.Default()
	pass.Report = func(d analysis.Diagnostic) { t.Error(d.Message) }
	pass.ExportObjectFact = func(types.Object, analysis.Fact) {}
	pass.ExportPackageFact = func(analysis.Fact) {}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := check.NewAnalyzer(&config).Run(pass); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestWorkGrowsWithTheCodeAndNoFaster(t *testing.T) {
	for name, shape := range map[string]func(int) string{"compiler": compiler, "entities": entities} {
		small, large := allocatedFor(t, shape(100)), allocatedFor(t, shape(1000))
		if t.Logf("%s: %.0f and %.0f bytes", name, small, large); large > 12*small {
			t.Errorf("%s: ten times the code takes %.1f times the work", name, large/small)
		}
	}
}

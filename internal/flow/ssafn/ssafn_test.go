package ssafn_test

import (
	"testing"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/testpkg"
)

// callsIn builds the function f, and returns its calls by their callees' names.
func callsIn(t *testing.T, source string) (*ssa.Function, map[string]*ssa.Call) {
	pass := testpkg.Pass(t, source)
	builder := ssafn.Builder{Fset: pass.Fset, Pkg: pass.Pkg, Info: pass.TypesInfo}
	fn := builder.Function(testpkg.Index(pass).Decl(testpkg.Lookup(pass.Pkg, "f")), false)
	calls := map[string]*ssa.Call{}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			if call, ok := instr.(*ssa.Call); ok && ssafn.Callee(&call.Call) != nil {
				calls[ssafn.Callee(&call.Call).Name()] = call
			}
		}
	}
	return fn, calls
}

func TestOrder(t *testing.T) {
	fn, calls := callsIn(t, `
func before() {}; func inner() {}; func outer() {}; func after() {}
func f(n int) {
	before()
	for i := 0; i < n; i++ {
		for j := 0; j < i; j++ { inner() }
		outer()
	}
	after()
}`)
	order := ssafn.NewOrder(fn)
	loopOf := func(name string) *ssa.BasicBlock { return order.LoopOf[calls[name].Block().Index] }
	if loopOf("before") != nil || loopOf("after") != nil || loopOf("outer") == nil || order.Outer[loopOf("inner")] != loopOf("outer") {
		t.Errorf("the loops are %v, within %v", order.LoopOf, order.Outer)
	}
	for way, want := range map[[2]string]bool{{"before", "after"}: true, {"outer", "inner"}: true, {"after", "inner"}: false} {
		if got := order.Reaches(calls[way[0]].Block(), calls[way[1]].Block()); got != want {
			t.Errorf("%s reaches %s: %v", way[0], way[1], got)
		}
	}
}

func TestOnlyOneDeclarationIsBuilt(t *testing.T) {
	_, calls := callsIn(t, `func other() { println() }; func f() { other() }`)
	if blocks := calls["other"].Call.StaticCallee().Blocks; len(blocks) > 0 {
		t.Errorf("the callee has %d blocks", len(blocks))
	}
}

func TestVarargs(t *testing.T) {
	_, calls := callsIn(t, `func listed(...any) {}; func spread(...any) {}; func f(all []any) { listed(1, "a"); spread(all...) }`)
	if regs, ok := ssafn.Varargs(calls["listed"].Call.Args[0]); !ok || len(regs) != 2 || !ssafn.IsConst(ssafn.Unboxed(regs[1])) {
		t.Errorf("the listed arguments are %v", regs)
	}
	if regs, ok := ssafn.Varargs(calls["spread"].Call.Args[0]); ok {
		t.Errorf("a spread slice is taken for %v", regs)
	}
}

func TestWhatARegisterIs(t *testing.T) {
	fn, calls := callsIn(t, `
func listed(...int) {}; func cut(...int) {}; func other() {}
func first() int { return 1 }
func second() string { return "" }
func f(all []int) (n int, text string) {
	defer other()
	listed(1, 2)
	cut(all[1:]...)
	return first(), second()
}`)
	if regs, ok := ssafn.Varargs(calls["listed"].Call.Args[0]); !ok || len(regs) != 2 {
		t.Errorf("the listed arguments are %v", regs)
	}
	if _, ok := ssafn.Varargs(calls["cut"].Call.Args[0]); ok {
		t.Error("a part of a slice counts as listed")
	}
	instrs := fn.Blocks[0].Instrs
	leave := instrs[len(instrs)-1].(*ssa.Return)
	if got := ssafn.Returned(leave, leave.Results[0]); got != calls["first"] {
		t.Errorf("the first result is %v", got)
	}
}

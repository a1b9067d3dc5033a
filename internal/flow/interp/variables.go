package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An Assignment gives a value to a package's variable, or to one of its entries.
type Assignment struct {
	Variable *types.Var
	Entry    *value.Step
	Value    *value.Value
}

// loadVariables puts the values of the job's variables into the heap.
func (f *frame) loadVariables() {
	b := &binding{f: f, call: new(call), callee: new(summary.Summary)}
	for _, g := range f.run.job.Variables {
		v := f.pkg.Env.Variable(g)
		if v == nil {
			continue
		}
		if g.Exported() {
			v = v.Rewrite(func(v *value.Value) *value.Value { return readFrom(g, v) })
		}
		f.mem.Initialize(g, b.value(v))
	}
}

// readFrom marks the funcs in v as coming from a variable that importers can set.
func readFrom(g *types.Var, v *value.Value) *value.Value {
	if len(v.Funcs) == 0 {
		return v
	}
	marked := *v
	marked.Funcs = slices.Clone(v.Funcs)
	for i, fn := range v.Funcs {
		code := *summary.CodeOf(fn)
		code.Variable, marked.Funcs[i].Code = shape.Key(g), &code
	}
	return &marked
}

func (f *frame) noteAssignment(at ssa.Value, entry *value.Step, v *value.Value) {
	global, ok := at.(*ssa.Global)
	if !ok || !f.final || !f.run.job.Results {
		return
	}
	if g, ok := global.Object().(*types.Var); ok && g.Pkg() == f.pkg.Index.Pkg {
		frozen := f.mem.Freeze(v, true)
		if shape.IsError(g.Type()) {
			frozen = f.exits.keepNonNil(frozen)
		}
		f.exits.wantResult(frozen)
		f.run.Assigned = append(f.run.Assigned, Assignment{g, entry, f.slots.exported(frozen)})
	}
}

func (f *frame) noteEntry(instr *ssa.MapUpdate, step value.Step, v *value.Value) {
	if load, ok := instr.Map.(*ssa.UnOp); ok {
		if step.Kind != value.Entry {
			step = value.AnyElem
		}
		f.noteAssignment(load.X, &step, v)
	}
}

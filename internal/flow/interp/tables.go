package interp

import (
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// partOf is Value.Part, but each row of a table remembers which it is, so that one's value never meets another's func or flag:
//
//	for _, r := range routes { r.render(w, r.load()) }
func (f *frame) partOf(v *value.Value, step value.Step) *value.Value {
	if step.Kind != value.Elem || step.N == 0 || len(v.Parts) < 2 || len(v.Parts) > bound.TableRows || !isRow(v.Parts[0].Value) {
		return v.Part(step)
	}
	if f.rows[step.N] == nil {
		f.rows[step.N] = f.unknown(types.Typ[types.Int], value.Unseen, nil).Sym()
	}
	all, either := v.Part(step), value.None
	for i, p := range v.Elements(step) {
		row, isThisRow := p.Value, value.When{{Sym: f.rows[step.N], In: []value.Test{{Text: strconv.Itoa(i + 1)}}}}
		for _, column := range all.Parts {
			row = row.With(column.Step, p.Value.Part(column.Step).Under(isThisRow))
		}
		either = f.join(either, row)
	}
	return either
}

func isRow(v *value.Value) bool {
	return slices.ContainsFunc(v.Parts, func(p value.Part) bool {
		return p.Step.Kind == value.Field && len(p.Value.Funcs)+len(p.Value.Holds) > 0
	})
}

// isPiped reports whether an argument is what the same indirect call returned in a loop's last round. Which func gets which value is then not known:
//
//	for _, stage := range stages { v = stage(v) }
func isPiped(instr ssa.CallInstruction, arg ssa.Value) bool {
	phi, ok := arg.(*ssa.Phi)
	if !ok || !shape.IsAny(arg.Type()) || instr.Common().StaticCallee() != nil {
		return false
	}
	return slices.ContainsFunc(phi.Edges, func(from ssa.Value) bool {
		if result, ok := from.(*ssa.Extract); ok {
			from = result.Tuple
		}
		return from == instr.Value()
	})
}

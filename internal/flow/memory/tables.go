package memory

import (
	"go/types"
	"slices"
	"strconv"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// PartOf is Value.Part, but each row of a table remembers which it is, so that one's value never meets another's func or flag:
//
//	for _, r := range routes { r.render(w, r.load()) }
func (m *Memory) PartOf(v *value.Value, step value.Step) *value.Value {
	if step.Kind != value.Elem || step.N == 0 || !isTable(v) {
		return v.Part(step)
	}
	if m.rows[step.N] == nil {
		m.rows[step.N] = m.Unknown(types.Typ[types.Int], value.Unseen, nil).Sym()
	}
	all, either := v.Part(step), value.None
	for i, p := range v.Elements(step) {
		row, isThisRow := p.Value, value.When{{Sym: m.rows[step.N], In: []value.Test{{Text: strconv.Itoa(i + 1)}}}}
		for _, column := range all.Parts {
			row = row.With(column.Step, p.Value.Part(column.Step).Under(isThisRow))
		}
		either = m.Join(either, row)
	}
	return either
}

// isTable reports whether a container has several structs that each hold a func or an interface's content.
func isTable(content *value.Value) bool {
	if len(content.Parts) < 2 || bound.TableRows.Past(len(content.Parts)) {
		return false
	}
	return slices.ContainsFunc(content.Parts[0].Value.Parts, func(p value.Part) bool {
		return p.Step.Kind == value.Field && len(p.Value.Funcs)+len(p.Value.Holds) > 0
	})
}

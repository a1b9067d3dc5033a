package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// subjectsOf returns the values that v tells something about.
func (g *guards) subjectsOf(v *value.Value) (subjects []*value.Sym) {
	for _, step := range [...]value.Step{mirrored, mirroredPointee, kindOf, kindOfPointee} {
		if reflected := v.Listed(step); reflected != nil {
			subjects = append(subjects, g.contents(reflected)...)
		}
	}
	for _, in := range v.From {
		subjects = append(subjects, g.subjects[in.Sym.Top()]...)
	}
	for _, h := range v.Holds {
		subjects = append(subjects, g.subjectsOf(h.Value)...)
	}
	return subjects
}

// subjectsOfKey is like subjectsOf for code that is not followed: what that makes of a key is a guard on its element.
func (g *guards) subjectsOfKey(v *value.Value) []*value.Sym {
	subjects := g.subjectsOf(v)
	for _, in := range v.From {
		subjects = append(subjects, g.keyed[in.Sym]...)
	}
	return subjects
}

// derivedFrom records that a new unknown value tells something about the subjects.
func (g *guards) derivedFrom(v *value.Value, subjects []*value.Sym) *value.Value {
	if len(subjects) > 0 {
		if g.subjects == nil {
			g.subjects = map[*value.Sym][]*value.Sym{}
		}
		slices.SortFunc(subjects, func(a, b *value.Sym) int { return a.ID - b.ID })
		subjects = slices.Compact(subjects)
		g.subjects[v.Sym()] = subjects[:min(len(subjects), bound.Subjects.Most())]
	}
	return v
}

func (g *guards) contents(v *value.Value) (subjects []*value.Sym) {
	for _, in := range v.From {
		subjects = append(subjects, in.Sym)
	}
	for _, h := range v.Holds {
		if arg := g.typeArg(h.Type); arg != nil {
			subjects = append(subjects, arg)
		}
		if types.IsInterface(h.Type) {
			subjects = append(subjects, g.contents(h.Value)...)
		} else if !value.Simple(h.Type) {
			subjects = append(subjects, g.mem.Table.Box(h.Type))
		}
	}
	return append(subjects, g.subjectsOf(v)...)
}

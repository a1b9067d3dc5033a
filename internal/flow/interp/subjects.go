package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// subjectsOf returns the values that v tells something about.
func (f *frame) subjectsOf(v *value.Value) (subjects []*value.Sym) {
	for _, step := range [...]value.Step{mirrored, mirroredPointee, kindOf, kindOfPointee} {
		if reflected := v.Listed(step); reflected != nil {
			subjects = append(subjects, f.contents(reflected)...)
		}
	}
	for _, in := range v.From {
		subjects = append(subjects, f.subjects[in.Sym.Top()]...)
	}
	for _, h := range v.Holds {
		subjects = append(subjects, f.subjectsOf(h.Value)...)
	}
	return subjects
}

// subjectsOfKey is like subjectsOf for code that is not followed: what that makes of a key is a guard on its element.
func (f *frame) subjectsOfKey(v *value.Value) []*value.Sym {
	subjects := f.subjectsOf(v)
	for _, in := range v.From {
		subjects = append(subjects, f.keyed[in.Sym]...)
	}
	return subjects
}

// derivedFrom records that a new unknown value tells something about the subjects.
func (f *frame) derivedFrom(v *value.Value, subjects []*value.Sym) *value.Value {
	if len(subjects) > 0 {
		if f.subjects == nil {
			f.subjects = map[*value.Sym][]*value.Sym{}
		}
		slices.SortFunc(subjects, func(a, b *value.Sym) int { return a.ID - b.ID })
		subjects = slices.Compact(subjects)
		f.subjects[v.Sym()] = subjects[:min(len(subjects), bound.Subjects)]
	}
	return v
}

// inspected returns the subjects of code that looks at an interface value.
// One that is made for this use alone has a plain type, and so nothing to find out.
func (f *frame) inspected(reg ssa.Value) []*value.Sym {
	if boxed, ok := reg.(*ssa.MakeInterface); ok && len(*boxed.Referrers()) <= 1 && !shape.IsTypeParam(boxed.X.Type()) {
		return f.subjectsOf(f.get(reg))
	}
	return f.contents(f.get(reg))
}

// inspectedThrough is like inspected for the receiver of a method. If a parameter
// was asserted to have that, the method is a guard only on the values that do.
func (f *frame) inspectedThrough(receiver ssa.Value) []*value.Sym {
	if v := f.get(receiver); v.Sym() != nil && v.Sym().FromCaller() {
		if c, _ := v.From[0].When.On(v.Sym()); len(c.In) == 1 && c.In[0].Kind == value.HasMethods {
			if view := v.Sym().Child(value.Step{Kind: value.Viewed, Text: c.In[0].Text}); view != nil {
				return []*value.Sym{view}
			}
		}
	}
	return f.inspected(receiver)
}

func (f *frame) contents(v *value.Value) (subjects []*value.Sym) {
	for _, in := range v.From {
		subjects = append(subjects, in.Sym)
	}
	for _, h := range v.Holds {
		if arg := f.typeArg(h.Type); arg != nil {
			subjects = append(subjects, arg)
		}
		if types.IsInterface(h.Type) {
			subjects = append(subjects, f.contents(h.Value)...)
		} else if !value.Simple(h.Type) {
			subjects = append(subjects, f.table.Box(h.Type))
		}
	}
	return append(subjects, f.subjectsOf(v)...)
}

// inspectedBy returns the values that a result may tell something about.
func (f *frame) inspectedBy(c *call, result types.Type, i int) (subjects []*value.Sym) {
	common := c.instr.Common()
	callee := ssafn.Callee(common)
	reflects := model.Inspects(callee)
	if common.IsInvoke() {
		if shape.IsAbstract(common.Value.Type()) && shape.IsError(result) && len(c.args) == 0 && idiom.DivertsOnError(c.instr.Value(), f.pkg) && !idiom.IsKeptOnError(c.instr.Value()) {
			return f.inspectedThrough(common.Value)
		}
		subjects = f.subjectsOf(f.get(common.Value))
		if shape.IsAbstract(common.Value.Type()) && shape.Is[*types.Basic](result) {
			subjects = f.inspectedThrough(common.Value)
		}
	} else if fn := common.StaticCallee(); fn != nil && reflects {
		for _, t := range fn.TypeArgs() {
			if arg := f.typeArg(t); arg != nil {
				subjects = append(subjects, arg)
			}
		}
	}
	for _, arg := range c.args {
		switch {
		case shape.IsTypeParam(arg.Type):
			subjects = append(subjects, f.contents(value.Box(arg.Type, arg.Value))...)
		case shape.IsAny(arg.Type) || shape.IsAbstract(arg.Type) && shape.Is[*types.Basic](result) || reflects && types.IsInterface(arg.Type):
			subjects = append(subjects, f.inspected(arg.reg)...)
		case shape.HoldsAny(arg.Type) && shape.Is[*types.Basic](result):
			subjects = append(subjects, f.listed(arg)...)
		case shape.Is[*types.Basic](result) && f.mayNameFormat(arg.Value.Sym()):
			subjects = append(subjects, arg.Value.Sym())
		case shape.Is[*types.Basic](result):
			subjects = append(subjects, f.subjectsOfKey(arg.Value)...)
		default:
			subjects = append(subjects, f.subjectsOf(arg.Value)...)
		}
	}
	switch {
	case len(subjects) == 0:
	case shape.IsError(result):
		if !f.decides(c, i) {
			return nil
		}
	case shape.Is[*types.Slice](result) || shape.HoldsAny(result):
		return nil
	}
	return subjects
}

// mayNameFormat reports whether a Sym is a wrapper's string parameter, such as a file name or a content type.
func (f *frame) mayNameFormat(s *value.Sym) bool {
	return s != nil && s.FromCaller() && s.Parent == nil && shape.IsBasic(s.Type, types.IsString) && shape.HasParam(f.fn.Signature, shape.IsAny)
}

// listed returns the subjects in a slice or map of interface values.
func (f *frame) listed(arg argument) (subjects []*value.Sym) {
	if regs, ok := ssafn.Varargs(arg.reg); ok {
		for _, reg := range regs {
			subjects = append(subjects, f.inspected(reg)...)
		}
		return subjects
	}
	return append(f.contents(arg.Value), f.contents(f.element(arg.Value))...)
}

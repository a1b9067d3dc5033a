package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// inspected returns the subjects of code that looks at an interface value.
// One that is made for this use alone has a plain type, and so nothing to find out.
func (f *frame) inspected(reg ssa.Value) []*value.Sym {
	if boxed, ok := reg.(*ssa.MakeInterface); ok && len(*boxed.Referrers()) <= 1 && !shape.IsTypeParam(boxed.X.Type()) {
		return f.guards.subjectsOf(f.get(reg))
	}
	return f.guards.contents(f.get(reg))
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

// inspectedBy returns the values that a result may tell something about.
func (f *frame) inspectedBy(c *call, result types.Type, i int) []*value.Sym {
	common := c.instr.Common()
	if f.asksReceiverWhetherItFailed(c, result) {
		return f.inspectedThrough(common.Value)
	}
	reflects := f.pkg.Library.Inspects(ssafn.Callee(common))
	subjects := f.inspectedCallee(common, result, reflects)
	for _, arg := range c.args {
		subjects = append(subjects, f.inspectedArgument(arg, result, reflects)...)
	}
	switch {
	case len(subjects) == 0:
	case shape.IsError(result) && !f.decides(c, i):
		return nil
	case shape.Is[*types.Slice](result) || shape.HoldsAny(result):
		return nil
	}
	return subjects
}

// asksReceiverWhetherItFailed reports whether the error of an interface's method sorts out some of the types behind it:
//
//	if reply.Failed() != nil { writeError(w, reply.Failed()); return nil }
func (f *frame) asksReceiverWhetherItFailed(c *call, result types.Type) bool {
	common := c.instr.Common()
	if !common.IsInvoke() || !shape.IsAbstract(common.Value.Type()) {
		return false
	}
	if !shape.IsError(result) || len(c.args) > 0 {
		return false
	}
	return idiom.DivertsOnError(c.instr.Value(), f.pkg.Library) && !idiom.IsKeptOnError(c.instr.Value())
}

// inspectedCallee returns the subjects in a call's receiver or type arguments.
func (f *frame) inspectedCallee(common *ssa.CallCommon, result types.Type, reflects bool) (subjects []*value.Sym) {
	if common.IsInvoke() {
		if shape.IsAbstract(common.Value.Type()) && shape.Is[*types.Basic](result) {
			return f.inspectedThrough(common.Value)
		}
		return f.guards.subjectsOf(f.get(common.Value))
	}
	if fn := common.StaticCallee(); fn != nil && reflects {
		for _, t := range fn.TypeArgs() {
			if arg := f.guards.typeArg(t); arg != nil {
				subjects = append(subjects, arg)
			}
		}
	}
	return subjects
}

func (f *frame) inspectedArgument(arg argument, result types.Type, reflects bool) []*value.Sym {
	switch {
	case shape.IsTypeParam(arg.Type):
		return f.guards.contents(value.Box(arg.Type, arg.Value))
	case shape.IsAny(arg.Type), reflects && types.IsInterface(arg.Type):
		return f.inspected(arg.reg)
	case !shape.Is[*types.Basic](result): // only a bool, a number or a name picks a branch
		return f.guards.subjectsOf(arg.Value)
	case shape.IsAbstract(arg.Type):
		return f.inspected(arg.reg)
	case shape.HoldsAny(arg.Type):
		return f.listed(arg)
	case f.mayNameFormat(arg.Value.Sym()):
		return []*value.Sym{arg.Value.Sym()}
	}
	return f.guards.subjectsOfKey(arg.Value)
}

// mayNameFormat reports whether a Sym is a wrapper's string parameter, such as a file name or a content type.
func (f *frame) mayNameFormat(s *value.Sym) bool {
	if s == nil || !s.FromCaller() || s.Parent != nil {
		return false
	}
	return shape.IsBasic(s.Type, types.IsString) && shape.HasParam(f.fn.Signature, shape.IsAny)
}

// listed returns the subjects in a slice or map of interface values.
func (f *frame) listed(arg argument) (subjects []*value.Sym) {
	if regs, ok := ssafn.Varargs(arg.reg); ok {
		for _, reg := range regs {
			subjects = append(subjects, f.inspected(reg)...)
		}
		return subjects
	}
	return append(f.guards.contents(arg.Value), f.guards.contents(f.mem.Element(arg.Value))...)
}

package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// inspection finds the values that a call looks at, so that its result is a guard on them.
type inspection struct{ f *frame }

// inspected returns the subjects of code that looks at an interface value.
// One that is made for this use alone has a plain type, and so nothing to find out.
func (in *inspection) inspected(reg ssa.Value) []*value.Sym {
	f := in.f
	if boxed, ok := reg.(*ssa.MakeInterface); ok && len(*boxed.Referrers()) <= 1 && !shape.IsTypeParam(boxed.X.Type()) {
		return f.guards.subjectsOf(f.get(reg))
	}
	return f.guards.contents(f.get(reg))
}

// inspectedThrough is like inspected for the receiver of a method. If a parameter
// was asserted to have that, the method is a guard only on the values that do.
func (in *inspection) inspectedThrough(receiver ssa.Value) []*value.Sym {
	if v := in.f.get(receiver); v.Sym() != nil && v.Sym().FromCaller() {
		if c, _ := v.From[0].When.On(v.Sym()); len(c.In) == 1 && c.In[0].Kind == value.HasMethods {
			if view := v.Sym().Child(value.Step{Kind: value.Viewed, Text: c.In[0].Text}); view != nil {
				return []*value.Sym{view}
			}
		}
	}
	return in.inspected(receiver)
}

// inspectedBy returns the values that a result may tell something about.
func (in *inspection) inspectedBy(c *call, result types.Type, i int) []*value.Sym {
	common := c.instr.Common()
	if in.asksReceiverWhetherItFailed(c, result) {
		return in.inspectedThrough(common.Value)
	}
	reflects := in.f.pkg.Library.Inspects(ssafn.Callee(common))
	subjects := in.inspectedCallee(common, result, reflects)
	for _, arg := range c.args {
		subjects = append(subjects, in.inspectedArgument(arg, result, reflects)...)
	}
	switch {
	case len(subjects) == 0:
	case shape.IsError(result) && !in.f.decides(c, i):
		return nil
	case shape.Is[*types.Slice](result) || shape.HoldsAny(result):
		return nil
	}
	return subjects
}

// asksReceiverWhetherItFailed reports whether the error of an interface's method sorts out some of the types behind it:
//
//	if reply.Failed() != nil { writeError(w, reply.Failed()); return nil }
func (in *inspection) asksReceiverWhetherItFailed(c *call, result types.Type) bool {
	common := c.instr.Common()
	if !shape.IsAbstract(common.Value.Type()) {
		return false
	}
	if !shape.IsError(result) || len(c.args) > 0 {
		return false
	}
	return idiom.DivertsOnError(c.instr.Value(), in.f.pkg.Library) && !idiom.IsKeptOnError(c.instr.Value())
}

// inspectedCallee returns the subjects in a call's receiver or type arguments.
func (in *inspection) inspectedCallee(common *ssa.CallCommon, result types.Type, reflects bool) (subjects []*value.Sym) {
	f := in.f
	if common.IsInvoke() {
		if shape.IsAbstract(common.Value.Type()) && shape.Is[*types.Basic](result) {
			return in.inspectedThrough(common.Value)
		}
		return f.guards.subjectsOf(f.get(common.Value))
	}
	if reflects {
		for _, t := range common.StaticCallee().TypeArgs() {
			if arg := f.guards.typeArg(t); arg != nil {
				subjects = append(subjects, arg)
			}
		}
	}
	return subjects
}

func (in *inspection) inspectedArgument(arg argument, result types.Type, reflects bool) []*value.Sym {
	f := in.f
	switch {
	case shape.IsTypeParam(arg.Type):
		return f.guards.contents(value.Box(arg.Type, arg.Value))
	case shape.IsAny(arg.Type), reflects && types.IsInterface(arg.Type):
		return in.inspected(arg.reg)
	case !shape.Is[*types.Basic](result): // only a bool, a number or a name picks a branch
		return f.guards.subjectsOf(arg.Value)
	case shape.IsAbstract(arg.Type):
		return in.inspected(arg.reg)
	case shape.HoldsAny(arg.Type):
		return in.listed(arg)
	case in.mayNameFormat(arg.Value.Sym()):
		return []*value.Sym{arg.Value.Sym()}
	}
	return f.guards.subjectsOfKey(arg.Value)
}

// mayNameFormat reports whether a Sym is a wrapper's string parameter, such as a file name or a content type.
func (in *inspection) mayNameFormat(s *value.Sym) bool {
	if s == nil || !s.FromCaller() || s.Parent != nil {
		return false
	}
	return shape.IsBasic(s.Type, types.IsString) && shape.HasParam(in.f.fn.Signature, shape.IsAny)
}

// listed returns the subjects in a slice or map of interface values.
func (in *inspection) listed(arg argument) (subjects []*value.Sym) {
	f := in.f
	if regs, ok := ssafn.Varargs(arg.reg); ok {
		for _, reg := range regs {
			subjects = append(subjects, in.inspected(reg)...)
		}
		return subjects
	}
	return append(f.guards.contents(arg.Value), f.guards.contents(f.mem.Element(arg.Value))...)
}

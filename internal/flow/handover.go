package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// handOver checks a value that is passed on or returned as a small interface whose method encodes it:
//
//	respond(w, JSON{Data: job})
//
// Whoever takes it can do nothing else with it.
func (f *frame) handOver(reg ssa.Value, site summary.Site) {
	const maxMethods = 2
	boxed, ok := reg.(*ssa.MakeInterface)
	if !ok || !f.final || len(*boxed.Referrers()) > 1 || isStandard(boxed.Type()) || !isAbstract(boxed.Type()) {
		return
	}
	iface := boxed.Type().Underlying().(*types.Interface)
	for wanted := range iface.Methods() {
		method, embedded := value.Method(boxed.X.Type(), wanted.Name())
		if iface.NumMethods() > maxMethods || method == nil || len(embedded) > 0 {
			return
		}
		if s, _ := f.consult(method.Origin(), f.unit); len(renderedFields(s)) > 0 {
			site.Callee = f.nameOf(method)
			f.callOn(&call{site: site, holesOnly: true, receiverSite: &site}, value.Held{Type: boxed.X.Type(), Value: f.get(boxed.X)}, method)
		}
	}
}

// renderedFields returns the steps to the fields of its receiver that a method encodes.
func renderedFields(s *summary.Summary) (fields []*value.Sym) {
	if s == nil {
		return nil
	}
	for _, h := range s.Holes {
		if h.In != nil && h.In.Root.N == 0 && !h.Placed && h.Logger == "" && h.In.After(value.Field) == h.In {
			fields = append(fields, h.In)
		}
	}
	return fields
}

// rendered returns the exported fields that a method of this package encodes. Their users may hand a value over.
func (p *Package) rendered(u *unit) (fields []*types.Var) {
	if receiverOf(u.obj) != nil {
		for _, s := range renderedFields(u.summary) {
			if field := s.Step.FieldOf(s.Parent.Type); field != nil && field.Exported() && field.Pkg() == p.pass.Pkg && isAny(field.Type()) {
				fields = append(fields, field.Origin())
			}
		}
	}
	return fields
}

// returnedByParam names the any that a func or interface parameter returns, which callers may know. It is nil for any other call.
func (f *frame) returnedByParam(common *ssa.CallCommon, t types.Type, i int) *value.Sym {
	callee := f.get(common.Value).Sym()
	if callee == nil || !isParam(callee) || !isInterface(t) || !isAny(t) {
		return nil
	}
	step := value.Step{Kind: value.Returned, N: i}
	if common.IsInvoke() {
		if step.Text = common.Method.Name(); inStandard(common.Method) || callee.Parent != nil {
			return nil
		}
	}
	returned := callee.Child(step)
	if returned != nil {
		returned.Type = t
	}
	return returned
}

// returnedBy returns one result of a func value, or of an interface value's method, whatever the arguments.
func (f *frame) returnedBy(callee value.Held, step value.Step) value.Held {
	v, t := callee.Value, types.Universe.Lookup("any").Type()
	result := (&value.Value{Unknown: v.Unknown, From: v.From}).Part(step)
	for _, in := range result.From {
		in.Sym.Type = t
	}
	funcs := slices.Clip(v.Funcs)
	for _, h := range v.Holds {
		if method, embedded := value.Method(h.Type, step.Text); method != nil && len(embedded) == 0 && !mentionsTypeParam(h.Type) {
			if is[*types.Pointer](h.Type) && !is[*types.Pointer](method.Signature().Recv().Type()) {
				h = f.part(h, value.Pointee)
			}
			funcs = append(funcs, value.Func{Code: f.function(method.Origin(), nil), Bound: []value.Held{h}})
		}
	}
	for _, fn := range funcs {
		code := fn.Code.(*summary.Function)
		if u := f.unitOf(code.Object); u != nil && !u.wanted {
			f.wantedUnits = append(f.wantedUnits, u)
		}
		s := code.Load()
		if s == nil || step.N >= len(s.Results) {
			result = value.Join(result, value.Any)
			continue
		}
		c, _ := call{}.with(fn.Bound, fn.When)
		result = value.Join(result, f.bind(c, "", code, s).value(s.Results[step.N]))
	}
	return value.Held{Type: t, Value: result}
}

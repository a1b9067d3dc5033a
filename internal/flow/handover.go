package flow

import (
	"go/types"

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

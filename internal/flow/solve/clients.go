package solve

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// clients holds what a dependency's summaries show of the objects that its users set up in one call and use in another:
//
//	client.Index().Id("7").Body(job).Do(ctx)
type clients struct {
	// structs keep a value or an encoder in a private field, which an exported function encodes or calls.
	structs map[*types.Named]bool
	// methods names the methods that encode an argument, or a part of one.
	methods map[string]bool
}

// seedClients queues a dependency's functions that return such an object. Without their results, its users would lose track of it.
func (s *solver) seedClients() {
	if s.index.IsInternal() {
		return
	}
	for d, u := range s.units {
		if d.IsExportedFunc() && u.summary.Encodes() {
			s.noteClient(u)
		}
	}
	if len(s.clients.structs)+len(s.clients.methods) == 0 {
		return
	}
	for _, d := range s.index.Decls() {
		if d.IsExportedFunc() && s.returnsClient(d.Signature()) && !bound.ConstructorNodes.Past(d.Size()) {
			s.want(d, nil)
		}
	}
}

func (s *solver) noteClient(u *unit) {
	note := func(part *value.Sym) {
		if part == nil || part.Root.Kind != value.Param {
			return
		}
		if part.Root.N > 0 && shape.Receiver(u.job.Decl.Object) != nil {
			s.clients.methods[u.job.Decl.Object.Name()] = true
		}
		if first := part.After(value.Field); first != nil && first.Field() != nil && !first.Field().Exported() {
			if owner := shape.Named(first.Parent.Type); owner != nil && owner.Obj().Pkg() == s.index.Pkg {
				s.clients.structs[owner.Origin()] = true
			}
		}
	}
	for _, h := range u.summary.Holes {
		if h.Pending.Has(summary.JSONLog) {
			continue
		}
		note(h.In)
		for _, c := range h.When {
			if c.Sym.Root.N == 0 && c.NotNil() && isSwitch(c.Sym.Field()) {
				note(c.Sym) // a constructor may leave the encoding off
			}
		}
	}
	for _, c := range u.summary.Calls {
		note(c.Callee)
	}
}

func (s *solver) returnsClient(sig *types.Signature) bool {
	if shape.HasResult(sig, s.isClient) {
		return true
	}
	return sig.Recv() == nil && (shape.HasResult(sig, s.isClientInterface) || shape.HasResult(sig, s.isClientOption))
}

func (s *solver) isClient(t types.Type) bool {
	named := shape.Named(t)
	return named != nil && s.clients.structs[named.Origin()]
}

// isClientOption reports whether t is a functional option of a client, which may replace its encoder.
func (s *solver) isClientOption(t types.Type) bool {
	target := shape.OptionTarget(t)
	return target != nil && s.isClient(target)
}

func (s *solver) isClientInterface(t types.Type) bool {
	if !shape.IsAbstract(t) || shape.IsStandard(t) {
		return false
	}
	for method := range t.Underlying().(*types.Interface).Methods() {
		if s.clients.methods[method.Name()] {
			return true
		}
	}
	return false
}

func isSwitch(field *types.Var) bool {
	return field != nil && shape.IsBasic(field.Type(), types.IsBoolean)
}

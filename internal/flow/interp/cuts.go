package interp

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Cut is a place at which a flow was dropped, because it went past a bound.
type Cut struct {
	Pos   token.Pos
	Bound string
}

// past reports whether n is more than a cutoff allows. The current place then counts as not seen, and so do the function's callers.
func (f *frame) past(limit bound.Cutoff, n int) bool {
	var log bound.Log
	log.Past(limit, n)
	f.cut(log)
	return len(log.Hit) > 0
}

func (f *frame) cut(log bound.Log) {
	if !f.final {
		return // the loop's second round comes here again
	}
	for _, name := range log.Hit {
		f.noteCut(name)
		f.sum.Cut = name
	}
}

func (f *frame) noteCut(name string) {
	if cut := (Cut{f.pos, name}); !slices.Contains(f.run.Cuts, cut) {
		f.run.Cuts = append(f.run.Cuts, cut)
	}
}

// cutIfBounded notes a callee of which some alternatives were given up.
func (f *frame) cutIfBounded(callee *value.Value) {
	if callee.Unknown == value.Bounded {
		f.cut(bound.Log{Hit: []string{"size of a value that is called"}})
	}
}

// inheritCut passes a callee's cut on to the call that gives it a value, or else to those who give that.
func (b *binding) inheritCut() {
	f := b.f
	if b.callee.Cut == "" {
		return
	}
	for _, arg := range b.call.args {
		if !f.pkg.Shapes.Carries(arg.Type) {
			continue
		}
		if shape.HoldsAny(arg.Type) && fromCaller(arg.Value) {
			f.sum.Cut = b.callee.Cut
		}
		if f.mem.Freeze(arg.Value, false).Contains(f.pkg.holdsTrouble) {
			f.noteCut(b.callee.Cut)
		}
	}
	if slices.ContainsFunc(b.typeArgs, f.pkg.Walker.MayFail) {
		f.noteCut(b.callee.Cut)
	}
}

func (p *Package) hasActingMethod(t types.Type) bool {
	named := shape.Named(t)
	if named == nil || shape.IsStandard(named) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(named.Methods()), func(method *types.Func) bool { return p.Env.Callee(method.Origin()).Summary.Acts() })
}

// holdsTrouble reports whether v is a func, or an interface value with a type that may fail or encode.
func (p *Package) holdsTrouble(v *value.Value) bool {
	return len(v.Funcs) > 0 || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return p.Walker.MayFail(h.Type) || p.hasActingMethod(h.Type) })
}

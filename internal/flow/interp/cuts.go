package interp

import (
	"go/token"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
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

// cutIfBounded notes a callee or a stored value of which a part was given up, since no encoder may ever see that part's gap.
func (f *frame) cutIfBounded(v *value.Value) {
	if v.Unknown == value.Bounded {
		f.cut(bound.Log{Hit: []string{"size of a value that is called or stored"}})
	}
}

// inheritCut passes a callee's cut on to the call that gives it a value, or else to those who give that.
func (b *binding) inheritCut() {
	f := b.f
	if b.callee.Cut == "" {
		return
	}
	for _, arg := range b.call.args {
		if !f.pkg.Shapes.Carries(arg.Type) && (arg.Type == nil || len(b.typeArgs) == 0) {
			continue
		}
		if fromCaller(arg.Value) {
			f.sum.Cut = b.callee.Cut
		}
		if !arg.Value.Plain() || !fromCaller(arg.Value) || len(b.typeArgs) > 0 {
			f.noteCut(b.callee.Cut)
		}
	}
}

package link

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A call of a method that does nothing in any type that is stored could only be copied from slot to slot, and those copies
// multiply. So it meets no put until a package has such a type in view, and then it meets all.

// isWaiting reports whether a call is of a method that acts in none of the types which the puts in view lead to.
func (l *Links) isWaiting(call *record) bool {
	return call.Method != "" && !call.OnResult && !l.acting.names[call.Method]
}

// actingMethods collects the names of the methods that may lead to an encoder or a slot, in the types that some puts hold,
// or that their funcs and methods return. Another slot may be filled with such a result:
//
//	s.writer = s.open()
type actingMethods struct {
	pkg   *interp.Package
	names map[string]bool
	// These have been gone through.
	types     map[types.Type]bool
	summaries map[*summary.Summary]bool
}

func newActingMethods(pkg *interp.Package) *actingMethods {
	return &actingMethods{pkg: pkg, names: map[string]bool{}, types: map[types.Type]bool{}, summaries: map[*summary.Summary]bool{}}
}

// addValue adds those in a value, which may be nil.
func (a *actingMethods) addValue(v *value.Value) {
	if v == nil {
		return
	}
	v.Visit(func(v *value.Value) bool {
		for _, h := range v.Holds {
			a.addType(h.Type)
		}
		for _, fn := range v.Funcs {
			a.addResults(summary.CodeOf(fn).Load(), summary.CodeOf(fn).TypeArgs)
		}
		return true
	})
}

// addResults takes a summary, which may be nil, and the types that its type parameters stand for.
func (a *actingMethods) addResults(s *summary.Summary, typeArgs []types.Type) {
	if s == nil || len(s.Results) == 0 {
		return
	}
	for _, t := range typeArgs {
		a.addType(t)
	}
	if !a.summaries[s] {
		a.summaries[s] = true
		for _, result := range s.Results {
			a.addValue(result)
		}
	}
}

func (a *actingMethods) addType(t types.Type) {
	t = shape.Pointee(t)
	if a.types[t] {
		return
	}
	a.types[t] = true
	receiver := t
	if !types.IsInterface(t) {
		receiver = types.NewPointer(t)
	}
	for selection := range types.NewMethodSet(receiver).Methods() {
		method := selection.Obj().(*types.Func)
		sum := a.pkg.Env.Callee(method.Origin()).Summary
		if !isInert(sum) || a.pkg.Library.Intrinsic(method.Origin()) != intrinsic.Unknown {
			a.names[method.Name()] = true
		}
		a.addResults(sum, shape.TypeArgs(shape.Receiver(method)))
	}
}

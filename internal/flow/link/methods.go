package link

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A call of a method that does nothing in any type that is stored could only be copied from slot to slot, and those copies
// multiply. So it meets no put until a package has such a type in view, and then it meets all.

// isWaiting reports whether a call is of a method that acts in none of the types which the puts in view hold.
func (l *Links) isWaiting(call *record) bool {
	return call.Method != "" && !call.OnResult && !l.acting[call.Method]
}

// actingMethods returns the names of the methods that may lead to an encoder or a slot, in the types that a put holds. Some may repeat.
func (l *Links) actingMethods(put *summary.Record) (names []string) {
	if put.Content.Value == nil {
		return nil
	}
	put.Content.Value.Visit(func(v *value.Value) bool {
		for _, h := range v.Holds {
			names = append(names, l.actingMethodsOf(h.Type)...)
		}
		return true
	})
	return names
}

func (l *Links) actingMethodsOf(t types.Type) []string {
	t = shape.Pointee(t)
	names, known := l.actingIn[t]
	if known {
		return names
	}
	receiver := t
	if !types.IsInterface(t) {
		receiver = types.NewPointer(t)
	}
	for selection := range types.NewMethodSet(receiver).Methods() {
		method := selection.Obj().(*types.Func).Origin()
		if !isInert(l.pkg.Env.Callee(method).Summary) || l.pkg.Library.Intrinsic(method) != intrinsic.Unknown {
			names = append(names, method.Name())
		}
	}
	l.actingIn[t] = names
	return names
}

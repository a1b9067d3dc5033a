// Package idiom answers questions about the shape of SSA code, such as whether a failed call is followed by a fallback.
//
// Each answer depends on the instructions alone. It knows no value, no summary and no slot.
package idiom

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
)

// A Library says what other functions are known to do.
type Library interface {
	intrinsic.Library
	// Ending returns intrinsic.Exits or intrinsic.Unwinds for a function, which may be nil, that never returns.
	Ending(types.Object) intrinsic.Kind
}

func kindOf(call *ssa.CallCommon, library Library) intrinsic.Kind {
	return library.Intrinsic(ssafn.Callee(call))
}

// tellsFailure reports whether a call logs an error, answers with one, or gives up.
func tellsFailure(call *ssa.CallCommon, library Library) bool {
	return kindOf(call, library) == intrinsic.TellsFailure || neverReturns(call, library)
}

func neverReturns(call *ssa.CallCommon, library Library) bool {
	return library.Ending(ssafn.Callee(call)) != intrinsic.Unknown
}

// Operand returns a call's receiver, or else its first argument. It is nil for a method value, which has its receiver bound.
func Operand(call *ssa.CallCommon) ssa.Value {
	if call.IsInvoke() {
		return call.Value
	}
	if len(call.Args) == 0 {
		return nil
	}
	return call.Args[0]
}

func usersOf(v ssa.Value) []ssa.Instruction {
	if users := v.Referrers(); users != nil {
		return *users
	}
	return nil
}

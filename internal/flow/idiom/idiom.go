// Package idiom answers questions about the shape of SSA code, such as whether a failed call is followed by a fallback.
//
// Each answer depends on the instructions alone. It knows no value, no summary and no slot.
package idiom

import "golang.org/x/tools/go/ssa"

// A Library says what a call, whose callee may be unknown, is known to do.
type Library interface {
	// TellsFailure reports whether it logs or answers with an error message.
	TellsFailure(*ssa.CallCommon) bool
	// NeverReturns reports whether it ends the program or the goroutine.
	NeverReturns(*ssa.CallCommon) bool
}

package idiom

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// An ErrorUse is what a function does with the error of one call.
type ErrorUse struct {
	Compared bool              // with nil
	Used     bool              // in any other way
	Failing  []*ssa.BasicBlock // the blocks that run only if there was an error
}

// UseOf returns what is done with an error, which is nil if it is discarded.
func UseOf(err ssa.Value) (use ErrorUse) {
	if err == nil {
		return use
	}
	for _, user := range *err.Referrers() {
		comparison, ok := user.(*ssa.BinOp)
		if !ok || !ssafn.IsConst(comparison.X) && !ssafn.IsConst(comparison.Y) {
			use.Used = true
			continue
		}
		use.Compared = true
		for _, user := range *comparison.Referrers() {
			if _, branches := user.(*ssa.If); branches {
				side := slices.Index([]token.Token{token.NEQ, token.EQL}, comparison.Op)
				if next := user.Block().Succs[side]; len(next.Preds) == 1 {
					use.Failing = append(use.Failing, next)
				}
			}
		}
	}
	return use
}

// OnlyCompared reports whether the error picks a branch, and is then dropped.
func (use ErrorUse) OnlyCompared() bool { return use.Compared && !use.Used }

// OnlyAfterFailure reports whether an instruction runs only if there was an error.
func (use ErrorUse) OnlyAfterFailure(instr ssa.Instruction) bool {
	return slices.ContainsFunc(use.Failing, func(b *ssa.BasicBlock) bool { return b.Dominates(instr.Block()) })
}

// Retries reports whether a failure is followed by the same call again.
func (use ErrorUse) Retries(call *ssa.Call) bool {
	isSame := func(other ssa.Instruction) bool {
		again, ok := other.(*ssa.Call)
		if !ok || again.Call.Value != call.Call.Value {
			return false
		}
		return again.Call.Method == call.Call.Method && slices.Equal(again.Call.Args, call.Call.Args)
	}
	return slices.ContainsFunc(use.Failing, func(b *ssa.BasicBlock) bool { return slices.ContainsFunc(b.Instrs, isSame) })
}

// DivertsOnError reports whether a call's one result picks a branch, and is dealt with there and not passed back:
//
//	if reply.Failed() != nil { writeError(w, reply.Failed()); return nil }
func DivertsOnError(err *ssa.Call, library Library) bool {
	if !UseOf(err).Compared {
		return false
	}
	for _, user := range *err.Referrers() {
		switch user := user.(type) {
		case *ssa.BinOp:
		case *ssa.Call:
			if reportsFailure(&user.Call, library) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

// IsKeptOnError reports whether the receiver of a method is handed on only if that fails. The method is then its work, and no test of its type:
//
//	if err := job.Do(); err != nil { deadLetters.Encode(job) }
func IsKeptOnError(err *ssa.Call) (kept bool) {
	users := err.Call.Value.Referrers()
	if users == nil {
		return false
	}
	use := UseOf(err)
	for _, user := range *users {
		if call, ok := user.(*ssa.Call); ok && call.Call.Value == err.Call.Value {
			continue
		}
		if !use.OnlyAfterFailure(user) {
			return false
		}
		kept = true
	}
	return kept
}

// reportsFailure reports whether a call makes an error, or is known to tell of one.
func reportsFailure(call *ssa.CallCommon, library Library) bool {
	if tellsFailure(call, library) {
		return true
	}
	results := call.Signature().Results()
	if results.Len() != 1 || !shape.ImplementsError(results.At(0).Type()) {
		return false
	}
	return !shape.HasParam(call.Signature(), isWriter) // with one, its output is more than the error
}

// isWriter reports whether t has the method of io.Writer.
func isWriter(t types.Type) bool {
	write, _ := value.Method(t, "Write")
	return write != nil && write.Signature().Params().Len() == 1 && write.Signature().Results().Len() == 2
}

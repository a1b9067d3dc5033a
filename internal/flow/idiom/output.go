package idiom

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
)

// IsScratch reports whether a decode target is made for one call, and never read.
func IsScratch(target ssa.Value) bool {
	boxed, ok := target.(*ssa.MakeInterface)
	if !ok || len(*boxed.Referrers()) > 1 {
		return false
	}
	made, ok := boxed.X.(*ssa.Alloc)
	return ok && len(*made.Referrers()) == 1
}

// DropsResults reports whether nothing reads a call's first n results.
func DropsResults(call *ssa.Call, n int) bool {
	for i := range n {
		if output := ssafn.Result(call, i); output != nil && len(*output.Referrers()) > 0 {
			return false
		}
	}
	return true
}

// WritesNowhere reports whether a call is given a writer that nobody reads, or an encoder that is made on one.
func WritesNowhere(call *ssa.Call, library Library) bool {
	return slices.ContainsFunc(call.Call.Args, func(arg ssa.Value) bool {
		if encoder, ok := arg.(*ssa.Call); ok && len(encoder.Call.Args) == 1 {
			arg = encoder.Call.Args[0]
		}
		return library.Intrinsic(ssafn.VariableOf(arg)) == intrinsic.Discard || isUnreadBuffer(arg)
	})
}

func isUnreadBuffer(v ssa.Value) bool {
	boxed, ok := v.(*ssa.MakeInterface)
	if !ok {
		return false
	}
	buffer, ok := boxed.X.(*ssa.Alloc)
	if !ok || len(*buffer.Referrers()) != 1 {
		return false
	}
	return shape.IsAbstract(v.Type()) && shape.IsStandard(shape.Pointee(buffer.Type()))
}

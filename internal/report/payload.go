package report

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// droppedData says what a skip tag on a culprit's field would drop, as far as the field's type shows it. It is empty if that is nothing.
func droppedData(c culprit.Culprit) string {
	t := c.Path.Field().Type()
	levels := usage.Levels(t)
	isLoss := c.Verdict == codec.Loses
	switch {
	case slices.ContainsFunc(levels, codec.DecodesItself):
		return "its type has an unmarshaler, and a skip tag would keep decoders from filling the field"
	case slices.ContainsFunc(levels, codec.EncodesItself):
		return "its type has a marshaler, and a skip tag would drop what that writes"
	case !usage.IsMachinery(t) || slices.ContainsFunc(levels, isPayload):
		return "a skip tag would drop its data without an error"
	case isLoss && slices.ContainsFunc(levels, shape.Is[*types.Map]):
		return "a skip tag would also drop the keys, which are written today"
	case isLoss && slices.ContainsFunc(levels, hasExportedField):
		return "a skip tag would also drop the fields that are written today"
	}
	return ""
}

// isPayload reports whether a func, channel or resource stands for data, and not for a part of the running program.
func isPayload(t types.Type) bool {
	switch codec.QualifiedName(t) {
	case "database/sql.Rows", "net/http.Request", "net/http.Response":
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Signature:
		return isIterator(t) || isLazyValue(t)
	case *types.Chan:
		// A chan int that can be sent to is a signal or a semaphore.
		isCounter := t.Dir() != types.RecvOnly && shape.IsBasic(t.Elem(), types.IsInteger)
		return t.Dir() != types.SendOnly && isData(t.Elem()) && !isCounter
	}
	return false
}

// isIterator reports whether a func takes a yield func and nothing else, as iter.Seq and iter.Seq2 do.
func isIterator(sig *types.Signature) bool {
	if sig.Params().Len() != 1 || sig.Results().Len() != 0 {
		return false
	}
	yield, ok := sig.Params().At(0).Type().Underlying().(*types.Signature)
	return ok && yield.Results().Len() == 1 && shape.IsBasic(yield.Results().At(0).Type(), types.IsBoolean)
}

// isLazyValue reports whether a func needs nothing, or only a context, to return data: func() ([]Item, error).
func isLazyValue(sig *types.Signature) bool {
	needsInput := shape.HasParam(sig, func(t types.Type) bool { return codec.QualifiedName(t) != "context.Context" })
	return !needsInput && shape.HasResult(sig, isData)
}

// isData reports whether a t says more than that something has happened.
func isData(t types.Type) bool {
	switch under := t.Underlying().(type) {
	case *types.Interface:
		return shape.IsAny(t)
	case *types.Struct:
		isTick := codec.QualifiedName(t) == "time.Time"
		return under.NumFields() > 0 && !isTick && !codec.IsMachinery(t)
	}
	return !codec.IsMachinery(t) && !shape.IsBasic(t, types.IsBoolean)
}

func hasExportedField(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(structure.Fields()), (*types.Var).Exported)
}

// changeOfSkip says what a skip tag on a field means to a decoder.
func changeOfSkip(field *types.Var) finding.Change {
	t := field.Type()
	switch {
	case codec.IsLock(shape.Pointee(t)):
		return finding.SkipsLock
	case field.Embedded(): // its methods use it without naming it
		return finding.SkipsFillable
	case shape.Is[*types.Signature](t), shape.Is[*types.Chan](t):
		return finding.SkipsUnfillable
	}
	return finding.SkipsFillable
}

package idiom

import (
	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// PrototypeOf returns the interface value of whose type a call makes a new value by reflection, or nil.
func PrototypeOf(last *ssa.CallCommon) ssa.Value {
	if model.TypeStepOf(ssafn.Callee(last)) != model.Leaves {
		return nil
	}
	added, dropped := 0, 0
	for call, ok := Operand(last).(*ssa.Call); ok; call, ok = Operand(&call.Call).(*ssa.Call) {
		switch model.TypeStepOf(ssafn.Callee(&call.Call)) {
		case model.KeepsType:
		case model.AddsPointer:
			added++
		case model.DropsPointer:
			dropped++
		case model.Enters:
			if added > 0 && added == dropped {
				return Operand(&call.Call)
			}
			return nil
		default:
			return nil
		}
	}
	return nil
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

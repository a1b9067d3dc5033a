package idiom

import (
	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
)

// PrototypeOf returns the interface value of whose type a call makes a new value by reflection, or nil:
//
//	reflect.New(reflect.TypeOf(prototype).Elem()).Interface()
func PrototypeOf(last *ssa.CallCommon, library Library) ssa.Value {
	if kindOf(last, library) != intrinsic.Unmirrors {
		return nil
	}
	added, dropped := 0, 0
	for call, ok := Operand(last).(*ssa.Call); ok; call, ok = Operand(&call.Call).(*ssa.Call) {
		switch kindOf(&call.Call, library) {
		case intrinsic.AsksType:
		case intrinsic.MirrorsNew:
			added++
		case intrinsic.MirrorsElem, intrinsic.MirrorsPointee:
			dropped++
		case intrinsic.Mirrors, intrinsic.MirrorType:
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

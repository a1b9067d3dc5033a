package ssafn

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// Callee returns the declared function or interface method that a call names, or nil.
func Callee(common *ssa.CallCommon) types.Object {
	if common.IsInvoke() {
		return common.Method.Origin()
	}
	if fn := common.StaticCallee(); fn != nil {
		if obj, ok := fn.Object().(*types.Func); ok {
			return obj.Origin()
		}
	}
	return nil
}

// Varargs returns the arguments that the compiler gathers into a slice for a variadic parameter.
func Varargs(reg ssa.Value) (regs []ssa.Value, ok bool) {
	slice, ok := reg.(*ssa.Slice)
	if !ok {
		return nil, IsConst(reg)
	}
	array, ok := slice.X.(*ssa.Alloc)
	if !ok || array.Comment != "varargs" {
		return nil, false
	}
	for _, user := range *array.Referrers() {
		if at, ok := user.(*ssa.IndexAddr); ok {
			regs = append(regs, (*at.Referrers())[0].(*ssa.Store).Val)
		}
	}
	return regs, true
}

// IsConst reports whether a register is a constant.
func IsConst(reg ssa.Value) bool {
	_, ok := reg.(*ssa.Const)
	return ok
}

// LengthOf returns x if a register is len(x), or nil.
func LengthOf(reg ssa.Value) ssa.Value {
	if call, ok := reg.(*ssa.Call); ok && builtinName(call) == "len" {
		return call.Call.Args[0]
	}
	return nil
}

// Result returns the register that holds one result of a call, or nil if it is discarded.
func Result(instr *ssa.Call, i int) ssa.Value {
	if instr.Call.Signature().Results().Len() == 1 {
		return instr
	}
	for _, user := range *instr.Referrers() {
		if extract, ok := user.(*ssa.Extract); ok && extract.Index == i {
			return extract
		}
	}
	return nil
}

// Returned returns what a return statement gives as one of its results. In a function that defers, that passes through a variable.
func Returned(instr *ssa.Return, result ssa.Value) ssa.Value {
	load, ok := result.(*ssa.UnOp)
	if !ok {
		return result
	}
	for _, before := range slices.Backward(instr.Block().Instrs) {
		if store, ok := before.(*ssa.Store); ok && store.Addr == load.X {
			return store.Val
		}
	}
	return result
}

// Unboxed returns v as it was before it was converted.
func Unboxed(v ssa.Value) ssa.Value {
	for {
		switch conversion := v.(type) {
		case *ssa.MakeInterface:
			v = conversion.X
		case *ssa.ChangeInterface:
			v = conversion.X
		case *ssa.ChangeType:
			v = conversion.X
		default:
			return v
		}
	}
}

// Appended returns the operands of a register that is append(list, more...), or nils.
func Appended(reg ssa.Value) (list, more ssa.Value) {
	if call, ok := reg.(*ssa.Call); ok && builtinName(call) == "append" {
		return call.Call.Args[0], call.Call.Args[1]
	}
	return nil, nil
}

// OnlyFills reports whether a map or slice is used only to store into it or delete from it.
func OnlyFills(container ssa.Value) bool {
	return !slices.ContainsFunc(*container.Referrers(), func(user ssa.Instruction) bool {
		_, updates := user.(*ssa.MapUpdate)
		call, isCall := user.(*ssa.Call)
		return !updates && (!isCall || builtinName(call) == "")
	})
}

func builtinName(call *ssa.Call) string {
	if builtin, ok := call.Call.Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

// Wraps reports whether a register is the result of a call that is given a field or variable of the same type.
func Wraps(reg ssa.Value) bool {
	call, ok := reg.(*ssa.Call)
	return ok && slices.ContainsFunc(call.Call.Args, func(arg ssa.Value) bool {
		_, isLoad := arg.(*ssa.UnOp)
		return isLoad && types.Identical(arg.Type(), reg.Type())
	})
}

// VariableOf returns the package's variable that a register is read from, or is an entry of. It is nil for any other register.
func VariableOf(reg ssa.Value) types.Object {
	switch reg := reg.(type) {
	case *ssa.Lookup:
		return VariableOf(reg.X)
	case *ssa.UnOp:
		return VariableOf(reg.X)
	case *ssa.Global:
		return reg.Object()
	}
	return nil
}

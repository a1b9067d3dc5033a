package idiom

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/typename"
)

// IsUsedOnce reports whether a function does nothing with a parameter but compare it with constants and make one plain call.
func IsUsedOnce(param *ssa.Parameter) bool {
	calls := 0
	for _, user := range usersOf(param) {
		switch user := user.(type) {
		case *ssa.Call:
			calls++
		case *ssa.BinOp:
			if !ssafn.IsConst(user.Y) {
				return false
			}
		default:
			return false
		}
	}
	return calls == 1
}

// OnlyConvertsAndCalls reports whether a function makes one call, on its receiver under another type with the same fields and tags.
// The call may also get lists that are tagged to be left out, such as of the fields to send when they are empty:
//
//	func (l *Limit) MarshalJSON() ([]byte, error) { type plain Limit; return json.Marshal((*plain)(l)) }
func OnlyConvertsAndCalls(fn *ssa.Function) bool {
	if len(fn.Blocks) != 1 {
		return false
	}
	calls := 0
	for _, instr := range fn.Blocks[0].Instrs {
		switch instr := instr.(type) {
		case *ssa.Call:
			calls++
		case *ssa.ChangeType:
			if !types.Identical(shape.Pointee(instr.Type()).Underlying(), shape.Pointee(instr.X.Type()).Underlying()) {
				return false // the tags differ
			}
		case *ssa.FieldAddr:
			if !shape.IsSideList(shape.Pointee(instr.X.Type()), instr.Field) {
				return false
			}
		case *ssa.MakeInterface, *ssa.UnOp, *ssa.Extract, *ssa.Return:
		default:
			return false
		}
	}
	return calls == 1
}

// IsPiped reports whether an argument is what the same indirect call returned in a loop's last round. Which func gets which value is then not known:
//
//	for _, stage := range stages { v = stage(v) }
func IsPiped(instr ssa.CallInstruction, arg ssa.Value) bool {
	phi, ok := arg.(*ssa.Phi)
	if !ok || !shape.IsAny(arg.Type()) || instr.Common().StaticCallee() != nil {
		return false
	}
	return slices.ContainsFunc(phi.Edges, func(from ssa.Value) bool {
		if result, ok := from.(*ssa.Extract); ok {
			from = result.Tuple
		}
		return from == instr.Value()
	})
}

// IsOverwritten reports whether the next thing done with a map is a store under the same unknown key.
func IsOverwritten(store *ssa.MapUpdate) bool {
	if ssafn.IsConst(store.Key) {
		return false
	}
	block := store.Block().Instrs
	for _, next := range block[slices.Index(block, ssa.Instruction(store))+1:] {
		switch next := next.(type) {
		case *ssa.MapUpdate:
			return next.Map == store.Map && next.Key == store.Key
		case ssa.CallInstruction:
			return false
		}
	}
	return false
}

// RangedMap returns the map of whose loop a register is the key or the element, or nil.
func RangedMap(key ssa.Value) ssa.Value {
	if extract, ok := key.(*ssa.Extract); ok {
		if next, ok := extract.Tuple.(*ssa.Next); ok {
			return next.Iter
		}
	}
	return nil
}

// IsMadeInPlace reports whether a struct is made only to be stored, and so is the child of the one that gets it:
//
//	account.Profile = &Profile{Owner: account}
func IsMadeInPlace(reg ssa.Value) bool {
	switch reg.(type) {
	case *ssa.Alloc, *ssa.Call:
		users := slices.DeleteFunc(slices.Clone(usersOf(reg)), func(user ssa.Instruction) bool {
			_, fills := user.(*ssa.FieldAddr)
			return fills
		})
		return len(users) == 1
	}
	return false
}

// ContextKey names a key that is a constant, an empty struct or a package's variable, or returns "".
func ContextKey(key ssa.Value) string {
	switch key := key.(type) {
	case *ssa.Const:
		if key.Value == nil {
			return typename.Key(key.Type())
		}
		return typename.Key(key.Type()) + "(" + key.Value.ExactString() + ")"
	case *ssa.UnOp:
		return ContextKey(key.X)
	case *ssa.Global:
		if key.Object() != nil {
			return shape.Key(key.Object())
		}
	}
	return ""
}

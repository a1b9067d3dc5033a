package idiom

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
)

// IsIndex reports whether a register selects an element of a slice or array, and so is not negative.
func IsIndex(reg ssa.Value) bool {
	return slices.ContainsFunc(usersOf(reg), func(user ssa.Instruction) bool {
		at, ok := user.(*ssa.IndexAddr)
		return ok && at.Index == reg
	})
}

// IsTestedForZero reports whether code asks whether an index is that of the first element:
//
//	if i == 0 { continue }
func IsTestedForZero(index ssa.Value) bool {
	return slices.ContainsFunc(usersOf(index), func(user ssa.Instruction) bool {
		test, ok := user.(*ssa.BinOp)
		if !ok || !shape.IsBasic(test.Type(), types.IsBoolean) {
			return false
		}
		n, isConst := numberOf(test.Y)
		return isConst && n == 0
	})
}

// FirstIndex returns where a loop's counter starts if it only counts up, and otherwise 0:
//
//	for i := 1; i < len(args); i += 2
func FirstIndex(index ssa.Value) int {
	counter, ok := index.(*ssa.Phi)
	if !ok {
		return 0
	}
	for _, next := range counter.Edges[1:] {
		step, ok := next.(*ssa.BinOp)
		if !ok || step.Op != token.ADD || step.X != counter {
			return 0
		}
		if n, _ := numberOf(step.Y); n <= 0 {
			return 0
		}
	}
	first, _ := numberOf(counter.Edges[0])
	return max(first, 0)
}

// IsLast reports whether an address is that of s[len(s)-1].
func IsLast(at *ssa.IndexAddr) bool {
	back, ok := at.Index.(*ssa.BinOp)
	if !ok || back.Op != token.SUB || ssafn.LengthOf(back.X) != at.X {
		return false
	}
	n, _ := numberOf(back.Y)
	return n == 1
}

// IsStoredTo reports whether an address is assigned through.
func IsStoredTo(at *ssa.IndexAddr) bool { return slices.ContainsFunc(usersOf(at), isStore) }

// IsRead reports whether anything else than that is done with an address.
func IsRead(at *ssa.IndexAddr) bool {
	return slices.ContainsFunc(usersOf(at), func(user ssa.Instruction) bool { return !isStore(user) })
}

func isStore(instr ssa.Instruction) bool {
	_, ok := instr.(*ssa.Store)
	return ok
}

func numberOf(reg ssa.Value) (int, bool) {
	c, ok := reg.(*ssa.Const)
	if !ok {
		return 0, false
	}
	n, exact := constant.Int64Val(constant.ToInt(c.Value))
	return int(n), exact
}

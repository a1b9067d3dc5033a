package idiom

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// MayBeReformatted reports whether a function gives the logger that it makes another format, or keeps it where that cannot be seen.
// setters are the methods and fields that change the format.
func MayBeReformatted(made *ssa.Call, setters []types.Object) bool {
	return slices.ContainsFunc(usersOf(made), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case ssa.CallInstruction:
			return slices.Contains(setters, ssafn.Callee(user.Common()))
		case *ssa.FieldAddr:
			field := shape.Pointee(made.Type()).Underlying().(*types.Struct).Field(user.Field)
			return slices.Contains(setters, types.Object(field))
		case *ssa.MakeInterface:
			return slices.ContainsFunc(setters, func(setter types.Object) bool {
				method, _ := value.Method(user.Type(), setter.Name())
				return method != nil
			})
		case *ssa.Store:
			return isLocal(user.Addr)
		case *ssa.MakeClosure:
			return true
		}
		return false
	})
}

// LoggerOf returns the logger that a call's result is handed to, or nil:
//
//	log.Info("started", slog.Any("job", job))
func LoggerOf(made *ssa.Call, library Library) ssa.Value {
	isMade := func(arg ssa.Value) bool { return ssafn.Unboxed(arg) == made }
	for _, instr := range made.Block().Instrs {
		user, ok := instr.(*ssa.Call)
		if !ok || len(user.Call.Args) < 2 || user.Call.Signature().Recv() == nil {
			continue
		}
		logger := user.Call.Args[0]
		if listed, _ := ssafn.Varargs(user.Call.Args[len(user.Call.Args)-1]); slices.ContainsFunc(listed, isMade) && library.IsLogger(logger.Type()) {
			return logger
		}
	}
	return nil
}

package idiom

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
)

// FallsBack reports whether the value that a call fails to encode is then written another way, to where the call's output would have gone:
//
//	text, err := json.Marshal(v)
//	if err != nil { return fmt.Sprintf("%v", v) }
//	return string(text)
//
// An error message, a panic, a line on standard error and the name of the value's type are no such way.
func FallsBack(call *ssa.Call, v ssa.Value, use ErrorUse, library Library) bool {
	if v == nil || len(use.Failing) == 0 {
		return false
	}
	wanted := outputOf(call, library)
	for _, rendering := range renderingsOf(v, library) {
		if !use.OnlyAfterFailure(rendering) || !maySucceedFrom(rendering.Block(), library) {
			continue
		}
		for _, to := range outputOf(rendering, library) {
			if len(wanted) == 0 || slices.Contains(wanted, to) {
				return true
			}
		}
	}
	return false
}

// renderingsOf returns the calls that are given all of a value, and may make text or bytes of it.
func renderingsOf(v ssa.Value, library Library) (calls []*ssa.Call) {
	work := copiesOf(v)
	for i := 0; i < len(work); i++ {
		for _, user := range usersOf(work[i]) {
			switch user := user.(type) {
			case *ssa.MakeInterface, *ssa.ChangeInterface, *ssa.ChangeType, *ssa.Slice, *ssa.UnOp:
				work = append(work, user.(ssa.Value))
			case *ssa.Store: // into the slice of a variadic call
				if at, ok := user.Addr.(*ssa.IndexAddr); ok && user.Val == work[i] && !slices.Contains(work, at.X) {
					work = append(work, at.X)
				}
			case *ssa.Call:
				if !reportsFailure(&user.Call, library) && showsAllOf(&user.Call, work, library) {
					calls = append(calls, user)
				}
			}
		}
	}
	return calls
}

// copiesOf returns the registers from which a value is read: itself, its variable, or each address of its field.
func copiesOf(v ssa.Value) []ssa.Value {
	source := ssafn.Unboxed(v)
	if load, ok := source.(*ssa.UnOp); ok && load.Op == token.MUL {
		source = load.X
	}
	field, ok := source.(*ssa.FieldAddr)
	if !ok {
		return []ssa.Value{source}
	}
	copies := []ssa.Value{source}
	for _, user := range usersOf(field.X) {
		if twin, ok := user.(*ssa.FieldAddr); ok && twin.Field == field.Field {
			copies = append(copies, twin)
		}
	}
	return copies
}

// showsAllOf reports whether a call may render the value that is in one of some registers, and not just its type or one part.
func showsAllOf(call *ssa.CallCommon, copies []ssa.Value, library Library) bool {
	callee := ssafn.Callee(call)
	if _, isBuiltin := call.Value.(*ssa.Builtin); isBuiltin || library.Inspects(callee) {
		return false
	}
	if call.Signature().Recv() != nil && slices.Contains(copies, Operand(call)) {
		return isAskedForText(callee) || shape.IsMarshaler(callee) || shape.HasParam(call.Signature(), isWriter)
	}
	if len(call.Args) < 2 || !call.Signature().Variadic() {
		return true
	}
	format, ok := call.Args[len(call.Args)-2].(*ssa.Const)
	if !ok || format.Value == nil || format.Value.Kind() != constant.String {
		return true
	}
	operands, _ := ssafn.Varargs(call.Args[len(call.Args)-1])
	for i, verb := range verbsOf(constant.StringVal(format.Value)) {
		if i < len(operands) && slices.Contains(copies, operands[i]) && !strings.ContainsRune("Tp", verb) {
			return true
		}
	}
	return !strings.Contains(format.Value.ExactString(), "%")
}

// isAskedForText reports whether a method, which may be nil, is that of error, fmt.Stringer or fmt.GoStringer.
func isAskedForText(method types.Object) bool {
	return slices.Contains([]string{"Error", "String", "GoString"}, method.Name())
}

// verbsOf returns the verbs of a format of package fmt.
func verbsOf(format string) (verbs []rune) {
	inVerb := false
	for _, r := range format {
		switch {
		case r == '%':
			inVerb = !inVerb
		case inVerb && unicode.IsLetter(r):
			verbs, inVerb = append(verbs, r), false
		}
	}
	return verbs
}

// maySucceedFrom reports whether some way on from a block returns without a new error, or stays in a loop.
func maySucceedFrom(start *ssa.BasicBlock, library Library) bool {
	ends := func(instr ssa.Instruction) bool {
		switch instr := instr.(type) {
		case *ssa.Panic:
			return true
		case *ssa.Call:
			return neverReturns(&instr.Call, library)
		case *ssa.Return:
			return returnsNewError(instr, library)
		}
		return false
	}
	for _, b := range append([]*ssa.BasicBlock{start}, start.Dominees()...) {
		if slices.ContainsFunc(b.Instrs, ends) && (b == start || ssafn.AlwaysReaches(start, b)) {
			return false
		}
	}
	return true
}

func returnsNewError(instr *ssa.Return, library Library) bool {
	return slices.ContainsFunc(instr.Results, func(result ssa.Value) bool {
		if !shape.IsError(result.Type()) {
			return false
		}
		switch result := ssafn.Returned(instr, result).(type) {
		case *ssa.MakeInterface:
			return true
		case *ssa.Call:
			return kindOf(&result.Call, library) == intrinsic.MakesError
		case *ssa.UnOp:
			return ssafn.VariableOf(result) != nil
		}
		return false
	})
}

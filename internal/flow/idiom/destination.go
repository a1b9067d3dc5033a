package idiom

import (
	"cmp"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
)

// A destination is a place where text or bytes end up.
type destination struct {
	// name is that of a result, a package's variable or a function.
	name string
	// stream is standard output or standard error.
	stream intrinsic.Kind
	// reg is a variable, a map, a channel or a writer, and field a field of that.
	reg   ssa.Value
	field int
}

// outputOf returns where the output of a call goes: into the writers that it is given, and wherever its results are taken.
func outputOf(call *ssa.Call, library Library) []destination {
	t := tracer{library: library, seen: map[ssa.Value]bool{}}
	t.writers(&call.Call)
	t.follow(call)
	return slices.DeleteFunc(t.found, func(to destination) bool { return to.stream == intrinsic.StandardError })
}

type tracer struct {
	library Library
	seen    map[ssa.Value]bool
	found   []destination
}

// writers notes what a call writes into, and reports whether there is anything.
func (t *tracer) writers(call *ssa.CallCommon) bool {
	before := len(t.found)
	if kindOf(call, t.library) == intrinsic.PrintsOut {
		t.found = append(t.found, destination{stream: intrinsic.StandardOutput})
	}
	for _, operand := range append([]ssa.Value{call.Value}, call.Args...) {
		if encoder, ok := operand.(*ssa.Call); ok && !isWriter(operand.Type()) { // json.NewEncoder(w)
			operand = cmp.Or(Operand(&encoder.Call), operand)
		}
		if isWriter(operand.Type()) {
			t.found = append(t.found, t.placeOf(operand))
		}
	}
	return len(t.found) > before
}

func (t *tracer) placeOf(v ssa.Value) destination {
	switch v := ssafn.Unboxed(v).(type) {
	case *ssa.UnOp:
		return t.placeOf(v.X)
	case *ssa.Global:
		if stream := t.library.Intrinsic(v.Object()); stream != intrinsic.Unknown {
			return destination{stream: stream}
		}
		return destination{name: v.String()}
	case *ssa.FieldAddr:
		owner := t.placeOf(v.X)
		owner.field = v.Field + 1
		return owner
	case *ssa.IndexAddr:
		return t.placeOf(v.X)
	default:
		return destination{reg: v}
	}
}

func (t *tracer) follow(v ssa.Value) {
	if t.seen[v] || shape.IsError(v.Type()) || shape.IsBasic(v.Type(), types.IsNumeric|types.IsBoolean) {
		return
	}
	t.seen[v] = true
	for _, user := range usersOf(v) {
		switch user := user.(type) {
		case *ssa.Return:
			t.found = append(t.found, destination{name: "result " + strconv.Itoa(slices.Index(user.Results, v))})
		case *ssa.Store:
			t.store(user, v)
		case *ssa.MapUpdate:
			t.found = append(t.found, t.placeOf(user.Map))
		case *ssa.Send:
			t.found = append(t.found, t.placeOf(user.Chan))
		case *ssa.Call:
			t.call(user)
		case ssa.Value:
			t.follow(user)
		}
	}
}

func (t *tracer) store(store *ssa.Store, v ssa.Value) {
	if store.Val != v {
		return
	}
	if to := t.placeOf(store.Addr); isLocal(to.reg) {
		t.follow(to.reg)
	} else {
		t.found = append(t.found, to)
	}
}

func isLocal(v ssa.Value) bool {
	_, ok := v.(*ssa.Alloc)
	return ok
}

func (t *tracer) call(call *ssa.Call) {
	if tellsFailure(&call.Call, t.library) || kindOf(&call.Call, t.library) == intrinsic.MakesError {
		return
	}
	if t.writers(&call.Call) {
		return
	}
	// A function that returns nothing else than an error is where the text goes.
	passesOn := shape.HasResult(call.Call.Signature(), func(t types.Type) bool { return !shape.ImplementsError(t) })
	if callee := ssafn.Callee(&call.Call); callee != nil && !passesOn {
		t.found = append(t.found, destination{name: shape.Key(callee)})
	}
	t.follow(call)
}

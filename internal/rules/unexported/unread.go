package unexported

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// reads finds out which unexported fields a package may read. It takes any doubt for a read.
type reads struct {
	index *index.Index
	// encodes reports whether another package's function is known to encode what it is given.
	encodes func(types.Object) bool
	readers map[types.Object]bool // what mayReadWhole has found
	// named counts how often each field is named, and whole holds those whose struct is read as a whole.
	named map[*types.Var]int
	whole map[*types.Var]bool
}

// isWriteOnly reports whether an unexported field of this package holds data that code assigns and never reads.
func (r *reads) isWriteOnly(field *types.Var) bool {
	if field.Exported() || field.Embedded() || !holdsData(field.Type()) {
		return false
	}
	writers := r.index.Writers(field)
	if len(writers.Assignments) == 0 || writers.Exposed {
		return false
	}
	assigned := 0
	for _, a := range writers.Assignments {
		if a.Value == nil || a.Value.Pos() != a.Pos { // a literal without keys does not name it
			assigned++
		}
	}
	return field.Name() != "_" && r.timesNamed(field) == assigned && !r.isReadWhole(field)
}

func (r *reads) timesNamed(field *types.Var) int {
	if r.named == nil {
		r.named = map[*types.Var]int{}
		for _, used := range r.index.Info.Uses {
			if v, ok := used.(*types.Var); ok && v.IsField() && !v.Exported() {
				r.named[v.Origin()]++
			}
		}
	}
	return r.named[field]
}

// isReadWhole reports whether a field's struct is compared, is a key, is converted or is printed, all of which read each field.
func (r *reads) isReadWhole(field *types.Var) bool {
	if r.whole == nil {
		r.whole, r.readers = map[*types.Var]bool{}, map[types.Object]bool{}
		for _, file := range r.index.Files {
			for n := range ast.Preorder(file) {
				r.visit(n)
			}
		}
		for _, instance := range r.index.Info.Instances {
			r.visitInstance(instance)
		}
	}
	return r.whole[field]
}

func (r *reads) visit(n ast.Node) {
	info := r.index.Info
	switch e := n.(type) {
	case *ast.SwitchStmt:
		if e.Tag != nil {
			r.compared(info.TypeOf(e.Tag))
		}
	case *ast.BinaryExpr:
		if _, withLiteral := e.Y.(*ast.BasicLit); !withLiteral && (e.Op == token.EQL || e.Op == token.NEQ) {
			r.compared(info.TypeOf(r.unconverted(e.X)))
			r.compared(info.TypeOf(r.unconverted(e.Y)))
		}
	case *ast.MapType:
		r.compared(info.TypeOf(e.Key))
	case *ast.IndexExpr: // the key of a map[any]T
		if t := info.TypeOf(e.X); t != nil && shape.Is[*types.Map](t) {
			r.compared(info.TypeOf(e.Index))
		}
	case *ast.CallExpr:
		r.visitCall(e)
	}
}

func (r *reads) visitCall(call *ast.CallExpr) {
	info := r.index.Info
	if len(call.Args) == 0 {
		return
	}
	fun := info.Types[call.Fun]
	if fun.IsType() {
		if from := info.TypeOf(call.Args[0]); !types.IsInterface(fun.Type) && shape.Core(fun.Type).Underlying() != shape.Core(from).Underlying() {
			r.mark(from) // the other struct's fields may be read
		}
		return
	}
	sig, ok := fun.Type.(*types.Signature)
	if !ok || fun.IsBuiltin() {
		return
	}
	for i, arg := range call.Args {
		isBoxed := types.IsInterface(shape.ParamType(sig, i)) && shape.Is[*types.Struct](shape.Core(info.TypeOf(arg)))
		if isBoxed && r.mayReadWhole(typeutil.Callee(info, call)) {
			r.mark(info.TypeOf(arg))
		}
	}
}

// mayReadWhole reports whether a function, which may be nil, may print, compare or hash an interface value that it is given.
func (r *reads) mayReadWhole(fn types.Object) bool {
	function, isFunction := fn.(*types.Func)
	if !isFunction {
		return true
	}
	d := r.index.Decl(fn)
	if recv := function.Signature().Recv(); recv != nil && types.IsInterface(recv.Type()) && !r.encodes(fn) {
		return function.Signature().Variadic() // a logger's method prints, and any other is the way to the encoder
	}
	if d == nil {
		return !r.encodes(fn)
	}
	if _, asked := r.readers[fn]; !asked {
		r.readers[fn] = false // for a cycle
		r.readers[fn] = r.handsToReader(d)
	}
	return r.readers[fn]
}

// handsToReader reports whether a function passes an any, or a list of them, to one that may read it whole.
func (r *reads) handsToReader(d *index.Decl) bool {
	info := r.index.Info
	isOpen := func(arg ast.Expr) bool { return info.TypeOf(arg) != nil && shape.HoldsAny(info.TypeOf(arg)) }
	for n := range ast.Preorder(d.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok || info.Types[call.Fun].IsBuiltin() || info.Types[call.Fun].IsType() {
			continue
		}
		if slices.ContainsFunc(call.Args, isOpen) && r.mayReadWhole(typeutil.Callee(info, call)) {
			return true
		}
	}
	return false
}

// visitInstance takes generic code to compare what it asks to be comparable.
func (r *reads) visitInstance(instance types.Instance) {
	for arg := range instance.TypeArgs.Types() {
		if types.Comparable(arg) {
			r.compared(arg)
		}
	}
}

// compared marks the fields that == reads, which stops at a pointer.
func (r *reads) compared(t types.Type) {
	if shape.Is[*types.Struct](t) || shape.Is[*types.Array](t) {
		r.mark(t)
	}
}

func (r *reads) mark(t types.Type) {
	structure, ok := shape.Core(t).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for field := range structure.Fields() {
		if !r.whole[field.Origin()] {
			r.whole[field.Origin()] = true
			if !shape.Is[*types.Pointer](field.Type()) {
				r.mark(field.Type())
			}
		}
	}
}

// holdsData leaves out what a struct keeps to work with, such as a lock, a client or a logger.
func holdsData(t types.Type) bool {
	core := shape.Core(t)
	switch {
	case types.IsInterface(t), codec.IsMachinery(t):
		return false
	case shape.Is[*types.Basic](core):
		return true
	case shape.Is[*types.Pointer](t), !shape.Is[*types.Struct](core):
		return false
	}
	return codec.ShowsField(core) || codec.QualifiedName(core) == "time.Time"
}

// unconverted returns x for an expression like any(x).
func (r *reads) unconverted(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && r.index.Info.Types[call.Fun].IsType() {
		return call.Args[0]
	}
	return e
}

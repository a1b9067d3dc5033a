package index

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// IsWriteOnly reports whether an unexported field of this package holds data that code assigns and never names otherwise.
func (x *Index) IsWriteOnly(field *types.Var) bool {
	if field.Exported() || field.Embedded() || field.Name() == "_" || field.Pkg() != x.Pkg || !holdsData(field.Type()) {
		return false
	}
	if x.uses == nil {
		x.uses = map[*types.Var]int{}
		for _, used := range x.Info.Uses {
			if v, ok := used.(*types.Var); ok && v.IsField() && !v.Exported() {
				x.uses[v.Origin()]++
			}
		}
	}
	writers, named := x.Writers(field), 0
	for _, a := range writers.Assignments {
		if a.Value == nil || a.Value.Pos() != a.Pos { // a literal without keys does not name it
			named++
		}
	}
	return len(writers.Assignments) > 0 && !writers.Exposed && x.uses[field] == named && !x.isReadWhole(field)
}

// isReadWhole reports whether a field's struct is compared, is a map's key, or is printed, all of which read each field.
func (x *Index) isReadWhole(field *types.Var) bool {
	if x.readWhole != nil {
		return x.readWhole[field]
	}
	x.readWhole = map[*types.Var]bool{}
	for e := range x.Info.Types {
		switch e := e.(type) {
		case *ast.BinaryExpr:
			if t := x.Info.TypeOf(e.X); (e.Op == token.EQL || e.Op == token.NEQ) && !shape.Is[*types.Pointer](t) && !x.Info.Types[e.Y].IsNil() {
				x.markReadWhole(t)
			}
		case *ast.MapType:
			if t := x.Info.TypeOf(e.Key); !shape.Is[*types.Pointer](t) {
				x.markReadWhole(t)
			}
		case *ast.CallExpr:
			if callee := typeutil.Callee(x.Info, e); callee != nil && callee.Pkg() != nil && slices.Contains(readEachField, callee.Pkg().Path()) {
				for _, arg := range e.Args {
					x.markReadWhole(x.Info.TypeOf(arg))
				}
			}
		}
	}
	return x.readWhole[field]
}

var readEachField = []string{"fmt", "log", "reflect"}

func (x *Index) markReadWhole(t types.Type) {
	structure, ok := shape.Core(t).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for field := range structure.Fields() {
		if !x.readWhole[field.Origin()] {
			x.readWhole[field.Origin()] = true
			if !shape.Is[*types.Pointer](field.Type()) {
				x.markReadWhole(field.Type())
			}
		}
	}
}

// holdsData leaves out what a struct keeps to work with, such as a lock, a client or a logger.
func holdsData(t types.Type) bool {
	if types.IsInterface(t) || codec.IsMachinery(t) {
		return false
	}
	core := shape.Core(t)
	return shape.Is[*types.Basic](core) || !shape.Is[*types.Pointer](t) && shape.Is[*types.Struct](core) && (codec.ShowsField(core) || codec.QualifiedName(core) == "time.Time")
}

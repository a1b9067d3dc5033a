package tagged

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// A Role is what a call does with the values that it is handed in interfaces.
type Role uint8

// The roles.
const (
	MayEncode Role = iota
	Fills          // it decodes into them
	Harmless       // it does not encode them
)

// uses is what the package does with its types.
type uses struct {
	filled    []types.Type                     // by a decoder
	leaving   []types.Type                     // in an any, or as the result of an exported function
	public    []types.Type                     // of exported types and variables
	accepted  []types.Type                     // by value, by an exported function
	selected  map[types.Object]bool            // the f of each x.f
	embedders map[*types.TypeName][]types.Type // the structs that embed a type
}

// isNeverEncoded reports whether the package shows that a type's tags are for input, or that the field is hidden from them.
func (f *finder) isNeverEncoded(named *types.Named, path culprit.Path, c *codec.Codec) bool {
	field := path.Field()
	if isMadeFromInput(path) {
		return true
	}
	if f.uses == nil {
		f.uses = &uses{filled: slices.Clone(f.Decoded), selected: map[types.Object]bool{}, embedders: map[*types.TypeName][]types.Type{}}
		f.addAPI()
		f.addSelections()
		f.addEmbedders()
		f.addConversions()
	}
	reachedFrom := func(roots []types.Type) bool {
		return slices.ContainsFunc(roots, func(t types.Type) bool { return f.reaches(t, field, c) })
	}
	embedders := f.uses.embedders[named.Obj()]
	switch {
	case reachedFrom(f.uses.leaving):
		return false
	case f.isOption(named, field):
		return true
	case f.isPublic(named.Obj()) || reachedFrom(f.uses.public):
		return false
	}
	return reachedFrom(f.uses.filled) || len(embedders) > 0 && !reachedFrom(embedders)
}

// isOption reports whether a field is one that the package's callers set for it to use:
//
//	func New(config Config) { config.OnError(err) }
func (f *finder) isOption(named *types.Named, field *types.Var) bool {
	return f.uses.selected[field] && slices.ContainsFunc(f.uses.accepted, func(t types.Type) bool { return t != nil && types.Identical(t, named) })
}

// isMadeFromInput reports whether a path leads to a func or channel that an unmarshaler on the way makes, as from a name or a size.
func isMadeFromInput(path culprit.Path) bool {
	if !shape.Is[*types.Signature](path.Pointee()) && !shape.Is[*types.Chan](path.Pointee()) {
		return false
	}
	return slices.ContainsFunc(path.Steps, func(step culprit.Step) bool { return codec.DecodesItself(shape.Pointee(step.Type)) })
}

func (f *finder) isPublic(obj types.Object) bool {
	return obj.Exported() && f.Types.Name() != "main" && obj.Parent() == f.Types.Scope()
}

func (f *finder) addAPI() {
	for _, file := range f.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.IsExported() && f.Types.Name() != "main" {
				f.addSignature(fn.Type)
			}
		}
	}
	for _, name := range f.Types.Scope().Names() {
		if obj := f.Types.Scope().Lookup(name); f.isPublic(obj) && f.declares(obj.Pos()) && shape.Is[*types.Struct](shape.Core(obj.Type())) {
			f.uses.public = append(f.uses.public, obj.Type())
		}
	}
}

func (f *finder) addSignature(sig *ast.FuncType) {
	for _, param := range sig.Params.List {
		t := param.Type
		if variadic, ok := t.(*ast.Ellipsis); ok {
			t = variadic.Elt
		}
		f.uses.accepted = append(f.uses.accepted, f.Info.TypeOf(t))
	}
	if sig.Results != nil {
		for _, result := range sig.Results.List {
			f.addLeaving(f.Info.TypeOf(result.Type))
		}
	}
}

func (f *finder) addSelections() {
	for _, file := range f.Files {
		for n := range ast.Preorder(file) {
			if selector, ok := n.(*ast.SelectorExpr); ok {
				f.uses.selected[f.Info.Uses[selector.Sel]] = true
			}
		}
	}
}

func (f *finder) declares(pos token.Pos) bool {
	return slices.ContainsFunc(f.Files, func(file *ast.File) bool { return file.FileStart <= pos && pos < file.FileEnd })
}

func (f *finder) addLeaving(t types.Type) {
	if t != nil && shape.Is[*types.Struct](shape.Core(t)) {
		f.uses.leaving = append(f.uses.leaving, t)
	}
}

func (f *finder) addEmbedders() {
	for _, outer := range f.structs() {
		for field := range outer.Underlying().(*types.Struct).Fields() {
			if inner := shape.Named(field.Type()); field.Embedded() && inner != nil {
				f.uses.embedders[inner.Obj()] = append(f.uses.embedders[inner.Obj()], outer)
			}
		}
	}
}

func (f *finder) addConversions() {
	for _, file := range f.Files {
		blank := blankVariables(f.Info, file)
		for e, call := range usage.Conversions(f.Info, file, shape.IsAny) {
			role := MayEncode
			if call != nil {
				role = f.Role(call)
			}
			switch {
			case role == Harmless:
			case role == Fills || call != nil && isBlankTarget(f.Info, e, blank):
				f.uses.filled = append(f.uses.filled, f.Info.TypeOf(e))
			default:
				f.addLeaving(f.Info.TypeOf(e))
			}
		}
	}
}

// blankVariables returns the first use of each local variable that is declared with nothing in it.
func blankVariables(info *types.Info, file *ast.File) map[*ast.Ident]bool {
	unused, first := map[types.Object]bool{}, map[*ast.Ident]bool{}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.ValueSpec:
			for i, name := range n.Names {
				variable, ok := info.Defs[name].(*types.Var)
				startsBlank := len(n.Values) == 0 || i < len(n.Values) && isBlank(info, n.Values[i])
				unused[info.Defs[name]] = ok && !shape.IsGlobal(variable) && startsBlank
			}
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				if name, ok := target.(*ast.Ident); ok && info.Defs[name] != nil && len(n.Lhs) == len(n.Rhs) {
					unused[info.Defs[name]] = isBlank(info, n.Rhs[i])
				}
			}
		case *ast.Ident:
			if obj := info.Uses[n]; obj != nil && unused[obj] {
				unused[obj], first[n] = false, true
			}
		}
	}
	return first
}

// isBlank reports whether e is T{}, &T{} or new(T).
func isBlank(info *types.Info, e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return len(e.Elts) == 0
	case *ast.UnaryExpr:
		return e.Op == token.AND && isBlank(info, e.X)
	case *ast.CallExpr:
		return typeutil.Callee(info, e) == types.Universe.Lookup("new") && info.Types[e.Args[0]].IsType()
	}
	return false
}

// isBlankTarget reports whether an argument points to a variable that has nothing in it yet. It is passed to be filled:
//
//	var config settings
//	load(path, &config)
func isBlankTarget(info *types.Info, arg ast.Expr, blank map[*ast.Ident]bool) bool {
	variable := arg
	if address, ok := arg.(*ast.UnaryExpr); ok {
		variable = address.X
	}
	name, ok := variable.(*ast.Ident)
	return ok && blank[name] && shape.Is[*types.Pointer](info.TypeOf(arg))
}

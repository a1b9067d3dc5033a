// Package index holds what syntax alone shows of one package: its declarations, who uses what, and who writes where.
//
// Each table is computed once, when it is first needed, since most packages need none. Nothing here depends on a summary.
package index

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
)

// A Decl is a declaration that holds code: a function, or variables with their initial values.
type Decl struct {
	Node   ast.Node // *ast.FuncDecl or *ast.ValueSpec
	Object types.Object
	Test   bool
	// Number is its place in the order of the source.
	Number int

	size int
}

// Signature returns a function's signature, or nil for variables.
func (d *Decl) Signature() *types.Signature {
	if fn, ok := d.Object.(*types.Func); ok {
		return fn.Signature()
	}
	return nil
}

// IsExportedFunc reports whether it is a function or method that importers can name.
func (d *Decl) IsExportedFunc() bool { return d.Object.Exported() && !d.Test && d.Signature() != nil }

// Size returns the number of syntax nodes, which names, comments and layout do not change.
func (d *Decl) Size() int {
	if d.size == 0 {
		for n := range ast.Preorder(d.Node) {
			switch n.(type) {
			case *ast.Comment, *ast.CommentGroup:
			default:
				d.size++
			}
		}
	}
	return d.size
}

// An Index serves one package.
type Index struct {
	Fset  *token.FileSet
	Files []*ast.File
	Pkg   *types.Package
	Info  *types.Info

	types    []*types.Named // nil until it is asked for
	decls    []*Decl
	byPos    []*Decl
	declares map[types.Object]*Decl
	users    map[types.Object][]*Decl
	used     [][]*Decl // by a Decl's number
	callers  map[types.Object]*Callers
	methods  map[string]bool
	writers  map[*types.Var]*Writers

	convertsKeys *bool
	broadcast    []types.Type // nil until it is asked for
}

// Decls returns the declarations in the order of the source.
func (x *Index) Decls() []*Decl {
	if x.declares != nil {
		return x.decls
	}
	x.declares = map[types.Object]*Decl{}
	for _, file := range x.Files {
		test := x.InTest(file.Pos())
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if decl.Body != nil {
					x.declare(decl, test, decl.Name)
				}
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && decl.Tok == token.VAR && len(spec.Values) > 0 {
						x.declare(spec, test, spec.Names...)
					}
				}
			}
		}
	}
	return x.decls
}

func (x *Index) declare(node ast.Node, test bool, names ...*ast.Ident) {
	d := &Decl{Node: node, Object: x.Info.Defs[names[0]], Test: test, Number: len(x.decls)}
	if d.Object == nil {
		return
	}
	x.decls = append(x.decls, d)
	for _, name := range names {
		x.declares[x.Info.Defs[name]] = d
	}
}

// Types returns the types that the package declares at its top level, in the order of their names.
func (x *Index) Types() []*types.Named {
	if x.types == nil {
		x.types = append([]*types.Named{}, shape.Declared(x.Pkg)...)
	}
	return x.types
}

// EachField calls visit for each field of the package's named struct types.
func (x *Index) EachField(visit func(owner *types.Named, field *types.Var)) {
	for _, owner := range x.Types() {
		if structure, ok := owner.Underlying().(*types.Struct); ok {
			for field := range structure.Fields() {
				if field.Pkg() == x.Pkg { // not so in "type T other.T"
					visit(owner, field)
				}
			}
		}
	}
}

// InTest reports whether a position is in a test file.
func (x *Index) InTest(pos token.Pos) bool {
	file := x.Fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// Decl returns the declaration of a function or variable, or nil if the package has no code for it.
func (x *Index) Decl(obj types.Object) *Decl {
	if obj == nil || obj.Pkg() != x.Pkg {
		return nil
	}
	x.Decls()
	return x.declares[obj]
}

// Users returns the declarations that name a Member, in order.
func (x *Index) Users(obj types.Object) []*Decl {
	if x.users == nil {
		x.findUsers()
	}
	return x.users[obj]
}

// Used returns the declarations that d names, in order.
func (x *Index) Used(d *Decl) []*Decl {
	if x.used == nil {
		x.used = make([][]*Decl, len(x.Decls()))
		for _, used := range x.decls {
			for _, user := range x.Users(used.Object) {
				x.used[user.Number] = append(x.used[user.Number], used)
			}
		}
	}
	return x.used[d.Number]
}

func (x *Index) findUsers() {
	x.users = map[types.Object][]*Decl{}
	for id, used := range x.Info.Uses {
		member := Member(used)
		if member == nil {
			continue
		}
		if d := x.DeclAround(id.Pos()); d != nil {
			x.users[member] = append(x.users[member], d)
		}
	}
	for member, users := range x.users {
		slices.SortFunc(users, func(a, b *Decl) int { return a.Number - b.Number })
		x.users[member] = slices.Compact(users)
	}
}

// DeclAround returns the declaration that a position lies in, or nil.
func (x *Index) DeclAround(pos token.Pos) *Decl {
	if x.byPos == nil {
		// Hosts parse files at once, so the order of positions is not that of the files.
		x.byPos = slices.Clone(x.Decls())
		slices.SortFunc(x.byPos, func(a, b *Decl) int { return int(a.Node.Pos() - b.Node.Pos()) })
	}
	i := sort.Search(len(x.byPos), func(i int) bool { return x.byPos[i].Node.End() > pos })
	if i < len(x.byPos) && x.byPos[i].Node.Pos() <= pos {
		return x.byPos[i]
	}
	return nil
}

// Member returns the declared form of an object through which a value can travel, or nil.
// Those are functions, func types, a package's variables, funcs in any variable, and fields that are no number or string.
func Member(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Func:
		return obj.Origin()
	case *types.Var:
		isRichField := obj.IsField() && !shape.Is[*types.Basic](obj.Type())
		if isRichField || shape.Is[*types.Signature](obj.Type()) || shape.IsGlobal(obj) {
			return obj.Origin()
		}
	case *types.TypeName:
		if shape.Is[*types.Signature](obj.Type()) {
			return obj
		}
	}
	return nil
}

// Key returns a declaration's name in the whole program. Those that share a name, as init functions do, get a number.
func (x *Index) Key(d *Decl) string {
	if d.Object == nil {
		return x.Pkg.Path()
	}
	if name := d.Object.Name(); name == "init" || name == "_" {
		return shape.Key(d.Object) + strconv.Itoa(d.Number)
	}
	return shape.Key(d.Object)
}

// IsInternal reports whether only the package's own module can import it.
func (x *Index) IsInternal() bool { return strings.Contains(x.Pkg.Path()+"/", "/internal/") }

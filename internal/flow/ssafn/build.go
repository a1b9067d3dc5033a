// Package ssafn builds the SSA of one declaration at a time. Building a whole package would
// cost more than all the rest of the analysis, and few functions are ever needed.
//
// It knows nothing of encoders or summaries.
package ssafn

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
)

// A Builder makes the SSA of one package's declarations.
type Builder struct {
	Fset *token.FileSet
	Pkg  *types.Package
	Info *types.Info

	programs map[ssa.BuilderMode]*ssa.Program
	built    map[*index.Decl]*ssa.Function
}

// Function returns a function's SSA, or that of the code that initializes variables.
// inCycle says that those which were built before it will soon be needed again.
func (b *Builder) Function(d *index.Decl, inCycle bool) *ssa.Function {
	if b.built[d] == nil {
		room := bound.KeptFunctions
		if inCycle {
			room = bound.KeptInCycle
		}
		if len(b.built) >= room || b.built == nil { // a program holds on to all that it built
			b.programs, b.built = map[ssa.BuilderMode]*ssa.Program{}, map[*index.Decl]*ssa.Function{}
		}
		b.built[d] = b.build(d)
	}
	return b.built[d]
}

func (b *Builder) build(d *index.Decl) *ssa.Function {
	needed, mode := b.survey(d)
	prog := b.programs[mode]
	if prog == nil {
		prog = ssa.NewProgram(b.Fset, mode)
	}
	delete(b.programs, mode) // a panic may leave it locked
	declare(prog, needed)

	// The declaration is the one member of a stand-in package, and sees the real one as it sees an import.
	standIn := types.NewPackage(b.Pkg.Path(), b.Pkg.Name())
	info := *b.Info
	info.InitOrder = nil
	var fn *ssa.Function
	switch node := d.Node.(type) {
	case *ast.FuncDecl:
		decl := *node
		decl.Name = &ast.Ident{NamePos: node.Name.Pos(), Name: "body"}
		obj := types.NewFunc(decl.Name.Pos(), standIn, decl.Name.Name, d.Signature())
		info.Defs = map[*ast.Ident]types.Object{decl.Name: obj}
		pkg := prog.CreatePackage(standIn, []*ast.File{{Decls: []ast.Decl{&decl}}}, &info, false)
		info.Defs = b.Info.Defs
		pkg.Build()
		fn = prog.FuncValue(obj)
	case *ast.ValueSpec:
		for _, init := range b.Info.InitOrder {
			if slices.Contains(node.Values, init.Rhs) {
				info.InitOrder = append(info.InitOrder, init)
			}
		}
		decl := &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{node}}
		pkg := prog.CreatePackage(standIn, []*ast.File{{Decls: []ast.Decl{decl}}}, &info, false)
		pkg.Build()
		fn = pkg.Func("init")
	}
	b.programs[mode] = prog
	return fn
}

// declare gives a program the packages of some functions and variables, with those as their only members.
// Creating all the members of each import would often cost more than building the declaration.
func declare(prog *ssa.Program, objects []types.Object) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	files := map[*types.Package]*ast.File{}
	for _, obj := range objects {
		name := ast.NewIdent(obj.Name())
		info.Defs[name] = obj
		var decl ast.Decl = &ast.FuncDecl{Name: name}
		if _, isVar := obj.(*types.Var); isVar {
			decl = &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{&ast.ValueSpec{Names: []*ast.Ident{name}}}}
		}
		if files[obj.Pkg()] == nil {
			files[obj.Pkg()] = new(ast.File)
		}
		files[obj.Pkg()].Decls = append(files[obj.Pkg()].Decls, decl)
	}
	for pkg, file := range files {
		prog.CreatePackage(pkg, []*ast.File{file}, info, false)
	}
}

// survey returns the packages' functions and variables that a declaration names, and the form of SSA that suits its size.
func (b *Builder) survey(d *index.Decl) (needed []types.Object, mode ssa.BuilderMode) {
	variables, branches, seen := 0, 0, map[types.Object]bool{}
	ast.Inspect(d.Node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt, *ast.CaseClause, *ast.ForStmt, *ast.RangeStmt:
			branches++
		case *ast.Ident:
			switch obj := b.Info.Uses[n].(type) {
			case nil:
				variables++
			case *types.Func, *types.Var:
				if pkg := obj.Pkg(); obj.Parent() == pkg.Scope() && !seen[obj] {
					seen[obj] = true
					needed = append(needed, obj)
				}
			}
		}
		return true
	})
	if variables*branches > bound.LiftedVariables {
		return needed, ssa.BareInits | ssa.NaiveForm
	}
	return needed, ssa.BareInits
}

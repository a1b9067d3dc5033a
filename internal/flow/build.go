package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// The builder makes SSA for one unit at a time. Building a whole package would
// cost more than all the rest, and few functions are ever needed.
type builder struct {
	programs map[ssa.BuilderMode]*ssa.Program
	built    map[*unit]*ssa.Function
}

// liftLimit bounds variables times branches in a function whose variables are lifted
// into registers, which takes that much time and memory. Past it they stay in memory.
const liftLimit = 200_000

// maxBuilt bounds the functions that are kept for another analysis. A program holds on to all that it built.
const maxBuilt = 200

func (p *Package) ssaOf(u *unit) *ssa.Function {
	if p.built[u] == nil {
		if len(p.built) == maxBuilt || p.built == nil {
			p.programs, p.built = map[ssa.BuilderMode]*ssa.Program{}, map[*unit]*ssa.Function{}
		}
		p.built[u] = p.build(u)
	}
	return p.built[u]
}

func (p *Package) build(u *unit) *ssa.Function {
	needed, mode := p.survey(u)
	prog := p.programs[mode]
	if prog == nil {
		prog = ssa.NewProgram(p.pass.Fset, mode)
	}
	delete(p.programs, mode) // a panic may leave it locked
	declare(prog, needed)

	// The unit is the one member of a stand-in package, and sees the real one as it sees an import.
	standIn := types.NewPackage(p.pass.Pkg.Path(), p.pass.Pkg.Name())
	info := *p.pass.TypesInfo
	info.InitOrder = nil
	var fn *ssa.Function
	switch node := u.node.(type) {
	case *ast.FuncDecl:
		decl := *node
		decl.Name = &ast.Ident{NamePos: node.Name.Pos(), Name: "body"}
		obj := types.NewFunc(decl.Name.Pos(), standIn, decl.Name.Name, u.signature())
		info.Defs = map[*ast.Ident]types.Object{decl.Name: obj}
		pkg := prog.CreatePackage(standIn, []*ast.File{{Decls: []ast.Decl{&decl}}}, &info, false)
		info.Defs = p.pass.TypesInfo.Defs
		pkg.Build()
		fn = prog.FuncValue(obj)
	case *ast.ValueSpec:
		for _, init := range p.pass.TypesInfo.InitOrder {
			if slices.Contains(node.Values, init.Rhs) {
				info.InitOrder = append(info.InitOrder, init)
			}
		}
		decl := &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{node}}
		pkg := prog.CreatePackage(standIn, []*ast.File{{Decls: []ast.Decl{decl}}}, &info, false)
		pkg.Build()
		fn = pkg.Func("init")
	}
	p.programs[mode] = prog
	return fn
}

// declare gives a program the packages of some functions and variables, with those as their only members.
// Creating all the members of each import would often cost more than building the unit.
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

// survey returns the packages' functions and variables that a unit names, and the form of SSA that suits its size.
func (p *Package) survey(u *unit) (needed []types.Object, mode ssa.BuilderMode) {
	variables, branches, seen := 0, 0, map[types.Object]bool{}
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt, *ast.CaseClause, *ast.ForStmt, *ast.RangeStmt:
			branches++
		case *ast.Ident:
			switch obj := p.pass.TypesInfo.Uses[n].(type) {
			case nil:
				variables++
			case *types.Func, *types.Var:
				if pkg := obj.Pkg(); pkg != nil && obj.Parent() == pkg.Scope() && !seen[obj] {
					seen[obj] = true
					needed = append(needed, obj)
				}
			}
		}
		return true
	})
	if variables*branches > liftLimit {
		return needed, ssa.BareInits | ssa.NaiveForm
	}
	return needed, ssa.BareInits
}

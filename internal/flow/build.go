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
	for _, pkg := range needed {
		if prog.Package(pkg) == nil {
			prog.CreatePackage(pkg, nil, nil, false)
		}
	}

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

// survey returns the packages whose members a unit names, and the form of SSA that suits its size.
func (p *Package) survey(u *unit) (needed []*types.Package, mode ssa.BuilderMode) {
	variables, branches := 0, 0
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt, *ast.CaseClause, *ast.ForStmt, *ast.RangeStmt:
			branches++
		case *ast.Ident:
			switch obj := p.pass.TypesInfo.Uses[n].(type) {
			case nil:
				variables++
			case *types.Func, *types.Var:
				if pkg := obj.Pkg(); pkg != nil && obj.Parent() == pkg.Scope() && !slices.Contains(needed, pkg) {
					needed = append(needed, pkg)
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

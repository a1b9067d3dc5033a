package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strings"

	"github.com/serialvet/serialvet/internal/summary"
)

// A unit is a declaration that holds code: a function, or variables with their initial values.
type unit struct {
	node ast.Node // *ast.FuncDecl or *ast.ValueSpec
	obj  types.Object
	test bool

	failure string
	summary *summary.Summary
	out     output

	queued, running bool
	// wanted says that a caller needs its results, so that it follows the calls they come from.
	wanted bool
	costly bool // its results took too much work, and are not wanted again
	// deep says that it matters for more than the sinks that it names, such as for a store.
	deep    bool
	changes int
	stale   bool         // what it read has changed while it ran
	readers []*unit      // those that applied its summary, or would have
	waiters []*unit      // those that wanted its results while it ran
	globals []*types.Var // those whose values it needs
}

// output is what the latest analysis of a unit found, besides its summary.
type output struct {
	encodes      []Encode
	stores       []store
	registered   []string
	registersAny bool
	questions    []question
	later        []laterHole
}

// The index finds declarations. Most packages never need it, so it is filled on demand.
type index struct {
	units    []*unit
	declares map[types.Object]*unit
	users    map[types.Object][]*unit
	callers  map[types.Object]callers
	selected map[*types.Var][]string
	written  map[*types.Var]*writers
}

func (p *Package) allUnits() []*unit {
	if p.declares != nil {
		return p.units
	}
	p.declares = map[types.Object]*unit{}
	for _, file := range p.pass.Files {
		test := p.InTest(file.Pos())
		add := func(node ast.Node, names ...*ast.Ident) {
			u := &unit{node: node, obj: p.pass.TypesInfo.Defs[names[0]], test: test}
			if u.obj == nil {
				return
			}
			p.units = append(p.units, u)
			for _, name := range names {
				p.declares[p.pass.TypesInfo.Defs[name]] = u
			}
		}
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if decl.Body != nil {
					add(decl, decl.Name)
				}
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && decl.Tok == token.VAR && len(spec.Values) > 0 {
						add(spec, spec.Names...)
					}
				}
			}
		}
	}
	return p.units
}

// InTest reports whether a position is in a test file.
func (p *Package) InTest(pos token.Pos) bool {
	file := p.pass.Fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

func (p *Package) unitOf(obj types.Object) *unit {
	if obj == nil || obj.Pkg() != p.pass.Pkg {
		return nil
	}
	p.allUnits()
	return p.declares[obj]
}

// usersOf returns the units that name a function, a package's variable, a func type or a field that can hold an any or a func, in order.
func (p *Package) usersOf(obj types.Object) []*unit {
	if p.users != nil {
		return p.users[obj]
	}
	// Hosts parse files at once, so the order of positions is not that of the files.
	byPos := make([]int, len(p.allUnits()))
	for i := range byPos {
		byPos[i] = i
	}
	slices.SortFunc(byPos, func(a, b int) int { return int(p.units[a].node.Pos() - p.units[b].node.Pos()) })
	numbers := map[types.Object][]int{}
	for id, used := range p.pass.TypesInfo.Uses {
		if used = member(used); used == nil {
			continue
		}
		i := sort.Search(len(byPos), func(i int) bool { return p.units[byPos[i]].node.End() > id.Pos() })
		if i < len(byPos) && p.units[byPos[i]].node.Pos() <= id.Pos() {
			numbers[used] = append(numbers[used], byPos[i])
		}
	}
	p.users = make(map[types.Object][]*unit, len(numbers))
	for used, list := range numbers {
		slices.Sort(list)
		list = slices.Compact(list)
		users := make([]*unit, len(list))
		for i, n := range list {
			users[i] = p.units[n]
		}
		p.users[used] = users
	}
	return p.users[obj]
}

// member returns the declared form of an object that can lead to a sink, or nil.
func member(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Func:
		return obj.Origin()
	case *types.Var:
		switch obj.Type().Underlying().(type) {
		case *types.Signature:
			return obj.Origin()
		case *types.Interface, *types.Map, *types.Slice:
			if obj.IsField() {
				return obj.Origin()
			}
		}
		if isGlobal(obj) {
			return obj
		}
	case *types.TypeName:
		if _, isFunc := obj.Type().Underlying().(*types.Signature); isFunc {
			return obj
		}
	}
	return nil
}

func isGlobal(v *types.Var) bool { return v.Pkg() != nil && v.Parent() == v.Pkg().Scope() }

// nameOf returns a function's name for a reader of this package: writeJSON, json.Marshal, Encoder.Encode.
func (p *Package) nameOf(obj types.Object) string { return nameIn(p.pass.Pkg, obj) }

func nameIn(from *types.Package, obj types.Object) string {
	name := obj.Name()
	if recv := receiverOf(obj); recv != nil {
		name = recv.Obj().Name() + "." + name
	}
	if obj.Pkg() != nil && obj.Pkg() != from {
		name = obj.Pkg().Name() + "." + name
	}
	return name
}

// receiverOf returns the type that declares a method, or nil.
func receiverOf(obj types.Object) *types.Named {
	fn, ok := obj.(*types.Func)
	if !ok || fn.Signature().Recv() == nil {
		return nil
	}
	named, _ := types.Unalias(pointee(fn.Signature().Recv().Type())).(*types.Named)
	return named
}

func (u *unit) signature() *types.Signature {
	if fn, ok := u.obj.(*types.Func); ok {
		return fn.Signature()
	}
	return nil
}

func (u *unit) size() int { return int(u.node.End() - u.node.Pos()) }

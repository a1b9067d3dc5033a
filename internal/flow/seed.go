package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/summary"
)

// seed queues the units that use a sink, and those whose results or stores importers may need.
func (p *Package) seed() {
	var sinks, dynamic []types.Object
	seen := map[types.Object]bool{}
	for id, used := range p.pass.TypesInfo.Uses {
		if used.Pkg() != p.pass.Pkg && used.Pkg() != nil {
			p.noteSwitches(used, id.Pos())
			p.noteFilled(used)
		}
		if used = member(used); used == nil || seen[used] {
			continue
		}
		seen[used] = true
		if used.Pkg() != p.pass.Pkg || len(p.options.Directives.Sinks) > 0 {
			if o := p.object(used); o.fact.Active || len(o.rows)+len(o.declared) > 0 {
				sinks = append(sinks, used)
				continue
			}
		}
		if isDynamic(used) {
			dynamic = append(dynamic, used)
		}
	}
	p.seedSinks(sinks)
	if p.dynamic = dynamic; p.own {
		p.seedDynamic(func(types.Object) bool { return true })
	}
	p.seedExports()
	p.seedStores(seen)
	p.sortQueue()
}

func (p *Package) seedSinks(sinks []types.Object) {
	for _, obj := range sinks {
		if g, ok := obj.(*types.Var); ok && isGlobal(g) && p.writersOf(g).changed() {
			p.Program.Silenced = append(p.Program.Silenced, variableKey(g))
		}
	}
	p.Program.Tidy()
	for _, obj := range sinks {
		if field, ok := obj.(*types.Var); ok && field.IsField() && p.object(obj).fact.Active {
			p.enqueueDeep(p.usersOf(obj)...)
		}
		s := p.stated(obj)
		if p.wake(obj, s); s != nil && slices.ContainsFunc(s.Holes, func(h summary.Hole) bool { return h.Registers }) {
			p.registrars = append(p.registrars, obj)
		}
	}
}

// sortQueue puts the queue into the order of the source, since it was filled from maps.
func (p *Package) sortQueue() {
	p.queue = slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return !u.queued })
}

func (p *Package) seedDynamic(worth func(types.Object) bool) {
	for _, obj := range p.dynamic {
		if worth(obj) {
			p.enqueueDeep(p.usersOf(obj)...)
		}
	}
}

// mayEncode reports whether a method or variable of a dependency is known to lead to an encoder in some case.
// Following all the others would be most of the work on a large program.
func (p *Package) mayEncode(obj types.Object) bool {
	if v, ok := obj.(*types.Var); ok {
		u := p.unitOf(v)
		return u != nil && u.deep
	}
	return slices.ContainsFunc(p.implementations(), func(impl implementation) bool {
		return impl.Method.Name == obj.Name() && p.summaryOf(impl.fn).Encodes()
	}) || slices.ContainsFunc(p.Program.Implementations, func(impl summary.Implementation) bool {
		return impl.Method.Name == obj.Name() && impl.Summary != ""
	})
}

// isDynamic reports whether obj is an interface's method or a variable through which a sink could be called.
func isDynamic(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Func:
		recv := obj.Signature().Recv()
		return recv != nil && types.IsInterface(recv.Type()) && !inStandard(obj) && sinkLike(obj.Type())
	case *types.Var:
		return !inStandard(obj) && !types.IsInterface(obj.Type()) && dispatches(obj.Type())
	}
	return false
}

func (p *Package) noteSwitches(used types.Object, at token.Pos) {
	listed := p.sinks.Of(used.Pkg())
	if len(listed.Switches) == 0 {
		return
	}
	if m := member(used); m != nil {
		used = m
	}
	for _, s := range listed.Switches[used] {
		// A test's logger says nothing of the program's, but its marshalers are in force in the test.
		if s.JSON && !p.InTest(at) {
			p.Program.JSONLogs = append(p.Program.JSONLogs, string(s.Logger))
		}
		p.Program.Silenced = append(p.Program.Silenced, s.Marks()...)
	}
}

// seedExports queues the exported functions and variables whose results importers may encode or call.
func (p *Package) seedExports() {
	if isStandardPackage(p.pass.Pkg) || p.pass.Pkg.Name() == "main" || isMock(p.pass.Pkg.Name()) {
		return
	}
	encodes := len(p.queue) > 0
	for _, u := range p.allUnits() {
		const maxBytes = 4000 // of a dependency's function; a longer one is a table or a parser, not a constructor
		if u.obj.Exported() && !u.test && (u.size() < maxBytes || p.own && u.size() <= maxWantedBytes) && p.tellsImporters(u, encodes) {
			u.wanted = true
			p.enqueue(u)
		}
	}
}

func (p *Package) tellsImporters(u *unit, encodes bool) bool {
	sig := u.signature()
	if sig == nil {
		return p.own && p.carries(u.obj.Type()) || (p.own || encodes) && configures(u.obj.Type())
	}
	if p.own && sig.Results().Len() > 0 && p.isLogger(sig.Results().At(0).Type()) {
		return true
	}
	takesAny := hasParam(sig, holdsAny)
	for result := range sig.Results().Variables() {
		switch t := result.Type(); {
		case isTypeParam(t):
		case holdsAny(t) && (p.own || !p.internal()), (p.own || takesAny) && p.carries(t), (p.own || encodes) && dispatches(t), p.own && sig.Recv() == nil && configures(t):
			return true
		case isAbstract(t) && (p.own || sig.Recv() == nil && !p.internal()) && p.returnsStruct(u):
			return true
		}
	}
	// It may put an argument into another.
	return p.own && sinkLike(sig) && (sig.Recv() != nil && p.carries(sig.Recv().Type()) || hasParam(sig, func(t types.Type) bool { return !isAny(t) && p.carries(t) }))
}

func (p *Package) isLogger(t types.Type) bool {
	named, ok := types.Unalias(pointee(t)).(*types.Named)
	return ok && p.sinks.Of(named.Obj().Pkg()).Logs
}

// internal reports whether only the package's own module can import it.
func (p *Package) internal() bool { return strings.Contains(p.pass.Pkg.Path()+"/", "/internal/") }

// returnsStruct reports whether a function makes a value that shows an encoder any field.
func (p *Package) returnsStruct(u *unit) (found bool) {
	ast.Inspect(u.node, func(n ast.Node) bool {
		if statement, ok := n.(*ast.ReturnStmt); ok {
			found = found || slices.ContainsFunc(statement.Results, func(e ast.Expr) bool {
				t := p.pass.TypesInfo.TypeOf(e)
				return t != nil && (showsFields(t) || p.own && isAbstract(t))
			})
		}
		return !found
	})
	return found
}

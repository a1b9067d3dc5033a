package trip

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// A reading goes through one declaration in the order of its source. A variable has the place that it was last given.
type reading struct {
	*checker
	*function
	decl   *index.Decl
	name   string
	places map[types.Object]place
	// former lists what the variables had before each change, for takeBack.
	former  []binding
	pending []pending
	// around has the nodes around the one that is visited.
	around []ast.Node
	// tested lists the steps that the code compares, and handled the types that it asserts.
	tested, handled []string
	returned        map[int][]place
	useNumberAt     func() token.Pos // findUseNumber, once
}

// A pending need is judged at the end of the declaration, when all that it sets is known.
type pending struct {
	need
	place place
	at    ast.Node
	doing string
	// arrival is set if the need is an encoder's.
	arrival *rule.Arrival
}

func (c *checker) readDecl(d *index.Decl) *function {
	r := &reading{
		checker: c, function: &function{}, decl: d, name: shape.Name(nil, d.Object),
		places: map[types.Object]place{}, returned: map[int][]place{},
	}
	r.useNumberAt = sync.OnceValue(r.findUseNumber)
	var params []*origin
	if sig := d.Signature(); sig != nil {
		for i, v := range parameters(sig) {
			if c.isAtRisk(v.Type()) || c.mayHaveDefaults(v.Type()) {
				params = append(params, &origin{t: v.Type(), param: i + 1})
				r.give(v, place{origin: params[len(params)-1]})
			}
		}
		for v := range sig.Results().Variables() {
			r.give(v, place{origin: &origin{Blank: true, t: v.Type()}})
		}
	}
	var stack []ast.Node
	before := map[ast.Node]int{} // what a branch that returns gives its variables holds only there
	ast.Inspect(d.Node, func(n ast.Node) bool {
		if n != nil {
			if leaves(n) && !isBody(n, stack) {
				before[n] = len(r.former)
			}
			stack = append(stack, n)
			return true
		}
		n, stack = stack[len(stack)-1], stack[:len(stack)-1] // operands come before what is done with them
		r.visit(n, stack)
		if changes, ok := before[n]; ok {
			r.takeBack(changes)
			delete(before, n)
		}
		return true
	})
	if d.Signature() == nil {
		r.returned[0] = []place{r.places[d.Object]}
	}
	r.finish(params)
	if r.isInert() {
		return &c.inert
	}
	return r.function
}

// A binding is a variable with its place.
type binding struct {
	variable types.Object
	place    place
}

func (r *reading) give(v types.Object, p place) {
	if had := r.places[v]; had.origin != nil || p.origin != nil {
		r.former = append(r.former, binding{v, had})
		r.places[v] = p
	}
}

// takeBack undoes all but the first so many changes of variables.
func (r *reading) takeBack(kept int) {
	for _, b := range slices.Backward(r.former[kept:]) {
		r.places[b.variable] = b.place
	}
	r.former = r.former[:kept]
}

// isBody reports whether n is the body of a function, and no branch.
func isBody(n ast.Node, stack []ast.Node) bool {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.FuncDecl:
		return parent.Body == n
	case *ast.FuncLit:
		return parent.Body == n
	}
	return false
}

func (r *reading) finish(params []*origin) {
	if sig := r.decl.Signature(); sig != nil && sig.Results().Len() == 1 && shape.IsBasic(sig.Results().At(0).Type(), types.IsBoolean) {
		r.Tests = r.tested
	}
	for _, o := range params {
		if filled := r.Params[o.param-1]; filled != nil {
			filled.Sets = o.Sets
		} else if len(o.Sets)+len(o.Defaults) > 0 {
			put(&r.Params, o.param-1, &origin{Sets: o.Sets, Defaults: o.Defaults})
		}
	}
	for _, p := range r.pending {
		r.settle(p)
	}
	for i, places := range r.returned {
		r.settleResult(i, places)
	}
}

// settleResult notes where a result comes from, given all that is returned there but for nil and empty literals.
func (r *reading) settleResult(i int, places []place) {
	first := places[0]
	isSole := !slices.ContainsFunc(places, func(p place) bool { return p.origin != first.origin || !slices.Equal(p.steps, first.steps) })
	if isSole && first.origin != nil && first.param > 0 && r.isAtRisk(r.decl.Signature().Results().At(i).Type()) {
		put(&r.Parts, i, part{first.param - 1, first.steps})
	}
	for _, p := range places {
		switch {
		case p.origin == nil || p.param > 0:
		case r.isBoxedAs(p, i): // the caller's any holds this type, not one that a decoder picks
		case p.Codec == "" && isSole && len(p.steps) == 0:
			put(&r.Results, i, p.origin)
		case p.Codec == "" || !r.isDecodedByDefault(p):
		case isSole || !types.IsInterface(r.decl.Signature().Results().At(i).Type()): // or else it converts what it has decoded
			put(&r.Results, i, withFieldsOf(*p.origin, places))
			r.Catalog.Program.Add(summary.Note{Topic: loaders})
		}
	}
}

// isBoxedAs reports whether a place of a concrete type is returned as an interface.
func (r *reading) isBoxedAs(p place, result int) bool {
	if sig := r.decl.Signature(); sig == nil || !shape.IsInterface(sig.Results().At(result).Type()) {
		return false
	}
	if p.Codec == "" || len(p.steps) == 0 {
		return !shape.IsInterface(p.t)
	}
	path, _ := r.resolve(p)
	return !shape.IsInterface(path.Type())
}

// withFieldsOf counts as set the fields that the other results of a function are given. Its caller may use them only in those:
//
//	if isOld { return &File{Version: 0, Legacy: old} }
func withFieldsOf(decoded origin, results []place) *origin {
	decoded.Sets = slices.Clone(decoded.Sets)
	for _, other := range results {
		if other.origin != nil && other.Codec == "" {
			addOnce(&decoded.Sets, other.Sets...)
		}
	}
	return &decoded
}

func (r *reading) visit(n ast.Node, stack []ast.Node) {
	r.around = stack
	switch n := n.(type) {
	case *ast.ValueSpec:
		for i, name := range n.Names {
			if v := r.info.Defs[name]; v != nil && len(n.Values) == 0 {
				r.give(v, place{origin: &origin{Blank: true, t: v.Type()}})
			} else {
				r.give(v, r.valueFor(n.Values, i))
			}
		}
	case *ast.AssignStmt:
		for i := range n.Lhs {
			r.assign(n, i, isInLoop(stack))
		}
	case *ast.IncDecStmt:
		r.placeOf(n.X).add(isInLoop(stack))
	case *ast.BinaryExpr:
		r.noteTest(n)
	case *ast.SendStmt:
		r.share(n.Value)
	case *ast.CompositeLit:
		for _, element := range n.Elts {
			r.share(element)
		}
	case *ast.ReturnStmt:
		if _, inLiteral := within[*ast.FuncLit](stack); !inLiteral {
			r.noteReturn(n)
		}
	case *ast.CallExpr:
		r.call(n, isInLoop(stack))
	case *ast.SelectorExpr:
		r.useField(n, stack)
		r.bindMethod(n, stack[len(stack)-1])
	case *ast.TypeAssertExpr:
		r.assert(n, stack)
	}
	if len(stack) == 0 {
		return
	}
	if loop, ok := stack[len(stack)-1].(*ast.RangeStmt); ok && n == loop.X && loop.Value != nil {
		if v := r.variableOf(loop.Value); v != nil {
			r.give(v, r.placeOf(loop.X).then(anyElement))
		}
	}
}

func (r *reading) noteReturn(stmt *ast.ReturnStmt) {
	results := r.decl.Signature().Results()
	for i := range results.Len() {
		switch {
		case len(stmt.Results) == 0:
			r.returned[i] = append(r.returned[i], r.places[results.At(i)])
		case len(stmt.Results) == 1 || !r.isZero(stmt.Results[i]):
			r.returned[i] = append(r.returned[i], r.valueFor(stmt.Results, i))
		}
	}
}

// settle passes a need on to the callers, or judges it.
func (r *reading) settle(p pending) {
	if p.place.origin == nil || r.isMended(p) {
		return
	}
	if p.In == r.name {
		p.Handled = r.handled
	}
	for _, other := range r.pending { // asInt(v) may be followed by asFloat(v)
		if p.Kind == isAsserted && other.place.origin == p.place.origin && slices.Equal(other.place.steps, p.place.steps) {
			p.Handled = slices.Clip(p.Handled)
			addOnce(&p.Handled, other.Handled...)
		}
	}
	switch {
	case p.place.param > 0:
		p.Param, p.Steps = p.place.param-1, p.place.steps
		isKnown := slices.ContainsFunc(r.Needs, func(n need) bool { return n.Param == p.Param && n.Kind == p.Kind && slices.Equal(n.Steps, p.Steps) })
		if p.Kind != isEncoded && !isKnown && len(r.Needs) < bound.TripNeeds {
			r.Needs = append(r.Needs, p.need)
		}
	case p.place.Codec == "":
	case p.Kind == isRelied:
		r.noteReliance(p)
	case p.Kind == isAsserted:
		r.checkAssertion(p)
	case p.Kind == isEncoded:
		r.checkOnward(p)
	}
}

// isMended reports whether code may have changed a place, or tests it first.
func (r *reading) isMended(p pending) bool {
	sets := p.place.Sets
	if p.Kind == isEncoded && len(sets) > 0 {
		return true
	}
	mayBeSame := func(set, step string) bool {
		if !isKey(set) || !isKey(step) {
			return set == step
		}
		return set == step || !isConstantKey(set) || strings.HasPrefix(step, keyInParam)
	}
	return slices.ContainsFunc(p.place.steps, func(step string) bool {
		isTested := p.Kind == isRelied && step == p.place.steps[len(p.place.steps)-1] && slices.Contains(r.tested, step)
		return isTested || slices.ContainsFunc(sets, func(set string) bool { return mayBeSame(set, step) })
	})
}

package trip

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

const functionTopic summary.Topic = "trip-function"

// A function is what a declaration does with decoded values: it makes them, or takes them as parameters.
type function struct {
	// Results has the origin of each result that is decoded or made here, and Parts says which lie in a parameter.
	Results map[int]*origin `json:"results,omitempty"`
	Parts   map[int]part    `json:"parts,omitempty"`
	// Params says what it does to each parameter: decode into it, change it, or give it defaults. The receiver is the first.
	Params map[int]*origin `json:"params,omitempty"`
	// Needs are what it expects of them.
	Needs []need `json:"needs,omitempty"`
}

// A part is a place in a parameter.
type part struct {
	Param int      `json:"param,omitempty"`
	Steps []string `json:"steps,omitempty"`
}

const (
	anyElement = "[]"
	// everything is what code may change in a value that is handed to a function which is not known. Before a step, it is all below that.
	everything = "*"
	// keyInParam starts the step to an element whose key is a parameter, and added the step to a field that code only adds to.
	keyInParam, added = "[$", "+"
)

// A need is what code expects of a part of a value.
type need struct {
	part
	Kind needKind `json:"kind"`
	// In is the function that has it.
	In string `json:"in,omitempty"`
	// Panics says that the code panics if the need is not met.
	Panics bool `json:"panics,omitempty"`
	// Asserted are the types that it is asserted to be, and Handled all that the function asserts.
	Asserted []assertion `json:"asserted,omitempty"`
	Handled  []string    `json:"handled,omitempty"`
	Format   string      `json:"format,omitempty"`
}

type needKind string

const (
	isRelied   needKind = "relied"   // the hidden field is used, untested
	isAsserted needKind = "asserted" // the any has one of some types
	isBoxed    needKind = "boxed"    // the any holds a pointer, since the Format is decoded into its address
	isEncoded  needKind = "encoded"  // the value is written in the Format
)

// An argument is one of a call, which goes by its opening parenthesis.
type argument struct {
	call token.Pos
	n    int
}

// indexCalls lists the arrivals that are ends. Those that read come first, and the order of the declarations does not matter.
func (c *checker) indexCalls() {
	c.calls = map[argument][]rule.Arrival{}
	for _, a := range c.Flow.Arrivals {
		if c.isEnd(a) {
			key := argument{a.Site.Pos, a.Site.Arg}
			c.calls[key], c.arrivals = append(c.calls[key], a), append(c.arrivals, a)
		}
	}
	slices.SortStableFunc(c.arrivals, func(a, b rule.Arrival) int {
		switch reads := a.Query.Codec.Decodes; {
		case reads == b.Query.Codec.Decodes:
			return cmp.Compare(c.functionOf(a), c.functionOf(b))
		case reads:
			return -1
		}
		return 1
	})
}

// loaders is a note on the program: some function returns what it has decoded.
const loaders summary.Topic = "trip-loaders"

// followLoaded reads the declarations that may have a decoded value, and those that importers may give one.
func (c *checker) followLoaded() {
	c.noteSettings()
	mayLoad := len(c.calls) > 0 || c.Catalog.Program.HasAny(loaders)
	for _, d := range c.Index.Decls() {
		isForImporters := d.Object.Exported() && c.Index.Pkg.Name() != "main"
		isNeeded := mayLoad || isForImporters && c.mayConcernImporters(d)
		if d.Test || !isNeeded {
			continue
		}
		f := c.functionFor(d.Object)
		if isForImporters && f != nil {
			tell(c, d.Object, functionTopic, f.forImporters())
		}
	}
}

func (c *checker) mayConcernImporters(d *index.Decl) bool {
	sig := d.Signature()
	if sig == nil {
		return c.mayHaveDefaults(d.Object.Type())
	}
	isFollowed := func(v *types.Var) bool { return c.isAtRisk(v.Type()) || c.mayHaveDefaults(v.Type()) }
	return shape.HasResult(sig, c.mayHaveDefaults) || slices.ContainsFunc(parameters(sig), isFollowed)
}

// mayHaveDefaults reports whether t is, or points to, a struct of this module with fields that a decoder fills.
func (c *checker) mayHaveDefaults(t types.Type) bool {
	named := shape.Named(t)
	return named != nil && c.isOwn(named.Obj()) && codec.ShowsField(named)
}

// isAtRisk reports whether a decoded t may have a hidden field or an any.
func (c *checker) isAtRisk(t types.Type) bool {
	t = types.Unalias(shape.Core(t))
	if known, ok := c.holds[t]; ok {
		return known
	}
	structure, ok := t.Underlying().(*types.Struct)
	if named := shape.Named(t); !ok || named != nil && !c.isOwn(named.Obj()) {
		return shape.IsAny(t)
	}
	c.holds[t] = true // a type that holds itself is taken to be
	isWritten := codec.ShowsField(t)
	for i := range structure.NumFields() {
		field := structure.Field(i)
		if isWritten && isSkipped(field, structure.Tag(i)) && mayBeLeftBehind(field) {
			return true
		}
		// An unexported field is decoded into only through its address.
		isHandedOut := len(c.calls) > 0 && c.Index.Writers(field).Exposed
		mayBeFilled := field.Exported() || field.Embedded() || isHandedOut
		if mayBeFilled && c.isAtRisk(field.Type()) {
			return true
		}
	}
	c.holds[t] = false
	return false
}

// forImporters leaves out the results of which there is nothing to tell.
func (f *function) forImporters() *function {
	public := *f
	public.Results = maps.Clone(f.Results)
	maps.DeleteFunc(public.Results, func(_ int, o *origin) bool { return o.Codec == "" && len(o.Defaults) == 0 })
	return &public
}

// functionFor returns what a function or variable does, or nil if that is not known.
func (c *checker) functionFor(obj types.Object) *function {
	if f, known := c.functions[obj]; known {
		return f // nil while it is being read
	}
	c.functions[obj] = nil
	if d := c.Index.Decl(obj); d != nil {
		c.functions[obj] = c.readDecl(d)
	} else if fn, ok := obj.(*types.Func); obj.Pkg() != c.Index.Pkg && c.isOwn(obj) && (!ok || !shape.IsInterfaceMethod(fn)) {
		c.functions[obj] = cmp.Or(told[function](c, obj, functionTopic), &function{})
	}
	return c.functions[obj]
}

// A reading goes through one declaration in the order of its source. A variable has the place that it was last given.
type reading struct {
	*checker
	*function
	decl    *index.Decl
	name    string
	places  map[types.Object]place
	pending []pending
	// tested lists the steps that the code compares, and handled the types that it asserts.
	tested, handled []string
	returned        map[int][]place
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
		checker: c, function: &function{Results: map[int]*origin{}, Parts: map[int]part{}, Params: map[int]*origin{}}, decl: d, name: shape.Name(nil, d.Object),
		places: map[types.Object]place{}, returned: map[int][]place{},
	}
	var params []*origin
	if sig := d.Signature(); sig != nil {
		for i, v := range parameters(sig) {
			if c.isAtRisk(v.Type()) || c.mayHaveDefaults(v.Type()) {
				params = append(params, &origin{t: v.Type(), param: i + 1})
				r.places[v] = place{origin: params[len(params)-1]}
			}
		}
		for v := range sig.Results().Variables() {
			r.places[v] = place{origin: &origin{Blank: true, t: v.Type()}}
		}
	}
	var stack []ast.Node
	ast.Inspect(d.Node, func(n ast.Node) bool {
		if n != nil {
			stack = append(stack, n)
		} else { // operands come before what is done with them
			n, stack = stack[len(stack)-1], stack[:len(stack)-1]
			r.visit(n, stack)
		}
		return true
	})
	if d.Signature() == nil {
		r.returned[0] = []place{r.places[d.Object]}
	}
	r.finish(params)
	return r.function
}

func (r *reading) finish(params []*origin) {
	for _, o := range params {
		if filled := r.Params[o.param-1]; filled != nil {
			filled.Sets = o.Sets
		} else if len(o.Sets)+len(o.Defaults) > 0 {
			r.Params[o.param-1] = &origin{Sets: o.Sets, Defaults: o.Defaults}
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
		r.Parts[i] = part{first.param - 1, first.steps}
	}
	for _, p := range places {
		switch {
		case p.origin == nil || p.param > 0:
		case p.Codec == "" && isSole && len(p.steps) == 0:
			r.Results[i] = p.origin
		case p.Codec == "" || !r.isDecodedByDefault(p):
		case isSole || !types.IsInterface(r.decl.Signature().Results().At(i).Type()): // or else it converts what it has decoded
			r.Results[i] = p.origin
			r.Catalog.Program.Add(summary.Note{Topic: loaders})
		}
	}
}

func (r *reading) visit(n ast.Node, stack []ast.Node) {
	switch n := n.(type) {
	case *ast.ValueSpec:
		for i, name := range n.Names {
			if v := r.info.Defs[name]; v != nil && len(n.Values) == 0 {
				r.places[v] = place{origin: &origin{Blank: true, t: v.Type()}}
			} else {
				r.places[v] = r.valueFor(n.Values, i)
			}
		}
	case *ast.AssignStmt:
		for i := range n.Lhs {
			r.assign(n, i, isInLoop(stack))
		}
	case *ast.IncDecStmt:
		r.placeOf(n.X).add(isInLoop(stack))

	case *ast.ReturnStmt:
		if _, inLiteral := within[*ast.FuncLit](stack); !inLiteral {
			r.noteReturn(n)
		}
	case *ast.CallExpr:
		r.call(n, isInLoop(stack))
	case *ast.SelectorExpr:
		r.useField(n, stack)
	case *ast.TypeAssertExpr:
		r.assert(n, stack)
	}
	if len(stack) == 0 {
		return
	}
	if loop, ok := stack[len(stack)-1].(*ast.RangeStmt); ok && n == loop.X && loop.Value != nil {
		if v := r.variableOf(loop.Value); v != nil {
			r.places[v] = r.placeOf(loop.X).then(anyElement)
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

package trip

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

func (r *reading) call(call *ast.CallExpr, inLoop bool) {
	if r.isConversion(call) {
		return
	}
	args := r.argumentsOf(call)
	for i, arg := range args {
		a, arrives := r.arrivalAt(argument{call.Lparen, i + len(call.Args) - len(args)})
		switch {
		case arrives && a.Query.Codec.Decodes:
			r.decode(arg, a)
		case arrives:
			n := need{Kind: isEncoded, Format: codec.FormatOf(a.Query.Codec).Name, In: r.name}
			r.expect(pending{need: n, place: r.placeOf(arg), at: arg, arrival: &a})
			if wrapper := typeutil.StaticCallee(r.info, call); wrapper != nil && r.isOwn(wrapper) {
				r.pass(call, arg, i, inLoop) // it may also change what it encodes
			}
		case r.isYAMLsOwn(call):
			r.noteDefaults(r.placeOf(arg), codec.YAMLFormat, call)
		default:
			r.pass(call, arg, i, inLoop)
		}
	}
}

// arrivalAt returns the arrival of an argument, if it goes to just one codec.
func (c *checker) arrivalAt(arg argument) (_ rule.Arrival, ok bool) {
	all := c.calls[arg]
	if len(all) == 0 || slices.ContainsFunc(all, func(a rule.Arrival) bool { return a.Query.Codec != all[0].Query.Codec }) {
		return rule.Arrival{}, false
	}
	return all[0], true
}

// expect notes a need, unless code that is not known has had the value before.
func (r *reading) expect(p pending) {
	if !p.place.mayBeDecoded() { // what is decoded later does not count
		return
	}
	if p.Kind == isRelied && p.place.param > 0 && r.isCallersChoice() {
		return
	}
	hasEscaped := slices.Contains(p.place.Sets, everything)
	for _, step := range p.place.steps[:max(len(p.place.steps)-1, 0)] {
		hasEscaped = hasEscaped || slices.Contains(p.place.Sets, everything+step)
	}
	if !hasEscaped || p.Kind == isBoxed {
		r.pending = append(r.pending, p)
	}
}

// isYAMLsOwn reports whether a call is of the func that UnmarshalYAML is given.
func (r *reading) isYAMLsOwn(call *ast.CallExpr) bool {
	return r.decl.Object.Name() == "UnmarshalYAML" && r.argumentOf(call, true) != nil
}

// pass applies what a callee does with one argument.
func (r *reading) pass(call *ast.CallExpr, arg ast.Expr, i int, inLoop bool) {
	p, callee := r.placeOf(arg), typeutil.Callee(r.info, call)
	fn, isFunc := callee.(*types.Func)
	switch _, isBuiltin := callee.(*types.Builtin); {
	case isBuiltin:
		return
	case isFunc && shape.InStandard(fn):
		r.passToStandard(call, arg, i)
		return
	case !isFunc || !r.isOwn(fn):
		r.escape(arg)
		return
	}
	params := parameters(fn.Signature())
	if len(params) == 0 || p.origin == nil && !shape.IsAny(params[min(i, len(params)-1)].Type()) {
		return
	}
	f := r.functionFor(fn.Origin())
	if f == nil || fn.Signature().Variadic() && i >= len(params)-1 {
		r.escape(arg)
		return
	}
	addOnce(&r.tested, f.Tests...)
	for _, n := range f.Needs {
		switch {
		case n.Param != i:
		case n.Kind == isBoxed && (p.origin == nil || p.param == 0 || !shape.IsAny(r.info.TypeOf(arg))):
			r.reportBoxed(call, arg, n)
		default:
			r.expect(pending{need: n, place: p.then(r.stepsAt(call, n.Steps)...), at: call, doing: shape.Name(r.Index.Pkg, fn)})
		}
	}
	if does := f.Params[i]; does != nil && p.origin != nil {
		r.apply(does, call, arg, inLoop)
	}
}

// passToStandard applies what the standard library does with an argument. Most of it only reads.
func (r *reading) passToStandard(call *ast.CallExpr, arg ast.Expr, i int) {
	switch name := r.calleeKey(call); {
	case name == "cmp.Or" && i < len(call.Args)-1:
		r.noteTested(arg)
	case name == "reflect.ValueOf", i == 0 && (name == "maps.Copy" || name == "maps.Insert"):
		r.escape(arg)
	case strings.HasPrefix(name, "maps."), strings.HasPrefix(name, "slices."):
		// for rule := range maps.Values(rules) { rule.compile() }
		if list, ok := r.info.TypeOf(arg).Underlying().(interface{ Elem() types.Type }); ok && shape.Is[*types.Pointer](list.Elem()) {
			r.escape(arg)
		}
	}
}

// share notes that a pointer or a map is put into a literal or a channel, through which other code may change what it leads to.
func (r *reading) share(e ast.Expr) {
	if pair, ok := e.(*ast.KeyValueExpr); ok {
		e = pair.Value
	}
	if t := r.info.TypeOf(e); t != nil && (shape.Is[*types.Pointer](t) || shape.Is[*types.Map](t)) {
		r.escape(e)
	}
}

// bindMethod notes that a method value may change its receiver whenever it is called, as in once.Do(r.compile).
func (r *reading) bindMethod(selector *ast.SelectorExpr, parent ast.Node) {
	if call, ok := parent.(*ast.CallExpr); ok && call.Fun == selector {
		return
	}
	if selection := r.info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
		r.placeOf(selector).escape()
	}
}

// apply does to an argument what a callee does to its parameter.
func (r *reading) apply(does *origin, call *ast.CallExpr, arg ast.Expr, inLoop bool) {
	if does.Codec != "" {
		r.fill(arg, *does)
	}
	p := r.placeOf(arg)
	for _, step := range r.stepsAt(call, does.Sets) {
		if field, isAdded := strings.CutPrefix(step, added); isAdded {
			p.then(field).add(inLoop)
		} else if step == everything {
			p.escape()
			p.dropDefaults("")
		} else if inner, escapes := strings.CutPrefix(step, everything); escapes {
			p.then(inner).escape()
		} else {
			p.then(step).change()
			p.dropDefaults(step)
		}
	}
	for _, steps := range does.Defaults {
		if p.Codec == "" && r.Params[p.param-1] == nil && len(p.Defaults) < bound.TripDefaults {
			p.Defaults = append(slices.Clip(p.Defaults), strings.Join(p.steps, "")+steps)
		}
	}
}

// decode handles the target of a decoder.
func (r *reading) decode(target ast.Expr, a rule.Arrival) {
	p := r.placeOf(target)
	if p.origin == nil {
		return
	}
	if _, isAddress := target.(*ast.UnaryExpr); isAddress && p.param > 0 && r.isOnlyPassed(r.variableOf(target)) {
		r.Needs = append(r.Needs, need{part: part{Param: p.param - 1}, Kind: isBoxed, Format: codec.FormatOf(a.Query.Codec).Name, In: r.name})
		r.Catalog.Program.Add(summary.Note{Topic: loaders})
	}
	r.fill(target, origin{Codec: a.Query.Codec.ID, Library: a.Target.Library, In: r.name, Tuned: r.mayBeTuned(a), Exact: r.usesNumber(a)})
	if a.Exposed {
		r.placeOf(target).change()
	}
}

// fill makes a decoded value of a target that is blank, or tells the callers to if it lies in a parameter.
func (r *reading) fill(target ast.Expr, decoder origin) {
	if selector, ok := target.(*ast.SelectorExpr); ok && r.info.Selections[selector] != nil && len(r.selectedFields(selector)) == 0 {
		target = selector.X // the receiver of a method
	}
	p, v := r.placeOf(target), r.variableOf(target)
	if len(decoder.At) == 0 {
		r.noteDefaults(p, codec.FormatOf(codec.Lookup(decoder.Codec)), target)
	}
	decoder.At = slices.Concat(p.steps, decoder.At)
	isInField := len(p.steps) > 0
	switch {
	case isInField && (p.Codec != "" || slices.ContainsFunc(p.steps, isKey)), !isInField && v == nil:
		p.change()
	case p.param > 0 && shape.Is[*types.Pointer](p.t) && r.Params[p.param-1] == nil:
		put(&r.Params, p.param-1, &decoder)
		r.Catalog.Program.Add(summary.Note{Topic: loaders})
	case !p.Blank:
		p.change()
	case isInField:
		decoder.Blank, decoder.Sets, decoder.t = true, p.Sets, p.t
		*p.origin = decoder
	case types.IsInterface(v.Type()) && !types.IsInterface(p.t): // it holds the real target
		p.change()
	default:
		decoder.Blank, decoder.Sets, decoder.t = true, slices.Clone(p.Sets), v.Type()
		r.give(v, place{origin: &decoder})
	}
}

// isOnlyPassed reports whether a parameter is an any that the function uses for nothing but its address.
func (r *reading) isOnlyPassed(v *types.Var) bool {
	if v == nil || v.Kind() != types.ParamVar || !shape.IsInterface(v.Type()) {
		return false
	}
	return !slices.ContainsFunc(r.usesOf(v, r.decl.Node), func(u use) bool {
		_, isAddress := u.parent(1).(*ast.UnaryExpr)
		_, isTest := u.parent(1).(*ast.BinaryExpr)
		return !isAddress && !isTest
	})
}

// argumentsOf returns those of a call, with the selector of a method in the place of its receiver.
func (r *reading) argumentsOf(call *ast.CallExpr) []ast.Expr {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && r.info.Selections[selector] != nil && r.info.Selections[selector].Kind() == types.MethodVal {
		return append([]ast.Expr{selector}, call.Args...)
	}
	return call.Args
}

// stepsAt returns a callee's steps with the keys that a call gives it.
func (r *reading) stepsAt(call *ast.CallExpr, steps []string) []string {
	steps, args := slices.Clone(steps), r.argumentsOf(call)
	for i, step := range steps {
		if number, ok := strings.CutPrefix(step, keyInParam); ok {
			steps[i] = anyElement
			if n, _ := strconv.Atoi(number); n < len(args) {
				steps[i] = r.stepFor(args[n])
			}
		}
	}
	return steps
}

func (r *reading) assign(stmt *ast.AssignStmt, i int, inLoop bool) {
	target, value := stmt.Lhs[i], stmt.Rhs[min(i, len(stmt.Rhs)-1)]
	if name, ok := target.(*ast.Ident); ok {
		if v, ok := r.info.ObjectOf(name).(*types.Var); ok && !shape.IsGlobal(v) {
			r.give(v, r.valueFor(stmt.Rhs, i))
			return
		}
	}
	at := r.placeOf(target)
	switch {
	case at.origin == nil:
		r.escape(value)
		return
	case stmt.Tok != token.ASSIGN:
		at.add(inLoop)
	default:
		at.change()
	}
	if at.Codec != "" || r.Params[at.param-1] != nil {
		return
	}
	at.dropDefaults("")
	if len(stmt.Rhs) > i && r.isUnconditional(target) {
		at.Defaults = append(at.Defaults, r.defaultsIn(value, strings.Join(at.steps, ""))...)
	}
}

func isInLoop(stack []ast.Node) bool {
	_, inRange := within[*ast.RangeStmt](stack)
	_, inFor := within[*ast.ForStmt](stack)
	return inRange || inFor
}

// escape notes that code which is not known may change anything in a place.
func (r *reading) escape(e ast.Expr) {
	t := r.info.TypeOf(e)
	if _, isAddress := e.(*ast.UnaryExpr); isAddress && len(r.placeOf(e).steps) > 0 {
		r.placeOf(e).change()
	} else if t != nil && (isHandle(t) || hasHandle(t) || shape.Is[*types.Slice](t)) {
		r.placeOf(e).escape()
	}
}

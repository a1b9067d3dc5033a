package interp

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// deferCall handles a call of a func or method that is not known here. It goes into the summary
// if the callers know the callee or the arguments, and otherwise becomes a record of the callee's slot.
func (x *indirect) deferCall(c *call, callee *value.Value, m summary.Method) {
	f := x.f
	when, possible := f.mem.When.And(c.when)
	if !possible || !f.final && !passesLocalMap(c) {
		return
	}
	args, supplied, given := x.deferredArgs(c, when)
	routine := c.logs && !x.passesFaultyData(args)
	if (supplied || given) && f.past(bound.Hops, c.hops+1) {
		return
	}
	for _, in := range callee.From {
		f.wants.wiring(in.Sym)
		s := f.mem.Original(in.Sym)
		if s == nil {
			continue
		}
		isWorthTracing := !routine || !f.pkg.Budget.AllSlots
		if (supplied || given) && isWorthTracing {
			f.wants.slots(s)
		}
		loc := f.slots.locate(s)
		if loc.at == nil && x.goesByInterface(s, m) {
			s = f.mem.Slot(slotpath.New(slotpath.Step{Kind: slotpath.Interface, Type: m.Interface}), shape.Any)
			loc = f.slots.locate(s)
		}
		deferred := summary.Call{Callee: s, Method: m, When: when, Route: c.route, Hops: c.hops + 1, Logs: c.logs}
		switch {
		case supplied && loc.at != nil:
			x.callForBoth(deferred, c, args, loc)
		case supplied, given && loc.at == nil:
			x.callForCallers(deferred, args, loc)
		case loc.at == nil:
		case given, f.pkg.Budget.Wiring && m.Name != "":
			x.callInSlot(deferred, c, args, loc, given)
		}
	}
}

// passesLocalMap reports whether a call in a loop has to be noted in its first round. In the next, the callee may have changed the map:
//
//	for _, sink := range l.sinks { sink.Write(fields) }
func passesLocalMap(c *call) bool {
	isLocalMap := func(place *value.Sym) bool {
		return place.Root.Kind == value.Cell && place.Type != nil && shape.Is[*types.Map](place.Type)
	}
	return !c.logs && slices.ContainsFunc(c.args, func(arg argument) bool {
		return arg.Value.Contains(func(v *value.Value) bool { return slices.ContainsFunc(v.Refs, isLocalMap) })
	})
}

// passesFaultyData reports whether a logger is given something that may fail, other than the errors and the parts of the program
// that nearly all its calls have. Only then is it worth finding out which logger it is.
func (x *indirect) passesFaultyData(args []value.Held) bool {
	p := x.f.pkg
	isFaulty := func(h value.Held) bool {
		return !shape.ImplementsError(h.Type) && !p.Shapes.IsGraph(shape.Core(h.Type)) && p.Walker.MayFail(h.Type)
	}
	return slices.ContainsFunc(args, func(arg value.Held) bool {
		return arg.Value.Contains(func(v *value.Value) bool { return slices.ContainsFunc(v.Holds, isFaulty) })
	})
}

// goesByInterface reports whether nobody can tell a receiver that lies in no slot, so that it may be any type which is used as its interface.
func (x *indirect) goesByInterface(receiver *value.Sym, m summary.Method) bool {
	return m.Interface != "" && (!receiver.FromCaller() || x.isHandlersParameter(receiver))
}

// isHandlersParameter reports whether s is a dependency's interface, given to a function that is only ever passed as a value:
//
//	service.Handle("status", func(r micro.Request) { r.RespondJSON(status) })
func (x *indirect) isHandlersParameter(s *value.Sym) bool {
	f := x.f
	if !f.pkg.Budget.Wiring || f.parameter(s) == nil {
		return false
	}
	if iface := shape.Named(s.Type); iface == nil || !f.pkg.Env.EncodesInMethods(iface.Obj().Pkg()) {
		return false
	}
	return f.isClosure() || len(f.pkg.Index.Callers(f.run.job.Decl.Object).Calls) == 0
}

// deferredArgs freezes the arguments that could trouble an encoder. supplied says that one
// of them comes from the callers, and given that one has a content of its own.
func (x *indirect) deferredArgs(c *call, when value.When) (args []value.Held, supplied, given bool) {
	f := x.f
	for _, arg := range c.args {
		kept := value.Held{Value: constantOf(arg.Value, c.logs)}
		if x.mayTrouble(c, arg.Type) {
			v := f.freezeForSlot(arg.Value).Under(when)
			if f.pkg.Budget.AllSlots && !c.logs {
				f.wants.sources(v, false)
			}
			fromCallers := f.slots.dependsOnCallers(v, c.logs)
			own := matters(v) || !f.pkg.Shapes.Carries(arg.Type) || f.slots.mentionsSlot(v)
			if f.pkg.Budget.Wiring || shape.IsAny(arg.Type) {
				f.wants.passed(v)
			}
			if fromCallers || own {
				kept = value.Held{Type: arg.Type, Value: v}
			}
			supplied = supplied || fromCallers
			given = given || own && f.pkg.Budget.Wiring
		}
		args = append(args, kept)
	}
	return args, supplied, given
}

// mayTrouble reports whether an argument of type t, which may be nil, could bring an encoder something that the callee's own code does not show.
func (x *indirect) mayTrouble(c *call, t types.Type) bool {
	switch shapes := x.f.pkg.Shapes; {
	case t == nil:
		return false
	case shapes.Conveys(t), shapes.IsCallback(t):
		return true
	}
	return c.generic && !value.Simple(t) && !shape.IsStandard(t)
}

func (sl *slots) mentionsSlot(v *value.Value) bool {
	return v.Mentions(func(s *value.Sym) bool {
		return sl.pkg.Shapes.Carries(s.Type) && sl.locate(sl.mem.Original(s)).at != nil
	})
}

// callForBoth leaves a call to the callers, who supply a part of its arguments. The types that it passes itself are checked through the slot.
func (x *indirect) callForBoth(deferred summary.Call, c *call, args []value.Held, loc location) {
	left, hasOwnTypes := slices.Clone(args), false
	for i, arg := range args {
		if marked := x.f.stores.checkedHere(arg.Value); marked != nil {
			left[i].Value, hasOwnTypes = marked, true
		}
	}
	if hasOwnTypes {
		x.callInSlot(deferred, c, args, loc, true)
		args = left
	}
	x.callForCallers(deferred, args, loc)
}

func (x *indirect) callForCallers(deferred summary.Call, args []value.Held, loc location) {
	f := x.f
	if !deferred.Callee.FromCaller() || bound.CalleeFields.Past(deferred.Callee.Fields()) && loc.at != nil {
		deferred.Callee = f.slots.inSlot(deferred.Callee)
	}
	if deferred.Callee == nil {
		return
	}
	deferred.When, deferred.Route = forCallers(deferred.When), summary.Shortened(deferred.Route)
	for _, arg := range args {
		deferred.Args = append(deferred.Args, value.Held{Type: arg.Type, Value: f.slots.exported(arg.Value)})
	}
	key := deferred.Key()
	f.mem.Spend(len(key))
	if i, isLeft := x.left[key]; isLeft {
		f.sum.Calls[i].Hops = min(f.sum.Calls[i].Hops, deferred.Hops)
		return
	}
	if f.past(f.pkg.Budget.Calls, len(f.sum.Calls)+1) {
		return
	}
	if x.left == nil {
		x.left = map[string]int{}
	}
	x.left[key] = len(f.sum.Calls)
	f.sum.Calls = append(f.sum.Calls, deferred)
}

// callInSlot records a call of what a slot holds. Even without an argument that matters, a method may encode what its receiver keeps.
func (x *indirect) callInSlot(deferred summary.Call, c *call, args []value.Held, loc location, given bool) {
	f := x.f
	if !given && (loc.at.Type == nil || loc.at.Parent == nil) {
		return
	}
	stores := len(f.sum.Stores)
	r, terms := f.slots.recordOf(summary.Calls, deferred.Callee, loc)
	if !given || deferred.Logs && !x.passesFaultyData(args) {
		r.Slot = f.slots.withoutAsking(r.Slot, stores) // nearly every function makes such calls
	}
	deferred.Callee, deferred.When = terms(deferred.Callee), conditionsIn(deferred.When, terms)
	if deferred.Callee == nil {
		return
	}
	site := c.site
	for i, arg := range args {
		deferred.Args = append(deferred.Args, value.Held{Type: arg.Type, Value: f.slots.closed(arg.Value, arg.Type)})
		deferred.Sites = append(deferred.Sites, c.args[i].site)
		if arg.Type != nil {
			site.Pos, site.Arg = c.args[i].site.Pos, c.args[i].site.Arg
		}
	}
	r.Use.Calls = append(r.Use.Calls, deferred)
	f.stores.record(r, site)
}

// resume makes a call that a callee left to its callers.
func (b *binding) resume(deferred summary.Call) {
	f := b.f
	when, possible := b.when(deferred.When)
	if !possible || f.past(bound.NestedSummaries, f.depth) {
		return
	}
	c := &call{instr: b.call.instr, site: b.call.site, when: when, route: b.route(deferred.Route), hops: deferred.Hops, logs: deferred.Logs, holesOnly: true, generic: true}
	for i, arg := range deferred.Args {
		// A fault is reported on the argument that it came in, or else on the one that chose the encoder.
		site := b.siteOf(cmp.Or(firstParam(arg.Value), deferred.Callee))
		if i < len(deferred.Sites) {
			site = deferred.Sites[i]
		}
		t := b.typeOf(arg.Type)
		c.args = append(c.args, argument{Held: value.Held{Type: t, Value: memory.Typed(b.value(arg.Value), t)}, site: site})
	}
	f.depth++
	callee := b.sym(deferred.Callee)
	if deferred.Method.Name == "" {
		f.callValue(c, callee.Value, true)
	} else {
		f.invoke(c, callee, deferred.Method)
	}
	f.depth--
}

// indirect handles the calls whose callee is not known in this function.
type indirect struct {
	f *frame
	// left gives the place of each of the summary's Calls, by its key.
	left map[string]int
}

// constantOf returns what is kept of an argument that cannot trouble an encoder: a constant, which may be a key or steer a guard.
// Each call of a logger has another text, so there it is only kept whether that is empty.
func constantOf(arg *value.Value, logs bool) *value.Value {
	text, isConstant := arg.Constant()
	switch s := arg.Sym(); {
	case s.IsParam() && shape.Is[*types.Basic](s.Type):
		return arg // a caller may give a constant
	case !isConstant:
		return value.Any
	case logs && text != "":
		return &value.Value{Set: true}
	}
	return value.Constant(text)
}

package interp

import (
	"cmp"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// deferCall handles a call of a func or method that is not known here. It goes into the summary
// if the callers know the callee or the arguments, and otherwise becomes a record of the callee's slot.
func (f *frame) deferCall(c *call, callee *value.Value, m summary.Method) {
	when, possible := f.when.And(c.when)
	if !f.final || !possible || c.hops >= bound.Hops {
		return
	}
	args, supplied, given := f.deferredArgs(c, when)
	for _, in := range callee.From {
		f.wantSym(in.Sym)
		s := f.original(in.Sym)
		if s == nil {
			continue
		}
		if supplied || given {
			f.needSlots(s)
		}
		loc := f.locate(s)
		if loc.at == nil && m.Interface != "" && (!s.FromCaller() || f.isHandlersParameter(s)) {
			s = f.slot(slotpath.New(slotpath.Step{Kind: slotpath.Interface, Type: m.Interface}), shape.Any)
			loc = f.locate(s)
		}
		deferred := summary.Call{Callee: s, Method: m, When: when, Route: c.route, Hops: c.hops + 1}
		switch {
		case supplied && loc.at != nil:
			f.callForBoth(deferred, c, args, loc)
		case supplied || given && loc.at == nil:
			f.callForCallers(deferred, args, loc)
		case loc.at != nil && (given || f.pkg.Own && m.Name != ""):
			f.callInSlot(deferred, c, args, loc, given)
		}
	}
}

// isHandlersParameter reports whether s is a dependency's interface, given to a function that is only ever passed as a value:
//
//	service.Handle("status", func(r micro.Request) { r.RespondJSON(status) })
func (f *frame) isHandlersParameter(s *value.Sym) bool {
	if f.meeting || !f.pkg.Own || f.parameter(s) == nil || shape.Named(s.Type) == nil || !f.pkg.Env.EncodesInMethods(shape.Named(s.Type).Obj().Pkg()) {
		return false
	}
	return f.fn.Parent() != nil || len(f.pkg.Index.Callers(f.run.job.Decl.Object).Calls) == 0
}

// deferredArgs freezes the arguments that could trouble an encoder. supplied says that one
// of them comes from the callers, and given that one has a content of its own.
func (f *frame) deferredArgs(c *call, when value.When) (args []value.Held, supplied, given bool) {
	for _, arg := range c.args {
		kept := value.Held{Value: value.Any}
		if arg.Type != nil && (f.pkg.Shapes.Conveys(arg.Type) || f.pkg.Shapes.IsCallback(arg.Type) || c.generic && !value.Simple(arg.Type) && !shape.IsStandard(arg.Type)) {
			v := f.freezeForSlot(arg.Value).Under(when)
			fromCallers, own := f.dependsOnCallers(v), matters(v) || !f.pkg.Shapes.Carries(arg.Type) || f.mentionsSlot(v)
			if f.pkg.Own || shape.IsAny(arg.Type) {
				f.wantStored(v)
			}
			if fromCallers || own {
				kept = value.Held{Type: arg.Type, Value: v}
			}
			supplied, given = supplied || fromCallers, given || own && f.pkg.Own
		}
		args = append(args, kept)
	}
	return args, supplied, given
}

func (f *frame) mentionsSlot(v *value.Value) bool {
	return v.Mentions(func(s *value.Sym) bool { return f.pkg.Shapes.Carries(s.Type) && f.locate(f.original(s)).at != nil })
}

// callForBoth leaves a call to the callers, who supply a part of its arguments. The types that it passes itself are checked through the slot.
func (f *frame) callForBoth(deferred summary.Call, c *call, args []value.Held, loc location) {
	left, hasOwnTypes := slices.Clone(args), false
	for i, arg := range args {
		if marked := f.checkedHere(arg.Value); marked != nil {
			left[i].Value, hasOwnTypes = marked, true
		}
	}
	if hasOwnTypes {
		f.callInSlot(deferred, c, args, loc, true)
		args = left
	}
	f.callForCallers(deferred, args, loc)
}

func (f *frame) callForCallers(deferred summary.Call, args []value.Held, loc location) {
	if !deferred.Callee.FromCaller() || deferred.Callee.Fields() > bound.CalleeFields && loc.at != nil {
		deferred.Callee = f.inSlot(deferred.Callee)
	}
	if deferred.Callee == nil || len(f.sum.Calls) >= bound.Calls {
		return
	}
	deferred.When, deferred.Route = forCallers(deferred.When), summary.Shortened(deferred.Route)
	for _, arg := range args {
		deferred.Args = append(deferred.Args, value.Held{Type: arg.Type, Value: f.exported(arg.Value)})
	}
	if key := deferred.Key(); !slices.Contains(f.callKeys, key) {
		f.callKeys = append(f.callKeys, key)
		f.sum.Calls = append(f.sum.Calls, deferred)
	}
}

// callInSlot records a call of what a slot holds. Even without an argument that matters, a method may encode what its receiver keeps.
func (f *frame) callInSlot(deferred summary.Call, c *call, args []value.Held, loc location, given bool) {
	if !given && (loc.at.Type == nil || loc.at.Parent == nil) {
		return
	}
	stores := len(f.sum.Stores)
	r, terms := f.recordOf(summary.Calls, deferred.Callee, loc)
	if !given && r.Slot.Root().Is(slotpath.Parameter) {
		r.Slot, f.sum.Stores = r.Slot.WithRoot(slotpath.Path{}), f.sum.Stores[:stores] // such calls are too many to ask the callers about
	}
	deferred.Callee, deferred.When = terms(deferred.Callee), conditionsIn(deferred.When, terms)
	if deferred.Callee == nil {
		return
	}
	site := c.site
	for i, arg := range args {
		deferred.Args = append(deferred.Args, value.Held{Type: arg.Type, Value: f.closed(arg.Value, arg.Type)})
		deferred.Sites = append(deferred.Sites, c.args[i].site)
		if arg.Type != nil {
			site.Pos, site.Arg = c.args[i].site.Pos, c.args[i].site.Arg
		}
	}
	r.Use.Calls = append(r.Use.Calls, deferred)
	f.record(r, site)
}

// resume makes a call that a callee left to its callers.
func (b *binding) resume(deferred summary.Call) {
	f := b.f
	when, possible := b.when(deferred.When)
	if !possible || f.depth > bound.NestedSummaries {
		return
	}
	c := &call{instr: b.call.instr, site: b.call.site, when: when, route: b.route(deferred.Route), hops: deferred.Hops, holesOnly: true, generic: true}
	for i, arg := range deferred.Args {
		// A fault is reported on the argument that it came in, or else on the one that chose the encoder.
		site := b.siteOf(cmp.Or(firstParam(arg.Value), deferred.Callee))
		if i < len(deferred.Sites) {
			site = deferred.Sites[i]
		}
		t := b.typeOf(arg.Type)
		c.args = append(c.args, argument{Held: value.Held{Type: t, Value: typed(b.value(arg.Value), t)}, site: site})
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

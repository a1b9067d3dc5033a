package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/value"
)

// methodOf names a method of an interface. Only one that could be a sink gets its signature.
func methodOf(method *types.Func, receiver types.Type) summary.Method {
	m := summary.Method{Name: method.Name()}
	if iface, ok := receiver.Underlying().(*types.Interface); ok && !inStandard(method) && sinkLike(method.Type()) {
		m.Signature, m.Siblings = typename.Key(method.Type()), typename.Methods(iface)
	}
	return m
}

// invoke calls a method on each type that an interface value may hold.
func (f *frame) invoke(c *call, receiver value.Held, m summary.Method) outcome {
	v := receiver.Value
	if receiver.Type != nil && !types.IsInterface(receiver.Type) {
		v = value.Box(receiver.Type, v)
	}
	if m.Signature != "" && v.Open() {
		v = f.withStored(v)
	}
	var alternatives []func() outcome
	for _, h := range v.Holds {
		if known, ok := c.with(nil, h.When); ok {
			alternatives = append(alternatives, func() outcome { return f.callMethod(known, h, m) })
		}
	}
	if v.Open() || len(alternatives) == 0 {
		alternatives = append(alternatives, func() outcome {
			if m.Signature != "" && !f.callInjected(c, v, m) {
				f.deferCall(c, v, m)
			}
			if c.instr != nil && !c.holesOnly && actsOnly(c.instr.Common().Signature()) {
				f.escape(nil, &value.Value{From: v.From})
			}
			return f.callUnknown(c, nil, nil)
		})
	}
	return f.either(alternatives)
}

// actsOnly reports whether a method is called for its effect, and so may change its receiver.
func actsOnly(sig *types.Signature) bool {
	return sig.Results().Len() == 0 || sig.Results().Len() == 1 && isError(sig.Results().At(0).Type())
}

func (f *frame) callMethod(c *call, receiver value.Held, m summary.Method) outcome {
	const maxEmbedded = 8
	if f.depth++; f.depth > maxEmbedded {
		f.depth--
		return f.callUnknown(c, nil, nil)
	}
	defer func() { f.depth-- }()
	if types.IsInterface(receiver.Type) {
		return f.invoke(c, receiver, m)
	}
	method, embedded := value.Method(receiver.Type, m.Name)
	if method == nil {
		return f.callUnknown(c, nil, nil)
	}
	for _, i := range embedded {
		if is[*types.Pointer](receiver.Type) {
			receiver = f.part(receiver, value.Pointee)
		}
		receiver = f.part(receiver, value.Step{Kind: value.Field, N: i})
	}
	if types.IsInterface(receiver.Type) && f.stated(method.Origin()) == nil {
		return f.invoke(c, receiver, m)
	}
	return f.callOn(c, receiver, method)
}

// callOn calls a method on a value of its own type or a pointer to one.
func (f *frame) callOn(c *call, receiver value.Held, method *types.Func) outcome {
	wanted := method.Signature().Recv()
	switch has := is[*types.Pointer](receiver.Type); {
	case wanted == nil:
	case has && !is[*types.Pointer](wanted.Type()):
		receiver = f.part(receiver, value.Pointee)
	case !has && is[*types.Pointer](wanted.Type()):
		receiver = value.Held{Type: types.NewPointer(receiver.Type), Value: f.allocate(receiver.Type, receiver.Value)}
	}
	var typeArgs []types.Type
	if named, ok := types.Unalias(pointee(receiver.Type)).(*types.Named); ok {
		typeArgs = typeArgsOf(named)
	}
	receiver.When = nil
	c, _ = c.with([]value.Held{receiver}, nil)
	return f.callCode(c, f.function(method.Origin(), typeArgs))
}

func (f *frame) part(of value.Held, step value.Step) value.Held {
	switch step.Kind {
	case value.Deref:
		return value.Held{Type: step.Type(of.Type), Value: f.load(of.Value)}
	case value.Viewed:
		return of
	case value.Returned:
		return f.returnedBy(of, step)
	case value.Assert:
		if of.Type != nil && !types.IsInterface(of.Type) { // a type parameter was given this type
			of.Value = value.Box(of.Type, of.Value)
		}
		return asserted(of.Value, step, nil)
	}
	return value.Held{Type: step.Type(of.Type), Value: of.Value.Part(step)}
}

const (
	maxDeferred = 8 // calls in one summary
	maxHops     = 4
)

// deferCall leaves the call of a func or method that came from a parameter to the callers, who may know it.
func (f *frame) deferCall(c *call, callee *value.Value, m summary.Method) {
	if !f.final {
		return
	}
	for _, in := range callee.From {
		if f.wantSym(in.Sym); in.Sym.Root.Kind != value.Param || len(f.sum.Calls) == maxDeferred || c.hops == maxHops {
			continue
		}
		when, ok := f.when.And(c.when)
		if !ok || !slices.ContainsFunc(c.args, f.mayBeBad) || !f.own && (!f.onlyPassesOn(c) || c.hops > 0 && in.Sym.Parent != nil) {
			continue
		}
		deferred := summary.Call{Callee: in.Sym, Method: m, When: forCallers(when), Hops: c.hops + 1}
		for _, arg := range c.args {
			passed := value.Held{Value: value.Any}
			if f.mayBeBad(arg) {
				passed = value.Held{Type: arg.Type, Value: f.exported(f.freeze(arg.Value.Under(when), true))}
			}
			deferred.Args = append(deferred.Args, passed)
		}
		f.sum.Calls = append(f.sum.Calls, deferred)
	}
}

// mayBeBad reports whether an argument could trouble one of the common encoders.
func (f *frame) mayBeBad(arg argument) bool {
	if arg.Type == nil || !holdsAny(arg.Type) {
		return false
	}
	v := arg.Value
	if !isAny(arg.Type) {
		v = f.element(v)
	}
	return passesOn(v) || slices.ContainsFunc(v.Holds, func(h value.Held) bool {
		return slices.ContainsFunc([]codec.ID{codec.JSON, codec.Gob, codec.XML}, func(id codec.ID) bool {
			return !f.walker.Clean(h.Type, codec.Lookup(id), codec.Root)
		})
	})
}

// passesOn reports whether v may be a parameter, or a part of one.
func passesOn(v *value.Value) bool {
	return slices.ContainsFunc(v.From, func(in value.Input) bool { return isParam(in.Sym) })
}

func isParam(s *value.Sym) bool { return s.Root.Kind == value.Param }

// resume makes a call that a callee left to its callers.
func (b *binding) resume(deferred summary.Call) {
	when, ok := b.when(deferred.When)
	if !ok || b.depth > maxHops {
		return
	}
	c := &call{instr: b.call.instr, site: b.call.site, when: when, route: b.route(nil), hops: deferred.Hops, holesOnly: true}
	for _, arg := range deferred.Args {
		// A fault is reported on the argument that it came in, or else on the one that chose the encoder.
		from := deferred.Callee
		arg.Value.Mentions(func(s *value.Sym) bool { from = s; return true })
		c.args = append(c.args, argument{Held: value.Held{Type: b.typeOf(arg.Type), Value: b.value(arg.Value)}, site: b.siteOf(from)})
	}
	b.depth++
	if callee := b.sym(deferred.Callee); deferred.Method.Name == "" {
		b.callValue(c, callee.Value, true)
	} else {
		b.invoke(c, callee, deferred.Method)
	}
	b.depth--
}

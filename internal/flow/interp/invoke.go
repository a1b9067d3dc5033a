package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// methodOf names a method of an interface.
func (f *frame) methodOf(method *types.Func, receiver types.Type) summary.Method {
	m := summary.Method{Name: method.Name()}
	if shape.InStandard(method) {
		return m
	}
	if shapes := f.pkg.Shapes; shapes.MayEncode(method.Origin().Type()) || f.pkg.Budget.Wiring && shapes.Dispatches(receiver) {
		m.Interface = typename.Key(receiver)
	}
	return m
}

// invoke calls a method on each type that an interface value may hold.
func (f *frame) invoke(c *call, receiver value.Held, m summary.Method) outcome {
	v := receiver.Value
	if receiver.Type != nil && !types.IsInterface(receiver.Type) {
		v = value.Box(receiver.Type, v)
	}
	if f.updateByCallers(c, v, m) {
		return outcome{unknown: true}
	}
	var alternatives []func() outcome
	for _, h := range v.Holds {
		if known, ok := c.with(nil, h.When); ok {
			alternatives = append(alternatives, func() outcome { return f.callMethod(known, h, m) })
		}
	}
	if v.Open() || len(alternatives) == 0 {
		alternatives = append(alternatives, func() outcome {
			f.stores.flushStores()
			if m.Interface != "" {
				f.cutIfBounded(v)
				f.indirect.deferCall(c, v, m)
			}
			if c.instr != nil && !c.holesOnly && shape.ActsOnly(c.instr.Common().Signature()) {
				f.mem.Escape(nil, &value.Value{From: v.From})
			}
			return f.callUnknown(c, nil, nil)
		})
	}
	return f.either(alternatives)
}

func (f *frame) callMethod(c *call, receiver value.Held, m summary.Method) outcome {
	if f.past(bound.NestedSummaries, f.depth) {
		return f.callUnknown(c, nil, nil)
	}
	f.depth++
	defer func() { f.depth-- }()
	if types.IsInterface(receiver.Type) {
		return f.invoke(c, receiver, m)
	}
	method, embedded := value.Method(receiver.Type, m.Name)
	if method == nil {
		return f.callUnknown(c, nil, nil)
	}
	receiver = f.promotedFrom(receiver, embedded)
	if types.IsInterface(receiver.Type) && f.pkg.Env.Stated(method.Origin()) == nil {
		return f.invoke(c, receiver, m)
	}
	return f.callOn(c, receiver, method)
}

// promotedFrom returns the embedded field, given by its indexes, that declares a method of the receiver.
func (f *frame) promotedFrom(receiver value.Held, embedded []int) value.Held {
	for _, i := range embedded {
		if shape.Is[*types.Pointer](receiver.Type) {
			receiver = f.part(receiver, value.Pointee)
		}
		receiver = f.part(receiver, value.Step{Kind: value.Field, N: i})
	}
	return receiver
}

// receiverFor returns a value of a method's own type, or a pointer to one, in the form that the method takes.
func (f *frame) receiverFor(method *types.Func, receiver value.Held) value.Held {
	wanted := method.Signature().Recv()
	switch has := shape.Is[*types.Pointer](receiver.Type); {
	case wanted == nil || has == shape.Is[*types.Pointer](wanted.Type()):
		return receiver
	case has:
		return f.part(receiver, value.Pointee)
	}
	return value.Held{Type: types.NewPointer(receiver.Type), Value: f.mem.Allocate(receiver.Type, receiver.Value)}
}

// callOn calls a method on a value of its own type or a pointer to one.
func (f *frame) callOn(c *call, receiver value.Held, method *types.Func) outcome {
	receiver = f.receiverFor(method, receiver)
	typeArgs := shape.TypeArgs(shape.Named(receiver.Type))
	receiver.When = nil
	c, _ = c.with([]value.Held{receiver}, nil)
	return f.callCode(c, f.pkg.function(method.Origin(), typeArgs))
}

func (f *frame) part(of value.Held, step value.Step) value.Held {
	memory.Typed(of.Value, of.Type)
	t := partType(of.Type, step)
	switch step.Kind {
	case value.Deref:
		return value.Held{Type: t, Value: memory.Typed(f.mem.Load(of.Value), t)}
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
	return value.Held{Type: t, Value: memory.Typed(f.mem.PartOf(of.Value, step), t)}
}

// partType is like Step.Type, and also knows what a reflect.Value or a sync.Map has in it.
func partType(t types.Type, step value.Step) types.Type {
	isKeeper := t != nil && shape.Is[*types.Struct](t)
	if step.Kind == value.Mirrored || step.IsElement() && isKeeper {
		return shape.Any
	}
	return step.Type(t)
}

package interp

import (
	"cmp"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// keys finds the entry of a map that a key selects.
type keys struct{ f *frame }

// The Text of an EntryAt step says how the key is made from the parameter. It is empty for the parameter itself,
// a method's name for what that returns, or one of these.
const (
	ofType    = "(type)"
	ofTypeArg = "(type argument)" // N then numbers a type parameter
)

// entryStep is like keyStep for a store into a map, where a key that is a parameter is left to the callers.
func (k *keys) entryStep(key *value.Value) value.Step {
	if s := key.Sym(); s.IsParam() {
		return value.Step{Kind: value.EntryAt, N: s.Root.N}
	}
	return k.f.keyStep(key)
}

// entryStepOf is like entryStep, and also knows the keys by which a bus routes a value:
//
//	b.subscribers[event.Topic()]
//	b.subscribers[reflect.TypeOf(event)]
func (k *keys) entryStepOf(key ssa.Value) value.Step {
	f := k.f
	step := value.AnyElem
	if made, ok := key.(*ssa.Call); ok {
		switch common := &made.Call; {
		case common.IsInvoke() && len(common.Args) == 0:
			step = k.keyFrom(value.Held{Type: common.Value.Type(), Value: f.get(common.Value)}, common.Method.Name())
		case f.pkg.Library.Intrinsic(ssafn.Callee(common)) == intrinsic.MirrorType:
			step = k.keyFrom(value.Held{Type: shape.Any, Value: f.get(common.Args[0])}, ofType)
		case f.pkg.Library.Intrinsic(ssafn.Callee(common)) == intrinsic.MirrorTypeArg:
			step = k.typeKey(common.StaticCallee().TypeArgs()[0])
		}
	}
	if step.Kind != value.Elem {
		return step
	}
	return k.entryStep(f.get(key))
}

// keyFrom returns the step to the entry whose key is an interface value's type, or what a method of it returns. It is AnyElem if that is not known.
func (k *keys) keyFrom(of value.Held, what string) value.Step {
	if s := of.Value.Sym(); s.IsParam() && types.IsInterface(of.Type) {
		return value.Step{Kind: value.EntryAt, N: s.Root.N, Text: what}
	}
	if !types.IsInterface(of.Type) {
		of.Value = value.Box(of.Type, of.Value)
	}
	if len(of.Value.Holds) != 1 || of.Value.Open() {
		return value.AnyElem
	}
	if what == ofType {
		return k.typeKey(of.Value.Holds[0].Type)
	}
	if text, _ := k.f.returnedBy(of, value.Step{Kind: value.Returned, Text: what}).Value.Constant(); text != "" {
		return value.Step{Kind: value.Entry, Text: text}
	}
	return value.AnyElem
}

func (k *keys) typeKey(t types.Type) value.Step {
	if arg := k.f.guards.typeArg(t); arg != nil {
		return value.Step{Kind: value.EntryAt, N: arg.Root.N, Text: ofTypeArg}
	}
	if types.IsInterface(t) || shape.IsGeneric(t) {
		return value.AnyElem
	}
	return value.Step{Kind: value.Entry, Text: typename.Key(t)}
}

// entryStep returns the caller's step for one of the callee's of kind EntryAt. It is of kind Elem if the key is not known.
func (b *binding) entryStep(step value.Step) value.Step {
	switch {
	case step.Text == ofTypeArg && step.N < len(b.typeArgs):
		return b.f.keys.typeKey(b.typeArgs[step.N])
	case step.Text == ofTypeArg || step.N >= len(b.call.args):
		return value.AnyElem
	case step.Text == "":
		return b.f.keys.entryStep(b.call.args[step.N].Value)
	case b.call.args[step.N].Type == nil:
		return value.AnyElem
	}
	return b.f.keys.keyFrom(b.call.args[step.N].Held, step.Text)
}

// A namedEntry describes a get-or-create function, which keeps one holder for each key:
//
//	if m.queues[name] == nil { m.queues[name] = new(Queue) }
//	return m.queues[name]
type namedEntry struct {
	instance slotpath.Path // the holder that it makes
	entry    *value.Sym    // the entry that it returns, whose key is a parameter
}

func (x *exits) noteNamedEntry(result *value.Value) {
	for _, in := range result.From {
		if in.Sym.Step.Kind == value.EntryAt && in.Sym.Step.Text == "" {
			x.keyedResult.entry = in.Sym
		}
	}
	x.noteMade(result)
}

// noteMade remembers the new holder that a function returns, or keeps under a key that it is given.
func (x *exits) noteMade(holder *value.Value) {
	for _, place := range holder.Refs {
		content := x.f.mem.Read(place)
		x.keyedResult.instance = cmp.Or(x.keyedResult.instance, content.Instance)
		if escaped := content.Sym(); escaped != nil { // as it does to a goroutine of its own
			x.keyedResult.instance = cmp.Or(x.keyedResult.instance, x.f.mem.InstanceOf(escaped))
		}
	}
}

// result returns a pointer to the holder under a name that has its key, or nil if the function is not of that kind.
func (n namedEntry) result() *value.Value {
	if n.instance.IsZero() || n.entry == nil {
		return nil
	}
	return value.Empty.With(value.Pointee, &value.Value{Unknown: value.Escaped, Instance: n.instance.Then(slotpath.Step{Kind: slotpath.KeyedBy, N: n.entry.Step.N})})
}

// withKey returns the caller's name for the result of a get-or-create function. If the key is not known, the name stands for all its results.
func (b *binding) withKey(keyed slotpath.Path) slotpath.Path {
	general := keyed.General()
	switch step := b.entryStep(value.Step{Kind: value.EntryAt, N: keyed.Last().N}); {
	case step.Kind == value.Entry:
		return general.Then(slotpath.Step{Kind: slotpath.Keyed, Name: step.Text})
	case step.Kind == value.EntryAt && step.Text == "":
		return general.Then(slotpath.Step{Kind: slotpath.KeyedBy, N: step.N})
	}
	return general
}

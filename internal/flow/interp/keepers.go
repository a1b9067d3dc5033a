package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/typename"
)

// useKeeper treats a sync.Map, or its like, as a map that lies where the receiver points.
func (f *frame) useKeeper(behavior model.Behavior, c *call) *value.Value {
	keeper, rest := c.args[0].Value, c.args[1:]
	step := value.Step{Kind: value.Entry} // of one that has no keys
	if keyed := len(rest) == 2 || len(rest) == 1 && behavior != model.PutsEntry; keyed {
		step = f.entryStep(unboxedKey(rest[0].Value))
	}
	at := entryOf(keeper, step)
	switch {
	case behavior == model.PutsEntry && len(rest) > 0:
		f.keep(c, at, rest[len(rest)-1])
	case behavior == model.DropsEntry && step.Kind != value.Elem:
		f.store(at, value.None)
		f.noteStore(at.Refs, value.None, false, c.site.Pos)
	case behavior == model.GetsEntry && step.Kind != value.Elem:
		return f.load(at)
	case behavior == model.VisitsEach && len(rest) == 1:
		each := f.element(keeper)
		visit, _ := call{site: c.site, when: c.when}.with([]value.Held{{Type: shape.Any, Value: value.Any}, {Type: shape.Any, Value: typed(each, shape.Any)}}, nil)
		f.callValue(visit, rest[0].Value, true)
	}
	return value.Any
}

// useList treats a linked list as a slice that lies where the receiver points.
func (f *frame) useList(behavior model.Behavior, sig *types.Signature, c *call) *value.Value {
	keeper, last := c.args[0].Value, c.args[len(c.args)-1]
	switch behavior {
	case model.AddsLink:
		f.keep(c, entryOf(keeper, value.AnyElem), last)
		return value.Any
	case model.GetsLink:
		link := shape.Pointee(sig.Results().At(0).Type())
		return value.Join(value.Zero, f.allocate(link, value.Any.With(anyIn(link), typed(f.element(keeper), shape.Any))))
	}
	return f.load(last.Value).Part(anyIn(shape.Pointee(sig.Params().At(0).Type())))
}

// anyIn returns the step to a struct's first field of type any.
func anyIn(t types.Type) value.Step {
	fields := slices.Collect(t.Underlying().(*types.Struct).Fields())
	return value.Step{Kind: value.Field, N: slices.IndexFunc(fields, func(field *types.Var) bool { return shape.IsAny(field.Type()) })}
}

func entryOf(keeper *value.Value, step value.Step) *value.Value {
	at := address(keeper, step)
	for _, place := range at.Refs {
		place.Type = shape.Any
	}
	return at
}

// keep stores a call's argument, and makes that the place where a fault in it is reported.
func (f *frame) keep(c *call, at *value.Value, stored argument) {
	f.store(at, stored.Value)
	f.noteStore(at.Refs, stored.Value, false, c.site.Pos)
	if n := len(f.pending); n > 0 && f.pending[n-1].site.Pos == c.site.Pos {
		f.pending[n-1].site = summary.Site{Pos: c.site.Pos, Arg: stored.site.Arg, Callee: c.site.Callee}
	}
}

func unboxedKey(key *value.Value) *value.Value {
	if len(key.Holds) == 1 && !key.Open() {
		return key.Holds[0].Value
	}
	return key
}

// useContext treats each key of a context as a slot of its own.
func (f *frame) useContext(behavior model.Behavior, c *call) *value.Value {
	if len(c.args) < 2 || c.args[1].reg == nil {
		return nil
	}
	key := contextKey(ssafn.Unboxed(c.args[1].reg))
	if key == "" {
		return nil
	}
	slot := slotpath.New(slotpath.Step{Kind: slotpath.ContextKey, Name: key})
	if behavior == model.GetsContext {
		return value.Of(f.slot(slot, shape.Any))
	}
	if stored := c.args[len(c.args)-1]; f.final {
		site := summary.Site{Pos: c.site.Pos, Arg: stored.site.Arg, Callee: c.site.Callee}
		f.addPending(pendingStore{Store: summary.Store{Slot: slot, Value: stored.Value, Adds: true}, site: site, when: f.when})
	}
	return nil
}

// contextKey names a key that is a constant, an empty struct or a package's variable, or returns "".
func contextKey(key ssa.Value) string {
	switch key := key.(type) {
	case *ssa.Const:
		if key.Value == nil {
			return typename.Key(key.Type())
		}
		return typename.Key(key.Type()) + "(" + key.Value.ExactString() + ")"
	case *ssa.UnOp:
		return contextKey(key.X)
	case *ssa.Global:
		if key.Object() != nil {
			return shape.Key(key.Object())
		}
	}
	return ""
}

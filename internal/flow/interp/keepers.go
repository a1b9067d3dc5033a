package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// useKeeper treats a sync.Map, or its like, as a map that lies where the receiver points.
func (lib *intrinsics) useKeeper(kind intrinsic.Kind, c *call) *value.Value {
	f := lib.f
	keeper, rest := c.args[0].Value, c.args[1:]
	step := value.Step{Kind: value.Entry} // of one that has no keys
	if keyed := len(rest) == 2 || len(rest) == 1 && kind != intrinsic.PutsEntry; keyed {
		step = f.keys.entryStep(unboxedKey(rest[0].Value))
	}
	at := entryOf(keeper, step)
	switch {
	case kind == intrinsic.PutsEntry:
		lib.keep(c, at, rest[len(rest)-1])
	case kind == intrinsic.DropsEntry && step.Kind != value.Elem:
		f.mem.Store(at, value.None)
		f.stores.noteStore(at.Refs, value.None, false, c.site.Pos)
	case kind == intrinsic.GetsEntry && step.Kind != value.Elem:
		return f.mem.Load(at)
	case kind == intrinsic.VisitsEach:
		each := f.mem.Element(keeper)
		visit, _ := call{site: c.site, when: c.when}.with([]value.Held{{Type: shape.Any, Value: value.Any}, {Type: shape.Any, Value: memory.Typed(each, shape.Any)}}, nil)
		f.callValue(visit, rest[0].Value, true)
	}
	return value.Any
}

// useList treats a linked list as a slice that lies where the receiver points.
func (lib *intrinsics) useList(kind intrinsic.Kind, sig *types.Signature, c *call) *value.Value {
	f := lib.f
	keeper, last := c.args[0].Value, c.args[len(c.args)-1]
	switch kind {
	case intrinsic.AddsLink:
		lib.keep(c, entryOf(keeper, value.AnyElem), last)
		return value.Any
	case intrinsic.GetsLink:
		link := shape.Pointee(sig.Results().At(0).Type())
		return value.Join(value.Zero, f.mem.Allocate(link, value.Any.With(anyIn(link), memory.Typed(f.mem.Element(keeper), shape.Any))))
	}
	return f.mem.Load(last.Value).Part(anyIn(shape.Pointee(sig.Params().At(0).Type())))
}

// anyIn returns the step to a struct's first field of type any.
func anyIn(t types.Type) value.Step {
	fields := slices.Collect(t.Underlying().(*types.Struct).Fields())
	return value.Step{Kind: value.Field, N: slices.IndexFunc(fields, func(field *types.Var) bool { return shape.IsAny(field.Type()) })}
}

func entryOf(keeper *value.Value, step value.Step) *value.Value {
	at := memory.Address(keeper, step)
	for _, place := range at.Refs {
		place.Type = shape.Any
	}
	return at
}

// keep stores a call's argument, and makes that the place where a fault in it is reported.
func (lib *intrinsics) keep(c *call, at *value.Value, stored argument) {
	f := lib.f
	f.mem.Store(at, stored.Value)
	f.stores.noteStore(at.Refs, stored.Value, false, c.site.Pos)
	if n := len(f.stores.pending); n > 0 && f.stores.pending[n-1].site.Pos == c.site.Pos {
		f.stores.pending[n-1].site = summary.Site{Pos: c.site.Pos, Arg: stored.site.Arg, Callee: c.site.Callee}
	}
}

func unboxedKey(key *value.Value) *value.Value {
	if len(key.Holds) == 1 && !key.Open() {
		return key.Holds[0].Value
	}
	return key
}

// useContext treats each key of a context as a slot of its own.
func (lib *intrinsics) useContext(kind intrinsic.Kind, c *call) *value.Value {
	f := lib.f
	if c.args[1].reg == nil {
		return nil
	}
	key := idiom.ContextKey(ssafn.Unboxed(c.args[1].reg))
	if key == "" {
		return nil
	}
	slot := slotpath.New(slotpath.Step{Kind: slotpath.ContextKey, Name: key})
	if kind == intrinsic.GetsContext {
		return value.Of(f.mem.Slot(slot, shape.Any))
	}
	if stored := c.args[len(c.args)-1]; f.final {
		site := summary.Site{Pos: c.site.Pos, Arg: stored.site.Arg, Callee: c.site.Callee}
		f.stores.addPending(pendingStore{Store: summary.Store{Slot: slot, Value: stored.Value, Adds: true}, site: site, when: f.mem.When})
	}
	return nil
}

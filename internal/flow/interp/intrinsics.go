package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// intrinsics stands in for the functions of libraries whose code is not followed.
type intrinsics struct{ f *frame }

// call stands in for a function that is an intrinsic, and reports whether it did. A method's receiver is the first argument.
func (lib *intrinsics) call(fn types.Object, c *call) (results []*value.Value, done bool) {
	f := lib.f
	kind := f.pkg.Library.Intrinsic(fn)
	if len(c.args) == 0 {
		return nil, false
	}
	first := c.args[0]
	var result *value.Value
	switch kind {
	case intrinsic.MakesError:
		result = f.newError(fn.Type().(*types.Signature).Results().At(0).Type())
	case intrinsic.PicksOne:
		result = f.mem.Element(first.Value)
	case intrinsic.Clones:
		result = first.Value
		if content := f.mem.Load(first.Value); !content.IsNone() {
			result = f.mem.Allocate(first.Type, content)
		}
	case intrinsic.PassesOn:
		result = first.Value
	case intrinsic.Joins:
		result = lib.join(c)
	case intrinsic.AsksLength:
		result = &value.Value{Set: true, Consts: value.Zero.Consts} // it tells nothing of the type, so it is no guard on that
	case intrinsic.Filters:
		result = lib.filter(c)
	case intrinsic.CopiesInto:
		result = lib.copyEntries(c)
	case intrinsic.PutsEntry, intrinsic.GetsEntry, intrinsic.DropsEntry, intrinsic.VisitsEach:
		result = lib.useKeeper(kind, c)
	case intrinsic.AddsLink, intrinsic.GetsLink, intrinsic.OpensLink:
		result = lib.useList(kind, fn.Type().(*types.Signature), c)
	case intrinsic.PutsContext, intrinsic.GetsContext:
		result = lib.useContext(kind, c)
	case intrinsic.Mirrors, intrinsic.Unmirrors, intrinsic.MirrorType, intrinsic.MirrorsElem, intrinsic.MirrorsPointee, intrinsic.AsksKind, intrinsic.AsksValid, intrinsic.AsksNil:
		result = f.guards.reflect(kind, first.Value)
	}
	return []*value.Value{result}, result != nil
}

// filter returns a list of those elements of a call's first argument that its second may leave in.
func (lib *intrinsics) filter(c *call) *value.Value {
	f := lib.f
	list := c.args[0]
	if value.AnyElem.Type(list.Type) == nil {
		return nil
	}
	t, kept := value.AnyElem.Type(list.Type), value.None
	for _, p := range f.mem.Load(list.Value).Elements(value.Step{Kind: value.Elem, N: -f.mem.NewID()}) {
		ask, _ := call{site: c.site, when: c.when}.with([]value.Held{{Type: t, Value: memory.Typed(p.Value, t)}}, nil)
		answer := f.callValue(ask, c.args[1].Value, false)
		if answer.from != nil {
			f.wants.results(answer.from.Callee)
		}
		if answer.unknown {
			return nil
		}
		if types.IsInterface(t) && answer.results[0].Open() {
			return nil // it may sort by type, in a way that is not followed
		}
		if stays, possible := f.mem.Table.Assume(answer.results[0], nil, value.Cond{In: []value.Test{value.IsZero}}); possible {
			f.guards.note(stays)
			kept = f.mem.Join(kept, f.mem.Freeze(p.Value, false).Under(stays))
		}
	}
	return f.mem.ListOf(list.Type, kept)
}

func (lib *intrinsics) copyEntries(c *call) *value.Value {
	f := lib.f
	if len(c.args) < 2 {
		return nil
	}
	for _, p := range f.mem.Load(c.args[1].Value).Elements(value.AnyElem) {
		to := memory.Address(c.args[0].Value, p.Step)
		f.mem.Store(to, p.Value)
		f.stores.noteStore(to.Refs, p.Value, false, c.site.Pos)
	}
	return value.None
}

// join returns a list of all the elements in a call's arguments, which may be lists, lists of those, or sequences that are made in place.
func (lib *intrinsics) join(c *call) *value.Value {
	f := lib.f
	if c.instr == nil || c.hops > 0 {
		return nil
	}
	t, all := c.instr.Common().Signature().Results().At(0).Type(), value.None
	if slice, ok := t.Underlying().(*types.Slice); !ok || value.Simple(slice.Elem()) {
		return nil
	}
	for _, arg := range c.instr.Common().Args {
		switch made, _ := arg.(*ssa.Call); {
		case shape.Is[*types.Basic](arg.Type()):
		case types.Identical(value.AnyElem.Type(arg.Type()), t):
			all = value.Join(all, f.mem.Element(f.mem.Element(f.get(arg))))
		case shape.Is[*types.Slice](arg.Type()):
			all = value.Join(all, f.mem.Element(f.get(arg)))
		case made != nil && f.pkg.Library.Intrinsic(ssafn.Callee(&made.Call)) == intrinsic.Iterates:
			all = value.Join(all, f.mem.Element(f.get(made.Call.Args[0])))
		default:
			all = value.Join(all, value.Any)
		}
	}
	return f.mem.ListOf(t, all)
}

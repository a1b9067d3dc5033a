package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// library stands in for a function whose behavior is modelled, and reports whether it did. A method's receiver is the first argument.
func (f *frame) library(fn types.Object, c *call) (results []*value.Value, done bool) {
	behavior := f.pkg.Models.Behavior(fn)
	if behavior == model.Unknown || len(c.args) == 0 {
		return nil, false
	}
	first := c.args[0]
	var result *value.Value
	switch behavior {
	case model.MakesError:
		result = f.newError(fn.Type().(*types.Signature).Results().At(0).Type())
	case model.PicksOne:
		result = f.element(first.Value)
	case model.Clones:
		result = first.Value
		if content := f.load(first.Value); !content.IsNone() {
			result = f.allocate(first.Type, content)
		}
	case model.PassesOn:
		result = first.Value
	case model.Filters:
		result = f.filter(c)
	case model.CopiesInto:
		result = f.copyEntries(c)
	case model.PutsEntry, model.GetsEntry, model.DropsEntry, model.VisitsEach:
		result = f.useKeeper(behavior, c)
	case model.AddsLink, model.GetsLink, model.OpensLink:
		result = f.useList(behavior, fn.Type().(*types.Signature), c)
	case model.PutsContext, model.GetsContext:
		result = f.useContext(behavior, c)
	case model.Mirrors, model.Unmirrors, model.MirrorType, model.MirrorsElem, model.MirrorsPointee, model.AsksKind, model.AsksValid, model.AsksNil:
		result = f.reflect(behavior, first.Value)
	}
	return []*value.Value{result}, result != nil
}

// filter returns a list of those elements of a call's first argument that its second may leave in.
func (f *frame) filter(c *call) *value.Value {
	list := c.args[0]
	if len(c.args) < 2 || list.Type == nil || value.AnyElem.Type(list.Type) == nil {
		return nil
	}
	t, kept := value.AnyElem.Type(list.Type), value.None
	for _, p := range f.load(list.Value).Elements(value.Step{Kind: value.Elem, N: -f.newID()}) {
		ask, _ := call{site: c.site, when: c.when}.with([]value.Held{{Type: t, Value: typed(p.Value, t)}}, nil)
		answer := f.callValue(ask, c.args[1].Value, false)
		if answer.from != nil {
			f.wantResults(answer.from.callee)
		}
		if answer.unknown || len(answer.results) != 1 || types.IsInterface(t) && answer.results[0].Open() {
			return nil
		}
		if stays, possible := f.table.Assume(answer.results[0], nil, value.Cond{In: []value.Test{value.IsZero}}); possible {
			f.note(stays)
			kept = f.join(kept, f.freeze(p.Value, false).Under(stays))
		}
	}
	return f.listOf(list.Type, kept)
}

func (f *frame) copyEntries(c *call) *value.Value {
	if len(c.args) < 2 {
		return nil
	}
	for _, p := range f.load(c.args[1].Value).Elements(value.AnyElem) {
		to := address(c.args[0].Value, p.Step)
		f.store(to, p.Value)
		f.noteStore(to.Refs, p.Value, false, c.site.Pos)
	}
	return value.None
}

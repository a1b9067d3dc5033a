package interp

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// updateByCallers handles the call of a functional option that the callers supply, and reports whether the call is one.
// The struct's content becomes a Sym that each caller works out from the options that it passes.
func (f *frame) updateByCallers(c *call, option *value.Value, m summary.Method) bool {
	funcs := option.Sym()
	if !c.option || len(c.args) != 1 || !c.hasTypedReceiver() {
		return false
	}
	if funcs == nil || !funcs.FromCaller() || funcs.Fields() > 0 {
		return false
	}
	places, t := memory.PlacesOf(c.args[0].Value), shape.Pointee(c.args[0].Type)
	isFollowed := f.pkg.Budget.Wiring || f.pkg.Shapes.Carries(t) || f.pkg.Shapes.IsHolder(t)
	if len(places) != 1 || !isFollowed {
		return false
	}
	place := places[0]
	before := f.mem.Read(place)
	if len(before.From) == 1 && before.From[0].Sym.Root.Kind == value.Updated && sameList(f.sum.Updates[before.From[0].Sym.Root.N].Funcs, funcs) {
		return true // the loop's second round
	}
	n, ok := f.sum.AddUpdate(summary.Update{Funcs: funcs, Method: m, Before: value.Held{Type: t, Value: f.slots.exported(f.mem.Freeze(before, true))}})
	if !ok {
		return false
	}
	f.mem.Write(place, value.Of(f.mem.Table.NewRoot(value.Root{Kind: value.Updated, N: n}, t)))
	if object, _ := memory.Split(place); c.instr != nil && f.inLoop() {
		f.mem.Sweep(object, f.mem.Content(object)) // it also stands for a loop over no options
	}
	return true
}

func sameList(a, b *value.Sym) bool { return a == b || a.Parent != nil && a.Parent == b.Parent }

// applyUpdates runs the options of one call on the callee's structs.
func (b *binding) applyUpdates() {
	f := b.f
	for _, u := range b.callee.Updates {
		t := b.typeOf(u.Before.Type)
		target := f.mem.Allocate(t, b.value(u.Before.Value))
		run := func(option value.Held) {
			c := &call{site: b.siteOf(u.Funcs), option: true}
			c.args = []argument{{Held: value.Held{Type: types.NewPointer(t), Value: target}, site: c.site}}
			for _, in := range option.Value.From {
				f.wants.sym(in.Sym)
			}
			if u.Method.Name == "" {
				f.callValue(c, option.Value, false)
			} else {
				f.invoke(c, option, u.Method)
			}
		}
		f.depth++
		switch each := u.Funcs.After(value.Elem); {
		case f.past(bound.NestedSummaries, f.depth):
			f.mem.Escape(nil, target)
		case each != nil:
			b.eachElement(each, b.sym(each.Parent), func(value.Part) { run(b.sym(u.Funcs)) })
		default:
			run(b.sym(u.Funcs))
		}
		f.depth--
		b.updated = append(b.updated, value.Held{Type: t, Value: f.mem.Load(target)})
	}
}

// argumentOf returns the parameter that a part of an updated struct comes from if no option changes it, or else that of the options.
func (b *binding) argumentOf(s *value.Sym) *value.Sym {
	u := b.callee.Updates[s.Root.N]
	before := u.Before.Value
	for _, step := range s.Chain()[1:] {
		before = before.Part(step.Step)
	}
	if param := firstParam(before); param != nil && param.Root.Kind == value.Param {
		return param
	}
	return u.Funcs
}

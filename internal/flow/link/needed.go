package link

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// argumentsMayMatter reports whether a call could go wrong, whatever it turns out to call.
func (l *Links) argumentsMayMatter(call summary.Call, encoder summary.Encoder) bool {
	passed := slices.DeleteFunc(slices.Clone(call.Args), func(arg value.Held) bool { return arg.Type == nil })
	return len(passed) == 0 || slices.ContainsFunc(passed, func(arg value.Held) bool {
		held := slices.Concat(arg.Value.Holds, arg.Value.Part(value.Pointee).Part(value.AnyElem).Holds)
		failsByType := !types.IsInterface(arg.Type) && l.pkg.Walker.MayFail(arg.Type)
		return failsByType || slices.ContainsFunc(held, mayBeMeantAsTarget) || l.mayMatter(arg, encoder)
	})
}

// mayBeMeantAsTarget reports whether a value is empty and no pointer, as one is that is wrongly given to a decoder:
//
//	var user User
//	cache.Get(key, user)
func mayBeMeantAsTarget(h value.Held) bool {
	if shape.Is[*types.Pointer](h.Type) {
		return !h.Value.MaybeSet()
	}
	return !culprit.HasData(h.Type, h.Value) && (!value.Simple(h.Type) || shape.Named(h.Type) != nil)
}

// mayMatter reports whether a value has anything that a common encoder objects to, that leads to one, or that comes from a slot.
func (l *Links) mayMatter(h value.Held, encoder summary.Encoder) bool {
	return h.Value.Contains(func(v *value.Value) bool {
		return len(v.From)+len(v.Funcs) > 0 || v.Unknown == value.Bounded || slices.ContainsFunc(v.Holds, func(h value.Held) bool {
			return l.pkg.Walker.MayFail(h.Type) || actsInMethod(h.Type, encoder)
		})
	})
}

func actsInMethod(t types.Type, encoder summary.Encoder) bool {
	for method := range types.NewMethodSet(t).Methods() {
		if s := encoder.Method(method.Obj().(*types.Func).Origin()); s.Acts() || s != nil && len(s.Results) > 0 {
			return true
		}
	}
	return false
}

func isCallable(v *value.Value) (found bool) {
	if v == nil {
		return false
	}
	v.Visit(func(v *value.Value) bool {
		found = found || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return shape.Named(h.Type) != nil && types.NewMethodSet(h.Type).Len() > 0 })
		return !found && len(v.Holds) == 0
	})
	return found
}

// A use says how much of a record importers need.
type use uint8

const (
	nothing    use = iota
	headerOnly     // it can only show which holder is there, or that something harmless or unknown is
	everything
)

func (l *Links) useOf(r *record, encoder summary.Encoder) use {
	body := r.body
	switch {
	case r.Slot.Is(slotpath.Parameter):
		return headerIf(len(r.Refers) > 0)
	case r.Kind == summary.Offers:
		return headerIf(l.pkg.Budget.AllSlots || l.slots[r.Slot.Slot()].has&hasPuts != 0)
	case r.Unasked && !r.Sole:
		return nothing
	case r.Kind == summary.Puts && l.isOwnCollected(r):
		return nothing // the field's own fact tells
	case r.Kind == summary.Puts && (body.Content.Value == nil || !l.mayMatter(body.Content, encoder)):
		return headerIf(r.Open || len(r.Refers) > 0 || isCallable(body.Content.Value))
	case r.Kind == summary.Calls && !l.argumentsMayMatter(body.Use.Calls[0], encoder):
		return nothing
	}
	return everything
}

func headerIf(needed bool) use {
	if needed {
		return headerOnly
	}
	return nothing
}

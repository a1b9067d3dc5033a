package value

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/typename"
)

// Under returns v as it is where a condition holds: what cannot be is dropped, and the rest remembers the condition.
func (v *Value) Under(w When) *Value {
	if len(w) == 0 {
		return v
	}
	g := guard{all: w, kept: w.Only(func(c *Cond) bool { return c.Sym.Root.Kind != Boxes })}
	top := v.Rewrite(g.apply)
	if len(top.Consts) == 0 || len(top.Parts) > 0 {
		return top
	}
	g.kept = g.kept.Only(chooses)
	if len(g.kept) == 0 {
		return top
	}
	// Only a constant that stands alone can decide a branch, so the others need no condition.
	next := *top
	next.Consts = nil
	for _, c := range top.Consts {
		if when, ok := c.When.And(g.kept); ok {
			next.Consts = append(next.Consts, Const{c.Text, when})
		}
	}
	return &next
}

func onArgument(c *Cond) bool { return c.Sym.Root.Kind == Param && c.Sym.Parent == nil }

// A guard is a condition that is being applied to a value.
type guard struct {
	all  When
	kept When // what the value may remember: all but the conditions on Boxes
}

func (g guard) apply(v *Value) *Value {
	g.all[0].Sym.table.work++
	if len(v.Holds)+len(v.Funcs) == 0 && !slices.ContainsFunc(v.From, g.touches) {
		return v
	}
	next := &Value{Unknown: v.Unknown, Set: v.Set, Given: v.Given, Instance: v.Instance, Consts: slices.Clip(v.Consts), Refs: v.Refs, Parts: v.Parts}
	next.From, next.Holds = slices.Grow(next.From, len(v.From)), slices.Grow(next.Holds, len(v.Holds))
	var ok bool
	for _, in := range v.From {
		in.When, ok = in.When.And(g.kept.Only(in.concerns))
		if !ok {
			continue
		}
		if c, _ := in.When.On(in.Sym); !c.Nil() {
			next.From = append(next.From, in)
		} else if !next.hasZero() {
			next.Consts = append(next.Consts, Const{})
		}
	}
	if len(v.Holds)+len(v.Funcs) == 0 {
		return next
	}
	choosing := g.kept.Only(chooses)
	if bound.GuardedChoices.Past(len(v.Holds)) {
		choosing = choosing.Only(onArgument)
	}
	for _, h := range v.Holds {
		if !Simple(h.Type) {
			h.When, ok = h.When.And(choosing)
			if !ok {
				continue
			}
		}
		switch barred, asked := g.onBox(h.Type); {
		case asked:
			next.Unknown = Guarded
		case !barred:
			next.Holds = append(next.Holds, h)
		}
	}
	for _, fn := range v.Funcs {
		fn.When, ok = fn.When.And(choosing)
		if ok {
			next.Funcs = append(next.Funcs, fn)
		}
	}
	return next
}

func (g guard) touches(in Input) bool { return slices.ContainsFunc(g.kept, in.concerns) }

// concerns reports whether a condition may bear on an Input, and so is kept with it.
func (in Input) concerns(c *Cond) bool {
	if c.Sym.Within(in.Sym) {
		return true
	}
	if _, known := in.When.On(c.Sym); known {
		return true
	}
	t := in.Sym.Type
	if container, ok := t.(interface{ Elem() types.Type }); ok {
		t = container.Elem()
	}
	if t != nil && !types.IsInterface(t) {
		return false
	}
	isOnSibling := c.Sym.Parent != nil && in.Sym.Within(c.Sym.Parent) // as a kind beside its payload
	return isOnSibling || chooses(c)
}

// chooses reports whether a condition may pick among values: it is on an argument, or names a constant.
func chooses(c *Cond) bool {
	if !c.onlyCompares() {
		return true
	}
	if c.Sym.Root.Kind != Local {
		return c.Sym.depth <= 2 // a parameter, or one of its own fields
	}
	namesConstant := len(c.In) > 0 && !c.Nil()
	return namesConstant || c.Sym.Type != nil && Simple(c.Sym.Type)
}

// onBox says whether a guard has turned values of that type away, or has looked at them in a way that is not followed.
func (g guard) onBox(t types.Type) (barred, asked bool) {
	if len(g.all) == len(g.kept) {
		return false, false
	}
	key := typename.Key(t)
	for _, c := range g.all {
		if c.Sym.Root.Kind == Boxes && c.Sym.Chain()[1].Step.Text == key {
			if c.Sym.After(Opaque) == nil {
				return true, false
			}
			asked = true
		}
	}
	return false, asked
}

// BehindOpaqueGuard reports whether the Input lies behind a guard that cannot be followed, such as a call of unknown code.
func (in Input) BehindOpaqueGuard() bool {
	return slices.ContainsFunc(in.When, func(c *Cond) bool {
		subject, _ := c.guarded()
		return subject != nil && in.Sym.Within(subject)
	})
}

// guarded returns the value that c is a guard on, if that cannot be followed,
// and the methods that the value must have for the guard to look at it.
func (c *Cond) guarded() (subject *Sym, methods string) {
	switch asked := c.Sym.After(Opaque); {
	case asked == nil:
		return nil, ""
	case asked.Parent.Step.Kind == Viewed:
		return asked.Parent.Parent, asked.Parent.Step.Text
	default:
		return asked.Parent, ""
	}
}

// WithoutHooks returns the Input for the values that lack the optional methods which its guards call:
//
//	if coder, ok := v.(StatusCoder); ok && coder.StatusCode() == 204 { return }
func (in Input) WithoutHooks() (_ Input, ok bool) {
	var lacking When
	in.When = in.When.Only(func(c *Cond) bool {
		subject, methods := c.guarded()
		if methods != "" {
			lacking, _ = lacking.And(When{{Sym: subject, Not: []Test{{HasMethods, methods}}}})
		}
		return methods == ""
	})
	in.When, ok = in.When.And(lacking)
	return in, ok
}

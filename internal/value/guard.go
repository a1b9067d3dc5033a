package value

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/typename"
)

// Under returns v as it is where a condition holds: what cannot be is dropped, and the rest remembers the condition.
func (v *Value) Under(w When) *Value {
	if len(w) == 0 {
		return v
	}
	g := guard{all: w, kept: w.Only(func(c Cond) bool { return c.Sym.Root.Kind != Boxes })}
	top := v.Rewrite(g.apply)
	if len(top.Consts) == 0 || len(top.Parts) > 0 {
		return top
	}
	if g.kept = g.kept.Only(chooses); len(g.kept) == 0 {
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

// maxGuarded bounds the contents of one interface that remember more than the conditions on arguments.
const maxGuarded = 8

func onArgument(c Cond) bool { return c.Sym.Root.Kind == Param && c.Sym.Parent == nil }

type guard struct{ all, kept When }

func (g guard) apply(v *Value) *Value {
	g.all[0].Sym.table.work++
	if len(v.Holds)+len(v.Funcs) == 0 && !slices.ContainsFunc(v.From, g.touches) {
		return v
	}
	next := &Value{Unknown: v.Unknown, Set: v.Set, Given: v.Given, Consts: slices.Clip(v.Consts), Refs: v.Refs, Parts: v.Parts}
	var ok bool
	for _, in := range v.From {
		if in.When, ok = in.When.And(g.kept.Only(in.concerns)); !ok {
			continue
		}
		if c, _ := in.When.On(in.Sym); !c.Nil() {
			next.From = append(next.From, in)
		} else if !next.hasZero() {
			next.Consts = append(next.Consts, Const{})
		}
	}
	choosing := g.kept.Only(chooses)
	if len(v.Holds) > maxGuarded {
		choosing = choosing.Only(onArgument)
	}
	for _, h := range v.Holds {
		if !Simple(h.Type) {
			if h.When, ok = h.When.And(choosing); !ok {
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
		if fn.When, ok = fn.When.And(choosing); ok {
			next.Funcs = append(next.Funcs, fn)
		}
	}
	return next
}

func (g guard) touches(in Input) bool { return slices.ContainsFunc(g.kept, in.concerns) }

// concerns reports whether a condition is worth remembering with an Input. Most are about other things.
func (in Input) concerns(c Cond) bool {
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
	return !c.minor() || c.Sym.Parent != nil && in.Sym.Within(c.Sym.Parent) || chooses(c)
}

// chooses reports whether a condition may pick among values: it is on an argument, or names a constant.
func chooses(c Cond) bool {
	if c.Sym.Root.Kind == Local {
		return !c.minor() || len(c.In) > 0 && !c.Nil() || c.Sym.Type != nil && Simple(c.Sym.Type)
	}
	return c.Sym.depth <= 2 || !c.minor()
}

// onBox says whether a guard has turned values of that type away, or has looked at them in a way that is not followed.
func (g guard) onBox(t types.Type) (barred, asked bool) {
	if len(g.all) == len(g.kept) {
		return false, false
	}
	key := typename.Key(t)
	for _, c := range g.all {
		if c.Sym.Root.Kind == Boxes && c.Sym.Chain()[1].Step.Text == key {
			if c.Sym.After(Asked) == nil {
				return true, false
			}
			asked = true
		}
	}
	return false, asked
}

// Murky reports whether the Input lies behind a guard that cannot be followed.
func (in Input) Murky() bool {
	return slices.ContainsFunc(in.When, func(c Cond) bool {
		subject, _ := c.guarded()
		return subject != nil && in.Sym.Within(subject)
	})
}

// guarded returns the value that c is a guard on, if that cannot be followed,
// and the methods that the value must have for the guard to look at it.
func (c Cond) guarded() (subject *Sym, methods string) {
	switch asked := c.Sym.After(Asked); {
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
	in.When = in.When.Only(func(c Cond) bool {
		subject, methods := c.guarded()
		if methods != "" {
			lacking, _ = lacking.And(When{{Sym: subject, Not: []Test{{HasMethods, methods}}}})
		}
		return methods == ""
	})
	in.When, ok = in.When.And(lacking)
	return in, ok
}

// Assume returns the condition under which v, of type t, passes one of the tests in c.In and none in c.Not.
// ok is false if it never does. The Sym of c is not used.
func (tab *Table) Assume(v *Value, t types.Type, c Cond) (_ When, ok bool) {
	if t != nil && !types.IsInterface(t) {
		// A type parameter has been given this type, which decides the tests of type.
		if c, ok = decide(t, c); !ok {
			return nil, false
		}
	}
	if t != nil && types.IsInterface(t) && slices.ContainsFunc(c.Not, func(test Test) bool { return test.Kind == HasMethods && passes(t, test) }) {
		return nil, false
	}
	var follows, routes When
	possible := false
	pass := func(w When) {
		if possible {
			w = routes.Or(w)
		}
		routes, possible = w, true
	}
	if v.Unknown != Known || v.IsNone() || len(v.Parts) > 0 {
		pass(nil)
	}
	if (v.Set || len(v.Refs)+len(v.Funcs) > 0) && !c.Nil() {
		pass(nil)
	}
	for _, k := range v.Consts {
		if test := (Test{Text: k.Text}); !c.excludes(test) {
			pass(k.When)
		}
	}
	for _, in := range v.From {
		if len(c.In)+len(c.Not) == 0 {
			pass(in.When)
			continue
		}
		cond := When{{in.Sym, c.In, c.Not}}
		if _, ok := in.When.And(cond); ok {
			pass(in.When)
			follows, _ = follows.And(cond)
		}
	}
	var barred When
	for _, h := range v.Holds {
		if inner, ok := tab.assumeHeld(h, c); ok {
			pass(h.When)
			follows, _ = follows.And(inner)
		} else if len(v.Holds) > 1 || v.Open() || len(v.Consts) > 0 {
			barred, _ = barred.And(When{{Sym: tab.Box(h.Type), In: []Test{IsZero}}})
		}
	}
	if !possible {
		return nil, false
	}
	follows, _ = follows.And(barred)
	return routes.And(follows)
}

func (tab *Table) assumeHeld(h Held, c Cond) (When, bool) {
	if _, isParam := types.Unalias(h.Type).(*types.TypeParam); isParam {
		return tab.Assume(h.Value, nil, typesOnly(c))
	}
	if types.IsInterface(h.Type) {
		// Its own methods are certain. That it has no others is a guess, so only a test for their absence passes.
		has := func(t Test) bool { return t.Kind == HasMethods && (passes(h.Type, t) || printsItself(h.Type, t)) }
		if slices.ContainsFunc(c.Not, has) || len(c.In) > 0 && !slices.ContainsFunc(c.In, has) && !c.Nil() {
			return nil, false
		}
		if !c.Nil() {
			c.In = nil
		}
		return tab.Assume(h.Value, nil, c)
	}
	if c.Nil() {
		return nil, false
	}
	_, ok := decide(h.Type, typesOnly(c))
	return nil, ok
}

// printsItself knows that every context of the standard library has a String method, though the interface has none.
func printsItself(iface types.Type, t Test) bool {
	return t.Text == "String" && typename.Key(iface) == "context.Context"
}

// typesOnly returns c without what it says of constants: an interface that holds a zero is not nil.
func typesOnly(c Cond) Cond {
	equals := func(t Test) bool { return t.Kind == Equals }
	if slices.ContainsFunc(c.In, func(t Test) bool { return equals(t) && t != IsZero }) {
		c.In = nil
	}
	return Cond{In: slices.DeleteFunc(slices.Clone(c.In), equals), Not: slices.DeleteFunc(slices.Clone(c.Not), equals)}
}

// decide answers the tests of type for a value of concrete type t, and returns the other tests.
func decide(t types.Type, c Cond) (rest Cond, ok bool) {
	for _, test := range c.Not {
		if test.Kind == Equals {
			rest.Not = append(rest.Not, test)
		} else if passes(t, test) {
			return rest, false
		}
	}
	for _, test := range c.In {
		if test.Kind == Equals {
			rest.In = append(rest.In, test)
		} else if passes(t, test) {
			return Cond{Not: rest.Not}, true
		}
	}
	return rest, len(c.In) == 0 || len(rest.In) > 0
}

// TypeTest returns the test that an assertion to t makes.
func TypeTest(t types.Type) Test {
	if iface, ok := t.Underlying().(*types.Interface); ok {
		return Test{HasMethods, typename.Methods(iface)}
	}
	return Test{IsType, typename.Key(t)}
}

func passes(t types.Type, test Test) bool {
	if test == tooMany {
		return true
	}
	if test.Kind == IsType {
		return typename.Key(t) == test.Text
	}
	for name := range strings.FieldsSeq(test.Text) {
		if method, _ := Method(t, name); method == nil {
			return false
		}
	}
	return true
}

// Method finds a method in t's method set by name, and the embedded fields that lead to it.
// An unexported name is looked for in t's own package.
func Method(t types.Type, name string) (*types.Func, []int) {
	var pkg *types.Package
	base := types.Unalias(t)
	if pointer, ok := base.(*types.Pointer); ok {
		base = types.Unalias(pointer.Elem())
	}
	if named, ok := base.(*types.Named); ok {
		pkg = named.Obj().Pkg()
	}
	obj, index, _ := types.LookupFieldOrMethod(t, false, pkg, name)
	if method, ok := obj.(*types.Func); ok {
		return method, index[:len(index)-1]
	}
	return nil, nil
}

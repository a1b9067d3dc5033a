package value

import (
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/typename"
)

// Assume returns the condition under which v, of type t, passes one of the tests in c.In and none in c.Not.
// ok is false if it never does. The Sym of c is not used.
func (tab *Table) Assume(v *Value, t types.Type, c Cond) (_ When, ok bool) {
	if t != nil && !types.IsInterface(t) {
		// A type parameter has been given this type, which decides the tests of type.
		c, ok = decide(t, c)
		if !ok {
			return nil, false
		}
	}
	declared := func(test Test) bool { return test.Kind == HasMethods && passes(t, test) }
	if t != nil && slices.ContainsFunc(c.Not, declared) {
		return nil, false // every value of this interface has those methods
	}
	var (
		routes  When // under which v is one of the alternatives that pass
		follows When // what passing says of those alternatives
		barred  When // what it says of the others
	)
	possible := false
	pass := func(w When) {
		if possible {
			w = routes.Or(w)
		}
		routes, possible = w, true
	}
	// What the methods of a held value return is no alternative to that value.
	isAlternative := func(p Part) bool { return p.Step.Kind != Returned || len(v.Holds) == 0 }
	if v.Unknown != Known || v.IsNone() || slices.ContainsFunc(v.Parts, isAlternative) {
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
		} else if c.Nil() && in.Sym.Root.Kind == Local {
			barred, _ = barred.And(cond) // where v is nil, it is not this error
		}
	}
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

// assumeHeld is Assume for one of the things that an interface may hold.
func (tab *Table) assumeHeld(h Held, c Cond) (When, bool) {
	if _, isParam := types.Unalias(h.Type).(*types.TypeParam); isParam {
		return tab.Assume(h.Value, nil, typesOnly(c))
	}
	if types.IsInterface(h.Type) {
		// The content has the methods of h.Type, and is assumed to have no others.
		has := func(t Test) bool {
			isImplied := tab.Implied != nil && tab.Implied(h.Type) == t.Text
			return t.Kind == HasMethods && (isImplied || passes(h.Type, t))
		}
		needsOther := len(c.In) > 0 && !slices.ContainsFunc(c.In, has) && !c.Nil()
		if needsOther || slices.ContainsFunc(c.Not, has) {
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
	key := "" // spelled once for all the cases of a type switch
	passes := func(t types.Type, test Test) bool {
		if test.Kind != IsType {
			return passes(t, test)
		}
		if key == "" {
			key = typename.Key(t)
		}
		return key == test.Text
	}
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
	switch test.Kind {
	case IsType:
		return typename.Key(t) == test.Text
	case OfKind:
		return strconv.Itoa(int(kindOf(t))) == test.Text
	case OfPointeeKind:
		pointer, ok := t.Underlying().(*types.Pointer)
		return ok && strconv.Itoa(int(kindOf(pointer.Elem()))) == test.Text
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

func kindOf(t types.Type) reflect.Kind {
	switch u := t.Underlying().(type) {
	case *types.Basic:
		switch kind := u.Kind(); kind {
		case types.String:
			return reflect.String
		case types.UnsafePointer:
			return reflect.UnsafePointer
		default:
			return reflect.Kind(kind) // both packages number bools and numbers alike
		}
	case *types.Array:
		return reflect.Array
	case *types.Chan:
		return reflect.Chan
	case *types.Signature:
		return reflect.Func
	case *types.Map:
		return reflect.Map
	case *types.Pointer:
		return reflect.Pointer
	case *types.Slice:
		return reflect.Slice
	case *types.Struct:
		return reflect.Struct
	}
	return reflect.Interface
}

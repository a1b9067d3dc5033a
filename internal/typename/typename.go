// Package typename spells types in bounded time and space.
//
// types.TypeString will not do: a type's spelling can double at each level of nesting.
package typename

import (
	"go/types"
	"strconv"
	"strings"
)

const (
	shortLimit = 100
	keyLimit   = 600
)

// Short spells t for a reader of package from. A long type has its end left out.
func Short(t types.Type, from *types.Package) string {
	s := speller{limit: shortLimit, from: from}
	s.spell(t)
	return s.finish()
}

// Key spells t so that identical types are equal, also where one of them was rebuilt from a fact.
func Key(t types.Type) string {
	s := speller{limit: keyLimit, exact: true}
	s.spell(t)
	return s.finish()
}

type speller struct {
	strings.Builder
	limit int
	from  *types.Package
	exact bool // for Key: full import paths, no aliases, and the members of unnamed types
}

func (s *speller) finish() string {
	if s.Len() <= s.limit {
		return s.String()
	}
	return strings.ToValidUTF8(s.String()[:s.limit], "") + "…"
}

func (s *speller) spell(t types.Type) {
	if s.Len() > s.limit {
		return
	}
	switch t := t.(type) {
	case *types.Alias:
		if s.exact {
			s.spell(types.Unalias(t))
		} else {
			s.name(t.Obj(), t.TypeArgs())
		}
	case *types.Named:
		s.name(t.Obj(), t.TypeArgs())
	case *types.TypeParam:
		s.WriteString(t.Obj().Name())
	case *types.Basic:
		if s.exact || t.Kind() == types.UnsafePointer {
			t = types.Typ[t.Kind()] // byte is uint8
		}
		s.WriteString(t.String())
	case *types.Pointer:
		s.prefixed("*", t.Elem())
	case *types.Slice:
		s.prefixed("[]", t.Elem())
	case *types.Array:
		s.prefixed("["+strconv.FormatInt(t.Len(), 10)+"]", t.Elem())
	case *types.Map:
		s.prefixed("map[", t.Key())
		s.prefixed("]", t.Elem())
	case *types.Chan:
		s.prefixed([...]string{"chan ", "chan<- ", "<-chan "}[t.Dir()], t.Elem())
	case *types.Signature:
		s.signature(t)
	case *types.Struct:
		s.structure(t)
	case *types.Interface:
		s.methods(t)
	}
}

func (s *speller) prefixed(prefix string, t types.Type) {
	s.WriteString(prefix)
	s.spell(t)
}

func (s *speller) name(obj *types.TypeName, args *types.TypeList) {
	name := obj.Name()
	switch pkg := obj.Pkg(); {
	case pkg == nil:
	case s.exact:
		s.WriteString(pkg.Path() + ".")
	case strings.HasPrefix(name, "_Ctype_"):
		name = "C." + strings.TrimPrefix(name, "_Ctype_")
	case s.from == nil || pkg.Path() != s.from.Path():
		s.WriteString(pkg.Name() + ".")
	}
	s.WriteString(name)
	for i := range args.Len() {
		separator := ", "
		if i == 0 {
			separator = "["
		}
		s.prefixed(separator, args.At(i))
	}
	if args.Len() > 0 {
		s.WriteString("]")
	}
}

func (s *speller) signature(sig *types.Signature) {
	s.WriteString("func")
	s.tuple(sig.Params(), sig.Variadic())
	switch results := sig.Results(); results.Len() {
	case 0:
	case 1:
		s.prefixed(" ", results.At(0).Type())
	default:
		s.WriteString(" ")
		s.tuple(results, false)
	}
}

func (s *speller) tuple(vars *types.Tuple, variadic bool) {
	s.WriteString("(")
	for i := range vars.Len() {
		if i > 0 {
			s.WriteString(", ")
		}
		if slice, ok := vars.At(i).Type().(*types.Slice); ok && variadic && i == vars.Len()-1 {
			s.prefixed("...", slice.Elem())
		} else {
			s.spell(vars.At(i).Type())
		}
	}
	s.WriteString(")")
}

func (s *speller) structure(t *types.Struct) {
	s.WriteString("struct{")
	switch {
	case s.exact:
		for field := range t.Fields() {
			s.prefixed(field.Name()+" ", field.Type())
			s.WriteString(";")
		}
	case t.NumFields() > 0:
		s.WriteString("…")
	}
	s.WriteString("}")
}

func (s *speller) methods(t *types.Interface) {
	switch {
	case t.NumMethods() == 0:
		s.WriteString("any")
	case s.exact:
		s.WriteString("interface{" + Methods(t) + "}")
	default:
		s.WriteString("interface{…}")
	}
}

// Methods returns the names of an interface's methods, separated by spaces.
func Methods(t *types.Interface) string {
	names := make([]string, t.NumMethods())
	for i := range names {
		names[i] = t.Method(i).Name()
	}
	return strings.Join(names, " ")
}

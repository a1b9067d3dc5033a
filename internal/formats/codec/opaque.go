package codec

import (
	"go/types"
	"reflect"
	"slices"
)

// maxScope bounds the search of a type's own package for the type that it was defined from.
const maxScope = 512

// opaque is the verdict on a struct that the encoder accepts though it exports nothing.
// Many such structs are meant to come out empty, so most count only when they are given data.
func (e encoder) opaque(t types.Type, l layout) Fault {
	if !slices.ContainsFunc(l.private, holdsData) {
		return Fault{}
	}
	st, _ := as[*types.Struct](t)
	const does = "finds no exported field in it"
	switch kind := opaqueKind(t); {
	case kind == ErrorText:
		return e.loses("does not write an error's text").of(ErrorText)
	case kind != Opaque:
		return e.loses(does).of(kind)
	case hasAnyMarshaler(t):
		return e.loses(does + ", and no marshaler that it calls").of(Opaque)
	case shedsMarshaler(t, st):
		return e.loses(does + ", and a defined type inherits no marshaler").of(Opaque)
	case e.namesAField(st):
		return e.loses(does).when(IfSet).of(Opaque)
	}
	return e.loses(does).when(IfGiven).of(Opaque)
}

// namesAField reports whether a tag shows that an unexported field was meant for this encoder.
func (e encoder) namesAField(st *types.Struct) bool {
	for i := range st.NumFields() {
		if st.Field(i).Exported() || st.Field(i).Embedded() {
			continue // the encoder may look at it
		}
		if tag := e.tagOf(reflect.StructTag(st.Tag(i))); tag != "" && tag != "-" {
			return true
		}
	}
	return false
}

func holdsData(f field) bool {
	return f.variable().Name() != "_" && !holdsNothing(f.typ())
}

// fieldsHome returns the path of the package that declares the fields of st.
func fieldsHome(st *types.Struct) string {
	if st.NumFields() == 0 || st.Field(0).Pkg() == nil {
		return ""
	}
	return st.Field(0).Pkg().Path()
}

// hasAnyMarshaler reports whether t has a way to encode itself in some format.
func hasAnyMarshaler(t types.Type) bool {
	return hasMethod(t, marshalJSON, marshalJSONTo, marshalText, appendText, marshalBinary, gobEncode, marshalXML, marshalYAML)
}

// shedsMarshaler reports whether t is defined from a type with a marshaler, as in `type Day time.Time`.
func shedsMarshaler(t types.Type, st *types.Struct) bool {
	named, ok := t.(*types.Named)
	home := st.Field(0).Pkg()
	if !ok || home == nil {
		return false
	}
	own := named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == home.Path()
	switch home.Path() {
	case "time", "math/big", "net/netip", "regexp":
		// The original need not be in scope when its package is an indirect import.
		return !own
	}
	scope := home.Scope()
	if own && scope.Len() > maxScope {
		return false
	}
	for _, name := range scope.Names() {
		original, ok := scope.Lookup(name).(*types.TypeName)
		if !ok {
			continue
		}
		if other, ok := as[*types.Struct](original.Type()); ok && sameDeclaration(st, other) && hasAnyMarshaler(original.Type()) {
			return true
		}
	}
	return false
}

// sameDeclaration reports whether two structs come from one place in the source.
// Export data gives each defined type a struct of its own, so identity does not tell.
func sameDeclaration(a, b *types.Struct) bool {
	return a.NumFields() == b.NumFields() && a.Field(0).Pos().IsValid() &&
		a.Field(0).Pos() == b.Field(0).Pos() && a.Field(0).Name() == b.Field(0).Name()
}

// rejectsOpaque is the fault of a struct with nothing exported, for an encoder that refuses it.
func (e encoder) rejectsOpaque(t types.Type) Fault {
	return e.fails("rejects a struct with no exported field").of(opaqueKind(t))
}

// opaqueKind says what a struct with nothing exported stands for.
func opaqueKind(t types.Type) Kind {
	st, _ := as[*types.Struct](t)
	switch home := fieldsHome(st); {
	case IsMachinery(t):
		return Machinery
	case home == "sync" || home == "sync/atomic":
		return Synchronized
	case hasMethod(t, errorText):
		return ErrorText
	}
	return Opaque
}

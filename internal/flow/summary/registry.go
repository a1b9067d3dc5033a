package summary

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/typename"
)

// RegistryKey returns the key under which a registry knows a type. T and *T register each other.
func RegistryKey(t types.Type) string {
	for range bound.Levels {
		if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
			t = pointer.Elem()
		}
	}
	return typename.Key(t)
}

// MethodsKey returns the names of the methods that a t has, or a pointer to one.
func MethodsKey(t types.Type) string {
	if !types.IsInterface(t) {
		t = types.NewPointer(shape.Pointee(t))
	}
	var names []string
	for method := range types.NewMethodSet(t).Methods() {
		names = append(names, method.Obj().Name())
	}
	return strings.Join(names, " ")
}

// Registration returns the notes which say that a type is registered.
func Registration(t types.Type) []Note {
	return []Note{{Topic: Registered, Subject: RegistryKey(t)}, {Topic: RegisteredWith, Detail: MethodsKey(t)}}
}

// Wanted returns the registration that lets a t be encoded or, if it is an interface, be decoded into.
func Wanted(t types.Type) Note {
	if types.IsInterface(t) {
		return Note{Topic: RegisteredWith, Detail: MethodsKey(t)}
	}
	return Note{Topic: Registered, Subject: RegistryKey(t)}
}

// Lacks reports whether it is known that no registration in view is the one that is Wanted.
func (n *Notes) Lacks(wanted Note) bool {
	if n.HasAny(RegistersUnknown) {
		return false
	}
	return !slices.ContainsFunc(n.About(wanted.Topic, wanted.Subject), func(registered Note) bool {
		methods := strings.Fields(registered.Detail)
		return !slices.ContainsFunc(strings.Fields(wanted.Detail), func(name string) bool { return !slices.Contains(methods, name) })
	})
}

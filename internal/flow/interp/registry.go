package interp

import (
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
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

// MethodsKey returns the key under which a registry knows that one of its types has the methods of t.
func MethodsKey(t types.Type) string {
	if !types.IsInterface(t) {
		t = types.NewPointer(shape.Pointee(t))
	}
	key := methodsPrefix
	for method := range types.NewMethodSet(t).Methods() {
		key += " " + method.Obj().Name()
	}
	return key
}

const methodsPrefix = "has:"

// IsRegistered reports whether a sorted list of keys has a type's, or has one with all the methods that a MethodsKey names.
func IsRegistered(keys []string, key string) bool {
	wanted, byMethods := strings.CutPrefix(key, methodsPrefix)
	if !byMethods {
		_, found := slices.BinarySearch(keys, key)
		return found
	}
	return slices.ContainsFunc(keys, func(other string) bool {
		methods := strings.Fields(other)
		return methods[0] == methodsPrefix && !slices.ContainsFunc(strings.Fields(wanted), func(name string) bool { return !slices.Contains(methods, name) })
	})
}

// register records the types that reach a registry.
func (f *frame) register(h summary.Hole, at subject) {
	e := &Encode{Site: at.site}
	unknown := false
	switch param, isParam := types.Unalias(shape.Pointee(at.Type)).(*types.TypeParam); {
	case isParam:
		h.TypeParam, h.Scope = slices.Index(f.sum.TypeParams, param)+1, summary.Whole
		unknown = h.TypeParam == 0 || !f.addHole(e, h, value.Input{})
	case !types.IsInterface(at.Type):
		f.run.Registered = append(f.run.Registered, RegistryKey(at.Type), MethodsKey(at.Type))
		unknown = shape.IsGeneric(at.Type)
	default:
		for _, held := range at.Value.Holds {
			f.register(h, subject{Held: held, site: at.site})
		}
		unknown = at.Value.Unknown != value.Known || at.Value.Set
		h.TypeParam, h.Scope = 0, summary.Whole
		for _, in := range at.Value.From {
			f.wantSym(in.Sym)
			// The input's conditions are left out: whatever a guard says, it may be registered.
			passed := in.Sym.FromCaller() && in.Sym.Fields() == 0 && f.calledByName() && f.addHole(e, h, value.Input{Sym: in.Sym})
			unknown = unknown || !passed
		}
	}
	f.run.RegistersMore = f.run.RegistersMore || unknown
}

// calledByName reports whether each call of the function applies its summary: it is not
// a closure or a method, which may be called through a func value or an interface.
func (f *frame) calledByName() bool {
	fn := f.run.job.Decl.Object
	return !f.meeting && f.fn.Parent() == nil && shape.Receiver(fn) == nil && !f.pkg.Index.Callers(fn).AsValue
}

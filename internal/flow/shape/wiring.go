package shape

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Cache answers the questions that take a search through a type. It serves one package.
type Cache struct {
	// Thorough also follows interfaces with methods and the results of funcs. That is too costly for dependencies.
	Thorough bool
	// Keeps reports whether a library's type holds values or a setting out of sight, as sync.Map and a logger do.
	Keeps func(*types.Named) bool

	carries, showsAny, dispatches, holder map[types.Type]bool
	slots                                 map[*types.Var]bool
	cycles                                cycles
	richErrors                            map[*types.Package]int
}

func remember[K comparable](answers *map[K]bool, t K, ask func() bool) bool {
	answer, known := (*answers)[t]
	if !known {
		if *answers == nil {
			*answers = map[K]bool{}
		}
		(*answers)[t] = false // for a type that leads back to itself
		answer = ask()
		(*answers)[t] = answer
	}
	return answer
}

// Carries reports whether a t, which may be nil, has an interface near its surface whose content may be followed.
func (c *Cache) Carries(t types.Type) bool {
	if t == nil || Is[*types.Basic](t) {
		return false
	}
	return remember(&c.carries, t, func() bool {
		budget := 2 * bound.TypeNodes
		return c.reachesInterface(t, 0, c.Thorough, &budget)
	})
}

// ShowsAny reports whether t is, or leads to, a struct in which an encoder finds an any.
func (c *Cache) ShowsAny(t types.Type) bool {
	return Is[*types.Struct](Core(t)) && remember(&c.showsAny, t, func() bool {
		budget := 2 * bound.TypeNodes
		return c.reachesInterface(t, 1, c.Thorough, &budget)
	})
}

// reachesInterface searches t, which lies within so many structs. Only the outermost one counts with its unexported fields.
// abstract says that an interface with methods counts, and not only an any.
func (c *Cache) reachesInterface(t types.Type, structs int, abstract bool, budget *int) bool {
	*budget--
	if *budget < 0 {
		return false
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		if structs == c.interfaceDepth() || IsStandard(t) {
			return false
		}
		// The interfaces of a graph, such as a compiler's or a server's, are its state. They are judged by all that is stored in them.
		abstract = abstract && !c.IsGraph(u)
		for field := range u.Fields() {
			counts := field.Exported() || field.Embedded() || structs == 0
			if counts && c.reachesInterface(field.Type(), structs+1, abstract, budget) {
				return true
			}
		}
	case *types.Map:
		isSetOfChannels := c.Thorough && Is[*types.Chan](u.Key())
		return c.reachesInterface(u.Elem(), structs, abstract, budget) || isSetOfChannels && c.reachesInterface(u.Key(), structs, abstract, budget)
	case interface{ Elem() types.Type }:
		return c.reachesInterface(u.Elem(), structs, abstract, budget)
	}
	return IsAny(t) || abstract && IsAbstract(t) && !IsStandard(t)
}

func (c *Cache) interfaceDepth() int {
	if c.Thorough {
		return bound.InterfaceDepth
	}
	return bound.InterfaceDepth / 2
}

// Conveys is like Carries for an argument. A struct with a lock and no exported any is shared state, and no message.
func (c *Cache) Conveys(t types.Type) bool {
	isLock := func(field *types.Var) bool {
		name := codec.QualifiedName(field.Type())
		return name == "sync.Mutex" || name == "sync.RWMutex"
	}
	return c.Carries(t) && (!hasField(t, isLock) || HasExportedAny(t))
}

// IsCallback reports whether t is a func that takes or returns an any, as a loader or an iterator's yield does.
func (c *Cache) IsCallback(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || !c.Thorough {
		return false
	}
	return HasParam(sig, IsAny) || HasResult(sig, IsAny)
}

// MayEncode reports whether a func of type t could hand an argument to an encoder.
func (c *Cache) MayEncode(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok {
		return false
	}
	if c.Thorough {
		return HasParam(sig, c.Conveys) || HasParam(sig, c.IsCallback)
	}
	if sig.Results().Len() == 1 && Is[*types.Basic](sig.Results().At(0).Type()) {
		return false // it cannot tell of a failure, so it compares or describes, as a mock's matchers do
	}
	params := slices.Collect(sig.Params().Variables())
	if IsLikeLogging(sig) {
		params = params[:len(params)-1] // most of a dependency's functions call one
	}
	return slices.ContainsFunc(params, func(p *types.Var) bool { return HoldsAny(p.Type()) && !IsGeneric(p.Type()) })
}

// IsLikeLogging reports whether a function takes a list of anything and returns no error, as those of a logger do.
func IsLikeLogging(sig *types.Signature) bool {
	return sig.Variadic() && HoldsAny(sig.Params().At(sig.Params().Len()-1).Type()) && !HasResult(sig, IsError)
}

// Dispatches reports whether t is a func, an interface or a table of them through which a value could go to or come from other code.
func (c *Cache) Dispatches(t types.Type) bool {
	if t == nil || Is[*types.Basic](t) {
		return false
	}
	return remember(&c.dispatches, t, func() bool {
		core := Core(t)
		switch u := core.Underlying().(type) {
		case *types.Signature:
			return c.MayEncode(u) || c.Thorough && HasResult(u, c.Conveys)
		case *types.Interface:
			if IsStandard(core) || IsTypeParam(core) {
				return false
			}
			for method := range u.Methods() {
				if c.MayEncode(method.Origin().Type()) || c.Thorough && HasResult(method.Signature(), HoldsAny) {
					return true
				}
			}
		}
		return false
	})
}

// Configures is like Dispatches, and also takes a struct with such a field.
func (c *Cache) Configures(t types.Type) bool {
	if structure, ok := Core(t).Underlying().(*types.Struct); ok && !IsStandard(Core(t)) {
		for field := range structure.Fields() {
			if c.Dispatches(field.Type()) {
				return true
			}
		}
	}
	return c.Dispatches(t)
}

// IsHolder reports whether t is a named struct that keeps values or collaborators between calls, as a cache or a service does.
func (c *Cache) IsHolder(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !Is[*types.Struct](named) || IsStandard(named) {
		return false
	}
	return remember(&c.holder, types.Type(named.Origin()), func() bool {
		for field := range named.Origin().Underlying().(*types.Struct).Fields() {
			if c.KeepsIn(named, field) {
				return true
			}
		}
		return false
	})
}

// KeepsIn reports whether a struct keeps a value or a collaborator in that field between calls.
func (c *Cache) KeepsIn(owner types.Type, field *types.Var) bool {
	t := field.Type()
	if c.Dispatches(t) || c.keeps(t) {
		return true
	}
	isPrivateMap := !field.Exported() && Is[*types.Map](t)
	if c.Thorough && isPrivateMap && HoldsAny(t) {
		return true // all copies of the struct share the map
	}
	named, ok := types.Unalias(owner).(*types.Named)
	if !ok || named.Origin().NumMethods() == 0 || !c.Carries(t) {
		return false
	}
	if IsAbstract(Core(t)) && c.IsGraph(named.Origin()) {
		return false // it is a part of a graph's state
	}
	// An exported field is plain data, which is followed with the value itself, unless the value travels as an error.
	return !field.Exported() && !field.Embedded() || ImplementsError(types.NewPointer(owner))
}

func (c *Cache) keeps(t types.Type) bool {
	named, ok := Core(t).(*types.Named)
	return ok && c.Keeps != nil && c.Keeps(named)
}

// IsSlot reports whether a field is one through which one function may hand a value to another.
func (c *Cache) IsSlot(owner types.Type, field *types.Var) bool {
	if _, isNamed := types.Unalias(owner).(*types.Named); !isNamed || Is[*types.Basic](field.Type()) || InStandard(field) {
		return false
	}
	return remember(&c.slots, field, func() bool { return c.KeepsIn(owner, field.Origin()) || c.IsHolder(Core(field.Type())) })
}

// IsContent is like IsWiring, but leaves out the holders and graphs of which it only matters which one is meant.
func (c *Cache) IsContent(t types.Type) bool {
	return c.IsWiring(t) && !c.IsHolder(Core(t)) && !c.IsGraph(Core(t))
}

// IsWiring reports whether a variable of type t may hand a value from one function to another.
func (c *Cache) IsWiring(t types.Type) bool {
	if c.Carries(t) || c.Dispatches(t) {
		return true
	}
	return c.keeps(t) || c.IsHolder(Core(t))
}

// FillsReply reports whether a function answers through its last parameter, which may be given content, and returns only an error.
func FillsReply(sig *types.Signature, shapes *Cache) bool {
	params := sig.Params()
	if params.Len() < 2 || sig.Results().Len() != 1 || !IsError(sig.Results().At(0).Type()) {
		return false
	}
	last := params.At(params.Len() - 1).Type()
	return Is[*types.Pointer](last) && shapes.Carries(last)
}

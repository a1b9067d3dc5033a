// Package slotpath names slots and the structs that have them, in terms that mean the same in every package.
//
// It knows nothing of what a slot holds.
package slotpath

import "unique"

// A Path is a root, the calls and keys that tell one instance from another, and then fields:
//
//	new Service in NewService#1 for main#2 > Service.cache
//
// The zero Path is any struct, so a path that starts with a field names that field in all structs of its type.
// Paths are equal if their steps are, and cheap to compare.
type Path struct{ last unique.Handle[link] }

type link struct {
	before Path
	step   Step
}

// A Step is one part of a Path. Its Kind says what the other fields mean.
type Step struct {
	Kind       Kind
	Type, Name string
	N          int
}

// A Kind is a kind of Step.
type Kind uint8

// The kinds of step.
const (
	Variable   Kind = iota + 1 // the package's variable Name
	ContextKey                 // the values of all contexts under the key Name
	Parameter                  // whatever the callers in view pass as parameter N of the function Name
	Errors                     // the values of Type that are used as an error
	Details                    // what the method Name returns, of all errors
	Interface                  // the types that are used as the interface Type, or implement it in a dependency
	Logger                     // a logger whose format is Name

	Allocated   // the struct of Type that is allocated at the place Name
	Constructed // the same in a function that returns its type
	Returned    // the one of those that the call Name has returned
	Keyed       // the one that a get-or-create function keeps under the constant Name
	KeyedBy     // the same under whatever callers pass as parameter N

	Field // the field Name of the struct Type
)

// New returns the path of one step.
func New(step Step) Path { return Path{}.Then(step) }

// Then returns the path one step longer.
func (p Path) Then(step Step) Path { return Path{unique.Make(link{p, step})} }

// IsZero reports whether the path has no step.
func (p Path) IsZero() bool { return p == Path{} }

// Last returns the last step, or the zero Step.
func (p Path) Last() Step {
	if p.IsZero() {
		return Step{}
	}
	return p.last.Value().step
}

// Before returns the path without its last step.
func (p Path) Before() Path {
	if p.IsZero() {
		return p
	}
	return p.last.Value().before
}

// Is reports whether the last step is of that kind.
func (p Path) Is(kind Kind) bool { return p.Last().Kind == kind }

// Steps returns the steps from the first to the last.
func (p Path) Steps() []Step {
	if p.IsZero() {
		return nil
	}
	return append(p.Before().Steps(), p.Last())
}

// Owner returns the struct that has the slot. It is zero if that is not known, or if the slot is no field.
func (p Path) Owner() Path {
	if p.Is(Field) {
		return p.Before()
	}
	return Path{}
}

// Slot returns the name that a slot shares with those of the other structs of its type.
func (p Path) Slot() Path {
	if p.Owner().IsZero() {
		return p
	}
	return New(p.Last())
}

// Root returns the path without its fields.
func (p Path) Root() Path {
	for p.Is(Field) {
		p = p.Before()
	}
	return p
}

// WithRoot returns the path with the same fields from another root.
func (p Path) WithRoot(root Path) Path {
	if !p.Is(Field) {
		return root
	}
	return p.Before().WithRoot(root).Then(p.Last())
}

// IsInstance reports whether the path names a struct by where it is made.
func (p Path) IsInstance() bool {
	kind := p.Last().Kind
	return Allocated <= kind && kind <= KeyedBy
}

// General returns the instance that an instance is one of: what its constructor calls it. It is zero for an allocation, and for any other path.
func (p Path) General() Path {
	if !p.IsInstance() {
		return Path{}
	}
	return p.Before()
}

// Allocation returns the first step of an instance, and how many calls and keys follow it.
func (p Path) Allocation() (first Step, depth int) {
	for !p.General().IsZero() {
		p, depth = p.General(), depth+1
	}
	return p.Last(), depth
}

// StandsFor reports whether two paths are equal, or p is what a constructor calls the other.
func (p Path) StandsFor(particular Path) bool {
	for ; !particular.IsZero(); particular = particular.General() {
		if p == particular {
			return true
		}
	}
	return false
}

package summary

import (
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Path names a slot, or the struct that a slot holds: a root, and then the fields that lead from it.
//
// The root is a variable, a context key, a parameter, an instance, or "" for any struct that has the first field.
type Path string

const pathSeparator = " > "

// Then returns the path one field longer.
func (p Path) Then(field string) Path { return p + Path(pathSeparator+field) }

// Cut returns the path of the struct that has the slot, and the slot's own name. isField is false if p is only a root.
func (p Path) Cut() (owner Path, name string, isField bool) {
	i := strings.LastIndex(string(p), pathSeparator)
	if i < 0 {
		return "", string(p), false
	}
	return p[:i], string(p[i+len(pathSeparator):]), true
}

// Name returns the slot's own name, which it shares with those of other structs of the type.
func (p Path) Name() string {
	_, name, _ := p.Cut()
	return name
}

// Root returns the start of the path, and the rest.
func (p Path) Root() (root, rest Path) {
	if i := strings.Index(string(p), pathSeparator); i >= 0 {
		return p[:i], p[i:]
	}
	return p, ""
}

// The roots that no variable is spelled like.
const (
	InstancePrefix  = "new "       // then the type, the allocation, and each call of a constructor that it was returned from
	ParameterPrefix = "parameter " // whatever the callers in view pass
	ContextPrefix   = "context key "
	ErrorPrefix     = "error "          // the values of a type that are used as an error
	DetailsPrefix   = "error's method " // what the method of that name returns, of all errors
	InterfacePrefix = "implementation " // the types that are used as an interface, or implement it in a dependency
)

// ConstructorPrefix starts the place of an instance that is allocated in a function which returns its type.
const ConstructorPrefix = "constructor "

// InstanceSeparator stands between an instance's allocation and a call that returned it.
const InstanceSeparator = " for "

// Instance returns the name of the struct of a type that is allocated at some place.
func Instance(typeName, place string) Path { return Path(InstancePrefix + typeName + " in " + place) }

// InstanceType returns the full name of an instance's type.
func (p Path) InstanceType() string {
	name, _, _ := strings.Cut(strings.TrimPrefix(string(p), InstancePrefix), " ")
	return name
}

// IsInstance reports whether the path is the name of an instance.
func (p Path) IsInstance() bool {
	return strings.HasPrefix(string(p), InstancePrefix) && !strings.Contains(string(p), pathSeparator)
}

// IsParameter reports whether the path stands for what callers pass as one parameter.
func (p Path) IsParameter() bool {
	return strings.HasPrefix(string(p), ParameterPrefix) && !strings.Contains(string(p), pathSeparator)
}

// A RecordKind says what code does with a slot.
type RecordKind uint8

// The kinds of record.
const (
	Puts   RecordKind = iota // it stores Content there, which may be a copy of another slot or unknown
	Drains                   // it encodes what is there
	Calls                    // it calls what is there
	Offers                   // it lets importers store there
)

// A Record is one thing that code does with a slot.
type Record struct {
	Header
	// Content is the slot's type and, for a put, its value.
	Content value.Held
	// Use has the hole of a drain or the call of a call, with the slot's content as parameter 0.
	Use *Summary

	// The rest is set only in the package that made the record.
	Site Site
	Decl types.Object
	// Wiring is the record that led to this one, if that has no site of its own.
	Wiring *Record
	// Order numbers a function's records of instances in the order in which they happen. It is 0 where that is not known, as in a loop.
	Order int
}

// A Header is the part of a Record that says whom it meets. It is read without decoding the rest.
type Header struct {
	Kind RecordKind `json:"k,omitempty"`
	Slot Path       `json:"s"`
	// Key is the constant key under which a map in the slot is written or read.
	Key string `json:"y,omitempty"`
	// Picked says that there is a key, and it is not known.
	Picked bool `json:"p,omitempty"`
	// Refers lists the instances, slots and log formats that a put stores.
	Refers []Path `json:"r,omitempty"`
	// Adds says that a put leaves what was there, and Initial that it is the first value of a new struct or a variable.
	Adds    bool `json:"a,omitempty"`
	Initial bool `json:"n,omitempty"`
	// Open says that a put may store something that is not known.
	Open bool `json:"o,omitempty"`
	// Unasked says that the function of a drain leaves it to its callers which struct is encoded, and they need not be in view.
	Unasked bool `json:"u,omitempty"`
	// Sole says of such a drain that nothing else is ever done with what the slot holds.
	Sole bool `json:"l,omitempty"`
	// Function is where it is written, and Callee the function that it calls there.
	Function string `json:"f,omitempty"`
	Callee   string `json:"c,omitempty"`
}

// Package summary says what a function does with its arguments, and carries that between packages as facts.
//
// It knows nothing of how a summary is inferred or applied.
package summary

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/sink"
	"github.com/serialvet/serialvet/internal/value"
)

// A Summary is what callers need to know of a function. Its Syms start at parameters and type parameters.
//
// A variable has one too: Results holds its value, and Holes say how what is stored in it is encoded later.
type Summary struct {
	TypeParams []*types.TypeParam // the receiver's first
	Holes      []Hole
	Calls      []Call
	Stores     []Store
	Results    []*value.Value
	Writes     []Write
	Escapes    []*value.Sym // references that code not in view may write through
}

// A Target is where an argument ends up.
type Target struct {
	Codec codec.ID   `json:"c,omitempty"`
	Mode  codec.Mode `json:"m,omitempty"`
	// Library is the package of the row that all this stems from.
	Library string      `json:"l,omitempty"`
	Logger  sink.Logger `json:"g,omitempty"`
	// Registers says that the type is registered with gob, not encoded.
	Registers bool `json:"r,omitempty"`
	// Variable is an exported func variable on the way, which an importer may set to something else.
	Variable string `json:"f,omitempty"`
	// OnRequest says that what is stored for later is encoded only if another method is called.
	OnRequest bool `json:"q,omitempty"`
	// Replaces says that storing another value for later removes this one.
	Replaces bool `json:"p,omitempty"`
	// Unsure says that a string argument, in a way that is not followed, decides whether the value gets there.
	Unsure bool `json:"u,omitempty"`
	// Later says that the value is stored now, and encoded by another function.
	Later bool `json:"z,omitempty"`
}

// A Hole is a part of an argument, or a type argument, that reaches an encoder.
type Hole struct {
	Target
	In *value.Sym // nil if only a type parameter does
	// TypeParam is 1 more than the index of the type parameter that is the part's type, or 0.
	TypeParam int
	// Whole says that the part's static type is still to be checked, and not only what its interfaces hold.
	Whole bool
	// Zero says, where In is nil, that the value is the type's zero.
	Zero bool
	// Escaped says that what the part points to may have been changed on the way.
	Escaped bool
	// Options says that the variadic parameter takes the encoder's options.
	Options bool
	// Reflected says that the parameter is a reflect.Value, and its content is meant.
	Reflected bool
	// Dry says that the output is thrown away, so that a caller can make a probe of it.
	Dry   bool
	When  value.When
	Route []string // the functions on the way, the encoder last
	// Placed says that it leads through a field whose stores are checked, so callers need not pass it on. It is in no fact.
	Placed bool
	// Site is the call in a closure that encodes a captured variable. It is in no fact.
	Site Site
}

// A Site is the argument of a call, or the value in a store.
type Site struct {
	Pos    token.Pos // of the call's opening parenthesis, or of the store
	Arg    int       // not counting a receiver, which is -1
	Callee string
}

// A Call is a call of a func or method that the caller supplies.
type Call struct {
	Callee *value.Sym
	Method Method // zero for a func
	Args   []value.Held
	When   value.When
	Hops   int // through how many callers it has been passed
}

// A Method is an interface's method, by names alone.
type Method struct {
	Name      string `json:"n,omitempty"`
	Signature string `json:"s,omitempty"`
	Siblings  string `json:"i,omitempty"` // all the methods of the interface or type, as in typename.Methods
}

// A Store puts a value into a field whose contents are tracked.
type Store struct {
	Field string // "path.Type.Field"
	Value *value.Value
}

// A Write replaces what a reference points to.
type Write struct {
	Through *value.Sym
	Value   *value.Value
}

// A Function is the Code of a func value.
type Function struct {
	Name     string
	Object   types.Object // nil for a literal, and for one that came in a fact
	TypeArgs []types.Type
	Variable string // the exported variable that it was read from, as "path.Name"
	Literal  bool   // of the function under analysis
	// Load returns its summary, or nil. That may be costly, and may change as the analysis goes on.
	Load func() *Summary
}

func (f *Function) String() string { return f.Name }

// Encodes reports whether calling the function may encode an argument.
func (s *Summary) Encodes() bool { return s != nil && len(s.Holes)+len(s.Calls) > 0 }

// Yields reports whether a result is a func that encodes.
func (s *Summary) Yields() bool {
	found := false
	for _, result := range s.Results {
		result.Visit(func(v *value.Value) bool {
			found = found || slices.ContainsFunc(v.Funcs, func(fn value.Func) bool { return fn.Code.(*Function).Load().Encodes() })
			return !found
		})
	}
	return found
}

// Size changes, in practice, whenever a summary does.
func (s *Summary) Size() (size [3]int) {
	if s == nil {
		return size
	}
	size[0] = len(s.Holes) + len(s.Calls)<<8 + len(s.Stores)<<16
	for _, result := range s.Results {
		size[1] += result.Size()
	}
	size[2] = len(s.Writes) + len(s.Escapes)<<8
	return size
}

const (
	maxHoles  = 64
	maxGuards = 4 // conditions kept apart for one hole
	maxRoute  = 8
)

// AddHole adds a hole, unless the summary has it or is full.
func (s *Summary) AddHole(h Hole) {
	if len(h.Route) > maxRoute {
		h.Route = slices.Concat(h.Route[:maxRoute/2], []string{"…"}, h.Route[len(h.Route)-maxRoute/2+1:])
	}
	alike := 0
	for i := range s.Holes {
		old := &s.Holes[i]
		if old.Target != h.Target || old.In != h.In || old.TypeParam != h.TypeParam || old.Whole != h.Whole ||
			old.Escaped != h.Escaped || old.Zero != h.Zero || old.Site != h.Site {
			continue
		}
		if len(old.When.Without(h.When)) == 0 {
			old.Dry = old.Dry && h.Dry
			return
		}
		if len(h.When.Without(old.When)) == 0 {
			*old = h
			return
		}
		if alike++; alike == maxGuards {
			return
		}
	}
	if len(s.Holes) < maxHoles {
		s.Holes = append(s.Holes, h)
	}
}

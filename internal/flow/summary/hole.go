package summary

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A Target is where an argument ends up.
type Target struct {
	Codec codec.ID   `json:"c,omitempty"`
	Mode  codec.Mode `json:"m,omitempty"`
	// Library is the scope of the row that all this stems from.
	Library string `json:"l,omitempty"`

	// Registry, if set, says that the type is only entered in that registry, and nothing is encoded.
	Registry string `json:"r,omitempty"`
	// Pending lists what has to hold besides for a fault to count, and is not yet decided.
	Pending Provisos `json:"p,omitempty"`
}

func (t Target) equal(u Target) bool {
	sameEncoder := t.Codec == u.Codec && t.Mode == u.Mode && t.Library == u.Library
	return sameEncoder && t.Registry == u.Registry && slices.Equal(t.Pending, u.Pending)
}

// A Scope says what of a value is left for the caller to check.
type Scope uint8

// The scopes.
const (
	Contents Scope = iota // what its interfaces hold; its static type was checked where it met the sink
	Whole                 // all of it
	Evidence              // whether it has the fields set on which the faults of its static type depend
)

// A Hole is a part of an argument, or a type argument, that reaches an encoder.
type Hole struct {
	Target
	Scope Scope
	In    *value.Sym // nil if only a type parameter does
	// TypeParam is 1 more than the index of the type parameter that is the part's type, or 0.
	TypeParam int
	When      value.When
	Route     []string // the functions on the way, the encoder last
	// Reply is the struct in which a service sends the part back, or nil. Paths start there.
	Reply types.Type

	Zero      bool // where In is nil, the value is the type's zero
	Escaped   bool // what the part points to may have been changed on the way
	Options   bool // the variadic parameter takes the encoder's options
	Discarded bool // the output is thrown away, so that a caller can make a probe of it
	Exposed   bool // code on the way also keeps the part or looks at it
	Later     bool // it may be encoded after the call has returned, as by a goroutine
	Imported  bool // the encoder is called in another package

	// Site is the call in a closure that encodes a captured variable.
	Site Site
	// Origin is the call in this package that a hole of scope Evidence gathers evidence for.
	Origin Site
}

// AddHole adds a hole, or tells the log that there is no room. Where the guard of one hole implies that of another, only the wider is kept.
func (s *Summary) AddHole(h Hole, log *bound.Log) {
	if h.When.Overflows() {
		log.Add("cases of one type switch")
		return
	}
	h.Route = Shortened(h.Route)
	alike := 0
	for i := range s.Holes {
		old := &s.Holes[i]
		loops, ok := old.canMerge(&h)
		if !ok {
			continue
		}
		when := loops.When(h.When)
		h.Exposed = h.Exposed || old.Exposed
		h.Later = h.Later || old.Later
		old.Exposed, old.Later = h.Exposed, h.Later
		if len(old.When.Without(when)) == 0 {
			old.Discarded = old.Discarded && h.Discarded
			return
		}
		if len(when.Without(old.When)) == 0 {
			h.Discarded = h.Discarded && old.Discarded
			*old = h
			return
		}
		if old.In == h.In {
			alike++
		}
	}
	if !log.Past(bound.GuardsPerHole, alike+1) && !log.Past(bound.Holes, len(s.Holes)+1) {
		s.Holes = append(s.Holes, h)
	}
}

// canMerge reports whether two holes encode the same part in the same way, whatever their guards, routes and loops.
// It also returns what turns the other's loops into h's.
func (h *Hole) canMerge(other *Hole) (value.Renumbering, bool) {
	switch {
	case h.Site != other.Site, h.Origin != other.Origin, h.Scope != other.Scope:
		return nil, false
	case h.TypeParam != other.TypeParam, h.Escaped != other.Escaped, h.Zero != other.Zero:
		return nil, false
	case !h.equal(other.Target):
		return nil, false
	}
	return value.RenumberingOf(other.In, h.In)
}

// Shortened returns a route with its middle left out if it is long.
func Shortened(route []string) []string {
	if len(route) <= bound.RouteSteps {
		return route
	}
	return slices.Concat(route[:bound.RouteSteps/2], []string{"…"}, route[len(route)-bound.RouteSteps/2+1:])
}

package summary

import (
	"cmp"
	"slices"
)

// A Proviso is something that must hold for a fault to count, and that only a caller or the whole program can decide.
type Proviso struct {
	Kind ProvisoKind `json:"k,omitempty"`
	Of   string      `json:"o,omitempty"`
}

// A ProvisoKind is a kind of Proviso.
type ProvisoKind uint8

// The provisos.
const (
	JSONLog     ProvisoKind = iota // the loggers of the families Of write JSON
	Unchanged                      // no importer sets the exported func variable Of, which is on the way
	Chosen                         // a string argument picks this encoder, in a way that is not followed
	OptionGiven                    // an option has set a field that switches the encoding on
	NoFallback                     // the encoder takes the value, for one that it rejects is written another way
)

// String spells the proviso as it stands in a dump.
func (p Proviso) String() string {
	return [...]string{
		JSONLog: "if JSON is the format of ", Unchanged: "read from ", Chosen: "(unsure)", OptionGiven: "(needs an option)", NoFallback: "(with a fallback)",
	}[p.Kind] + p.Of
}

// Provisos has at most one of each kind, in their order. It never changes once it is made.
type Provisos []Proviso

func (list Provisos) find(kind ProvisoKind) (int, bool) {
	return slices.BinarySearchFunc(list, kind, func(p Proviso, kind ProvisoKind) int { return cmp.Compare(p.Kind, kind) })
}

// Has reports whether one of that kind is pending.
func (list Provisos) Has(kind ProvisoKind) bool {
	_, found := list.find(kind)
	return found
}

// Of returns what the one of that kind is about, or "".
func (list Provisos) Of(kind ProvisoKind) string {
	if i, found := list.find(kind); found {
		return list[i].Of
	}
	return ""
}

// With returns the list with one more, unless it has one of that kind.
func (list Provisos) With(kind ProvisoKind, of string) Provisos {
	if i, found := list.find(kind); !found {
		return slices.Insert(slices.Clone(list), i, Proviso{kind, of})
	}
	return list
}

// Without returns the list once the one of that kind is decided.
func (list Provisos) Without(kind ProvisoKind) Provisos {
	return slices.DeleteFunc(slices.Clone(list), func(p Proviso) bool { return p.Kind == kind })
}

package summary

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/value"
)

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
	Kind RecordKind
	Slot slotpath.Path
	// Key is the constant key under which a map in the slot is written or read.
	Key string
	// Picked says that there is a key, and it is not known.
	Picked bool
	// Refers lists the instances, slots and log formats that a put stores.
	Refers []slotpath.Path
	// Adds says that a put leaves what was there, and Initial that it is the first value of a new struct or a variable.
	Adds    bool
	Initial bool
	// Open says that a put may store something that is not known.
	Open bool
	// Unasked says that the function of a drain leaves it to its callers which struct is encoded, and they need not be in view.
	Unasked bool
	// Sole says of such a drain that nothing else is ever done with what the slot holds.
	Sole bool
	// Function is where it is written, and Callee the function that it calls there.
	Function string
	Callee   string
	// Anchor names the expression that has the value. It is empty in a dependency.
	Anchor anchor.Anchor
}

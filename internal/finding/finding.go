// Package finding is what the analyzer tells the command about a diagnostic, as data.
//
// It travels as JSON in the diagnostic's Category, so that the command never parses a message.
package finding

import (
	"strings"

	"github.com/serialvet/serialvet/internal/anchor"
)

// A Finding is the data behind one diagnostic.
type Finding struct {
	Kind Kind `json:"kind"`
	// Rule is the rule of the first culprit, or of a Directive.
	Rule string `json:"rule,omitempty"`
	// Function is the declaration that holds the diagnostic: "Run", "Server.Start", or a variable or type.
	Function string `json:"function,omitempty"`
	// Callee is the called function, as the message gives it.
	Callee string `json:"callee,omitempty"`
	// Route lists the functions after the callee on the way to the encoder.
	Route    []string  `json:"route,omitempty"`
	Culprits []Culprit `json:"culprits,omitempty"`
	// More counts the culprits that are not listed.
	More int `json:"more,omitempty"`
	// Remedy is the sentence that ends the message, if there is one.
	Remedy string `json:"remedy,omitempty"`
	// Codec and Unknown describe a Site. Its value was seen whole if Unknown is empty.
	Codec   string    `json:"codec,omitempty"`
	Unknown []Unknown `json:"unknown,omitempty"`
	// Silenced lists the faults of a Site that are not reported.
	Silenced []Silenced `json:"silenced,omitempty"`
	// Wrapper is set for a Site that is seen whole only if another package calls its function.
	Wrapper Wrapper `json:"wrapper,omitzero"`
	// Uncounted says that a Site is listed only for what is Silenced there, and does not count in the share of sites that are seen whole.
	Uncounted bool `json:"uncounted,omitempty"`
	// Link is set if the value reaches the encoder through a field or variable.
	Link Link `json:"link,omitzero"`
	// Anchor names the call that has the value, if that lies in another package. The command moves the finding there.
	Anchor anchor.Anchor `json:"anchor,omitempty"`
	// Across is for -fix alone.
	Across Across `json:"across,omitzero"`
	// Sources describes a Receipt: the text that was analyzed, by file name. It is empty for a dependency.
	Sources map[string]Digest `json:"sources,omitempty"`
}

// Label returns what ends a message: " [unsupported, lost-error]".
func Label(rules ...string) string { return " [" + strings.Join(rules, ", ") + "]" }

// Program is the Callee of a finding that only the whole program shows.
const Program = "this program"

// A Kind is a kind of diagnostic.
type Kind string

// The kinds.
const (
	Value       Kind = "value"      // a value or type with culprits
	Directive   Kind = "directive"  // a directive or setting that is wrong; the message says how
	Site        Kind = "site"       // an encode call, listed on request; no fault
	Summary     Kind = "summary"    // what is inferred of a function, listed on request; no fault
	Usage       Kind = "usage"      // what the package does that a fix could break; no fault
	Receipt     Kind = "receipt"    // the package was analyzed; no fault
	Changes     Kind = "changes"    // under a migration: a call of encoding/json, whose culprits are what v2 would change
	InFramework Kind = "framework"  // the same for a call that a dependency makes
	SharedTags  Kind = "shared"     // the same for another encoder that reads the tag json
	Panic       Kind = "panic"      // the analysis of a declaration broke off; the message says how
	Unfinished  Kind = "unfinished" // the analysis of the package broke off; the message says how
)

// A Culprit is one verdict on one path.
type Culprit struct {
	Rule    string `json:"rule"`
	Verdict string `json:"verdict"` // "fails" or "loses"
	Path    string `json:"path"`
	Type    string `json:"type"`
	Codec   string `json:"codec"`
	Why     string `json:"why"`
	// Condition is empty, or such as "when it is set".
	Condition string `json:"condition,omitempty"`
	Remedy    string `json:"remedy,omitempty"`
	// RemedyIfOwn is for the command alone. It replaces Remedy and Cause if the field, which is another module's, lies in a checked file.
	RemedyIfOwn string `json:"remedyIfOwn,omitempty"`
	// Caution says what else the remedy would change, if that is why there is no fix.
	Caution string `json:"caution,omitempty"`
	// Field is the last field on the path, as "Type.Field". File and Line give its declaration.
	// All three are empty if the path has no field, and the last two if its place is unknown.
	Field string `json:"field,omitempty"`
	File  string `json:"file,omitempty"`
	Line  int    `json:"line,omitempty"`
	// FieldKey names that field in the whole program, as "path.Type.Field", so that the command can find a place that is unknown.
	FieldKey string `json:"fieldKey,omitempty"`
	// SetIn is the function that sets the field on which the fault depends, if that is known.
	SetIn string `json:"setIn,omitempty"`
	// Cause is zero unless one edit, elsewhere than at that field, would mend all such culprits.
	Cause Cause `json:"cause,omitzero"`
}

// CautionClause returns the part of a message that gives the caution.
func (c Culprit) CautionClause() string { return "no fix for " + c.Path + ", since " + c.Caution }

// A Cause is the declaration of a wrapper, a type or a field on the way, with the edit to make there.
type Cause struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Remedy string `json:"remedy"`
}

// An Unknown is a part of an encoded value that was not seen.
type Unknown struct {
	Path string `json:"path"`
	// Reason is one of a few fixed phrases, so that reasons can be counted.
	Reason string `json:"reason"`
	// Cure is the directive or flag that would bring it into view, if there is one.
	Cure string `json:"cure,omitempty"`
}

// A Silenced is a fault that is not reported.
type Silenced struct {
	Path   string `json:"path"`
	Reason string `json:"reason"` // its name in the list of reasons
	Why    string `json:"why"`
}

// A Wrapper is an exported function that leaves a value to its callers.
type Wrapper struct {
	Name    string  `json:"name"`
	Unknown Unknown `json:"unknown"` // what is not seen if it has none
}

// A Link names the two ends of a finding, and what connects them.
type Link struct {
	From string `json:"from"` // the function that has the value
	Slot string `json:"slot"` // the field, variable or context key
	// EncodedIn is the function that encodes what From stores in the slot.
	EncodedIn string `json:"encodedIn,omitempty"`
	// WiredIn is the function that stores into the slot what From calls.
	WiredIn string `json:"wiredIn,omitempty"`
}

// String words the link, or returns "" for the zero Link.
func (l Link) String() string {
	switch {
	case l.Slot == "":
		return ""
	case l.EncodedIn != "":
		return l.From + " puts it in " + l.Slot + ", which " + l.EncodedIn + " encodes"
	case l.WiredIn != "":
		return l.From + " hands it to " + l.Slot + ", which " + l.WiredIn + " sets"
	}
	return l.From + " hands it to " + l.Slot
}

// FieldRef returns the declaration of the last field on the path. It is zero if there is none.
func (c Culprit) FieldRef() FieldRef {
	return FieldRef{File: c.File, Line: c.Line, Name: c.Field[strings.LastIndexByte(c.Field, '.')+1:]}
}

// TypeNote returns what goes in parentheses after a name or path: the culprit's type, unless that would only repeat it.
func (c Culprit) TypeNote(name string) string {
	t := strings.TrimLeft(c.Type, "*")
	if name == t || strings.HasSuffix(name, ".("+t+")") {
		return "as a whole"
	}
	return c.Type
}

// Package finding is what the analyzer tells the command about a diagnostic, as data.
//
// It travels as JSON in the diagnostic's Category, so that the command never parses a message.
package finding

// A Finding is the data behind one diagnostic.
type Finding struct {
	Kind Kind `json:"kind"`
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
}

// A Kind is a kind of diagnostic.
type Kind string

// The kinds.
const (
	Value      Kind = "value"      // a value or type with culprits
	Directive  Kind = "directive"  // a directive or setting that is wrong; the message says how
	Site       Kind = "site"       // an encode call, listed on request; no fault
	Receipt    Kind = "receipt"    // the package was analyzed; no fault
	Unfinished Kind = "unfinished" // the analysis of the package broke off; the message says how
)

// A Culprit is one verdict on one path.
type Culprit struct {
	Verdict string `json:"verdict"` // "fails" or "loses"
	Path    string `json:"path"`
	Type    string `json:"type"`
	Codec   string `json:"codec"`
	Why     string `json:"why"`
	// Condition is empty, or such as "when it is set".
	Condition string `json:"condition,omitempty"`
	Remedy    string `json:"remedy,omitempty"`
	// Field is the last field on the path, as "Type.Field". File and Line give its declaration.
	// All three are empty if the path has no field, and the last two if its place is unknown.
	Field string `json:"field,omitempty"`
	File  string `json:"file,omitempty"`
	Line  int    `json:"line,omitempty"`
}

// An Unknown is a part of an encoded value that was not seen.
type Unknown struct {
	Path string `json:"path"`
	// Reason is one of a few fixed phrases, so that reasons can be counted.
	Reason string `json:"reason"`
}

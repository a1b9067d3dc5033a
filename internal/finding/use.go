package finding

// A Use is something that a package does with a field or type, or that a function does, and that a fix elsewhere could break.
type Use struct {
	Of  FieldRef `json:"of"`
	How How      `json:"how"`
	// Key is that of the struct tag which the codec reads. It is empty if that may be any.
	Key string `json:"key,omitempty"`
	// By is the declaration that does it, with its package.
	By string `json:"by"`
}

// How is a kind of Use.
type How string

// The kinds of use.
const (
	Decodes   How = "decodes"
	MayDecode How = "may-decode" // it is handed to code that is not followed
	Reads     How = "reads"
	Writes    How = "writes" // with an encoder that has a form for it
	Hides     How = "hides"  // another field of the same name, in the struct By

	OnlyComputes    How = "only-computes"    // of a function: a call has no effect
	ChangesReceiver How = "changes-receiver" // of a marshaler
)

// A Stake is a field, type or function whose treatment a fix changes.
type Stake struct {
	Of     FieldRef `json:"of"`
	Change Change   `json:"change"`
	// Key is that of the struct tag which the encoder reads.
	Key string `json:"key,omitempty"`
	// Culprit is the path that the fix cures.
	Culprit string `json:"culprit"`
}

// A Change is what a fix does to a Stake.
type Change string

// The changes.
const (
	SkipsFillable   Change = "skips-fillable"   // a field for which a decoder takes input
	SkipsUnfillable Change = "skips-unfillable" // a plain func or channel
	SkipsLock       Change = "skips-lock"       // which holds no data, but stands in what has been written
	WritesOneWay    Change = "writes-one-way"   // a type's marshaler is called, and it has no unmarshaler to match
	CallsMarshaler  Change = "calls-marshaler"
	CallsFunc       Change = "calls-func"
)

// IsTag reports whether the change is a skip tag.
func (c Change) IsTag() bool { return c == SkipsFillable || c == SkipsUnfillable || c == SkipsLock }

// Uses holds the uses of each field and type.
type Uses map[FieldRef][]Use

// Add adds some.
func (u Uses) Add(uses []Use) {
	for _, use := range uses {
		u[use.Of] = append(u[use.Of], use)
	}
}

// Harm says what the change would break. It is empty if no use speaks against it.
func (u Uses) Harm(s Stake) string {
	decoder := u.decoderOf(s)
	switch {
	case s.Change.IsTag():
		return u.harmOfTag(s, decoder)
	case s.Change == WritesOneWay && decoder != "":
		return decoder + ", and " + s.Of.Name + " has no unmarshaler that would read what its marshaler writes"
	case s.Change == CallsMarshaler && u.by(s, ChangesReceiver) != "":
		return u.by(s, ChangesReceiver) + " changes the value that it writes"
	case s.Change == CallsFunc && u.by(s, OnlyComputes) == "":
		return "a call of " + s.Of.Name + " may change something, wait or panic"
	}
	return ""
}

func (u Uses) harmOfTag(s Stake, decoder string) string {
	if by := u.by(s, Hides); by != "" {
		return "the tag would bring out another field of that name in " + by
	}
	if by := u.by(s, Writes); by != "" {
		return by + " writes the field with another encoder, which obeys that tag too"
	}
	reader := u.by(s, Reads)
	switch {
	case decoder == "":
		return ""
	case s.Change == SkipsFillable:
		return decoder + ", and the tag would stop that too; to keep it, encode a struct that lacks the field"
	case s.Change == SkipsLock:
		return decoder + ", and with the tag a decoder that rejects unknown fields would fail on what has been written so far"
	case reader != "":
		return decoder + " and " + reader + " uses the field; with the tag, input for it is dropped without an error"
	}
	return ""
}

func (u Uses) decoderOf(s Stake) string {
	if by := u.by(s, Decodes); by != "" {
		return by + " decodes it"
	}
	if by := u.by(s, MayDecode); by != "" {
		return by + " hands it to code that may decode it"
	}
	return ""
}

// by returns the first declaration that makes such a use, or "".
func (u Uses) by(s Stake, how How) string {
	for _, use := range u[s.Of] {
		sameTag := use.Key == "" || s.Key == "" || use.Key == s.Key
		if use.How == how && sameTag {
			return use.By
		}
	}
	return ""
}

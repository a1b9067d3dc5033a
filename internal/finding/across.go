package finding

// Across is what the command needs to weigh a fix against all packages, and to make one in another package than the call's.
type Across struct {
	// Skips are the tags that the finding needs there. It is empty unless each culprit has a fix.
	Skips []Skip `json:"skips,omitempty"`
	// Local are the tags that the finding's own fix adds.
	Local []Skip `json:"local,omitempty"`
	// Stakes are what those tags, or the fix's other edits, change.
	Stakes []Stake `json:"stakes,omitempty"`
	// Uses describes a Usage.
	Uses []Use `json:"uses,omitempty"`
	// Given lists the fields at fault that the call plainly sets.
	Given []FieldRef `json:"given,omitempty"`
}

// A Skip asks for the tag Key:"-" on a field.
type Skip struct {
	Field FieldRef `json:"field"`
	Key   string   `json:"key"`
}

// A FieldRef is the declaration of a field, or in a Use or Stake also of a type.
type FieldRef struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Name string `json:"name"`
}

package report

import (
	"cmp"
	"go/token"

	"golang.org/x/tools/go/analysis"
)

// A Witness is a store that sets the field on which a fault depends.
type Witness struct {
	// Field is empty if Pos is a call that passes the field set.
	Field string
	// Pos is not valid if the store is in another package.
	Pos token.Pos
	// Function holds the store. It is empty if that is the function of the report.
	Function string
}

// Witnessed makes the culprit point to a store.
func (c *Culprit) Witnessed(w Witness) {
	c.witness = w
	if c.Condition != "" {
		c.SetIn = w.Function
	}
}

func (w Witness) related() analysis.RelatedInformation {
	return analysis.RelatedInformation{Pos: w.Pos, Message: cmp.Or(w.Field, "it") + " is set here"}
}

package govet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	tool "github.com/serialvet/serialvet/internal/cli/unit"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/rules/tagged"
)

// A Diagnostic is a finding or an encode call, with its place.
type Diagnostic struct {
	finding.Finding
	Package    string
	Start, End Position
	Message    string
	// Fix holds the edits of the suggested fix, if there is one and it lies in a main module.
	Fix []Edit
	// Wiring is where the analyzer put a finding that was moved to the call with the value. It is zero for any other.
	Wiring Wiring
}

// A Wiring is the code that brings a value of another package to an encoder.
type Wiring struct {
	Package, Function string
	Position
}

// FoundIn returns the package whose analysis gave the finding.
func (d Diagnostic) FoundIn() string { return cmp.Or(d.Wiring.Package, d.Package) }

// Repeats reports whether two findings say the same in the same place, as when two programs wire one call alike.
func (d Diagnostic) Repeats(other Diagnostic) bool { return compare(d, other) == 0 }

// String returns the place and the message.
func (d Diagnostic) String() string {
	return fmt.Sprintf("%s:%d: %s", d.Start.File, d.Start.Line, d.Message)
}

// IsOfDeclaration reports whether a finding follows from a struct's declaration, and not from an encode call.
// It stands on the field, or where an importer first hands a value of the struct over.
func (d Diagnostic) IsOfDeclaration() bool { return d.Rule == tagged.Rule.Name }

// UnlabelledMessage returns the message without the name of the rule at its end.
func (d Diagnostic) UnlabelledMessage() string {
	return strings.TrimSuffix(d.Message, finding.Label(d.Rule))
}

// A Position is a place in a file. Column counts bytes from 1, and is 0 below a //line directive.
type Position struct {
	File         string
	Line, Column int
}

// An Edit is one of a fix, as the tool writes it.
type Edit = tool.Edit

// UnmarshalText reads FILE:LINE:COLUMN or FILE:LINE.
func (p *Position) UnmarshalText(text []byte) error {
	file, last := cutNumber(string(text))
	if shorter, line := cutNumber(file); line > 0 {
		*p = Position{shorter, line, last}
	} else {
		*p = Position{file, last, 0}
	}
	return nil
}

func cutNumber(text string) (string, int) {
	if colon := strings.LastIndexByte(text, ':'); colon >= 0 {
		if n, err := strconv.Atoi(text[colon+1:]); err == nil {
			return text[:colon], n
		}
	}
	return text, 0
}

func compare(a, b Diagnostic) int {
	return cmp.Or(
		cmp.Compare(a.Start.File, b.Start.File),
		cmp.Compare(a.Start.Line, b.Start.Line),
		cmp.Compare(a.Start.Column, b.Start.Column),
		cmp.Compare(a.Codec, b.Codec),
		cmp.Compare(a.Message, b.Message),
		cmp.Compare(len(b.Unknown), len(a.Unknown)),
	)
}

package govet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
)

// A Diagnostic is a finding or an encode call, with its place.
type Diagnostic struct {
	finding.Finding
	Package    string
	Start, End Position
	Message    string
	// Fix holds the edits of the suggested fix, if there is one and it lies in a main module.
	Fix []Edit
}

// A Position is a place in a file. Column counts bytes from 1, and is 0 below a //line directive.
type Position struct {
	File         string
	Line, Column int
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	File  string `json:"filename"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	New   string `json:"new"`
}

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

// decodeUnit reads what go vet prints for one package: a list of diagnostics, or the analyzer's error.
func decodeUnit(data json.RawMessage, pkg listedPackage) ([]Diagnostic, error) {
	var printed []struct {
		Category  string
		Posn, End Position
		Message   string
		Fixes     []struct{ Edits []Edit } `json:"suggested_fixes"`
	}
	if json.Unmarshal(data, &printed) != nil {
		return nil, fmt.Errorf("the analysis of %s ended with %s", pkg.ImportPath, data)
	}
	diagnostics := make([]Diagnostic, len(printed))
	for i, p := range printed {
		d := Diagnostic{Package: pkg.ImportPath, Start: p.Posn, End: p.End, Message: p.Message}
		if err := json.Unmarshal([]byte(p.Category), &d.Finding); err != nil {
			return nil, fmt.Errorf("the analysis of %s gave a diagnostic without data: %s", pkg.ImportPath, p.Message)
		}
		if d.Kind == finding.Unfinished {
			return nil, fmt.Errorf("%s: %s", pkg.ImportPath, p.Message)
		}
		if len(p.Fixes) > 0 && pkg.editable() {
			d.Fix = p.Fixes[0].Edits
		}
		diagnostics[i] = d
	}
	return diagnostics, nil
}

package render

import (
	"encoding/json"
	"io"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

type jsonPlace struct {
	Package   string `json:"package"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
}

type jsonFinding struct {
	jsonPlace
	Message string `json:"message"`
	finding.Finding
	Wiring  jsonWiring `json:"wiring,omitzero"`
	Fixable bool       `json:"fixable"`
}

type jsonWiring struct {
	Package  string `json:"package"`
	Function string `json:"function,omitempty"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// JSON writes one object with a list of the findings.
func (p *Printer) JSON(findings []govet.Diagnostic) error {
	list := make([]jsonFinding, len(findings))
	for i, d := range findings {
		wiring := jsonWiring{d.Wiring.Package, d.Wiring.Function, p.SlashPath(d.Wiring.File), d.Wiring.Line}
		list[i] = jsonFinding{p.jsonPlace(d), d.Message, d.Finding, wiring, len(d.Fix) > 0}
		list[i].Culprits, list[i].Across = nil, finding.Across{}
		for _, c := range d.Culprits {
			c.File = p.SlashPath(c.File)
			c.Cause.File = p.SlashPath(c.Cause.File)
			list[i].Culprits = append(list[i].Culprits, c)
		}
	}
	return writeJSON(p.Out, struct {
		Findings []jsonFinding `json:"findings"`
	}{list})
}

func (p *Printer) jsonPlace(d govet.Diagnostic) jsonPlace {
	return jsonPlace{d.Package, p.SlashPath(d.Start.File), d.Start.Line, d.Start.Column, d.End.Line, d.End.Column}
}

func writeJSON[T any](out io.Writer, document T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

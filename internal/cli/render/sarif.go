package render

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

// The parts of SARIF 2.1.0 that serialvet writes.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool       sarifTool     `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifTool struct {
		Driver sarifDriver `json:"driver"`
	}
	sarifDriver struct {
		Name           string      `json:"name"`
		Version        string      `json:"version"`
		InformationURI string      `json:"informationUri"`
		Rules          []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string       `json:"id"`
		ShortDescription sarifMessage `json:"shortDescription"`
	}
	sarifResult struct {
		RuleID           string          `json:"ruleId"`
		Level            string          `json:"level"`
		Message          sarifMessage    `json:"message"`
		Locations        []sarifLocation `json:"locations"`
		RelatedLocations []sarifLocation `json:"relatedLocations,omitempty"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		PhysicalLocation sarifPhysicalLocation `json:"physicalLocation"`
		Message          sarifMessage          `json:"message,omitzero"`
	}
	sarifPhysicalLocation struct {
		ArtifactLocation sarifArtifact `json:"artifactLocation"`
		Region           sarifRegion   `json:"region,omitzero"`
	}
	sarifArtifact struct {
		URI       string `json:"uri"`
		URIBaseID string `json:"uriBaseId,omitempty"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
		EndLine     int `json:"endLine,omitempty"`
		EndColumn   int `json:"endColumn,omitempty"`
	}
)

// SARIF writes a SARIF 2.1.0 log with one result for each finding.
func (p *Printer) SARIF(findings []govet.Diagnostic) error {
	results := make([]sarifResult, len(findings))
	for i, d := range findings {
		results[i] = p.sarifResult(d)
	}
	return writeJSON(p.Out, sarifLog{
		Schema:  "https://json.schemastore.org/sarif-2.1.0.json",
		Version: "2.1.0",
		Runs: []sarifRun{{
			Tool: sarifTool{sarifDriver{"serialvet", p.Version, "https://github.com/serialvet/serialvet", []sarifRule{
				{"fails", sarifMessage{"The encoder returns an error or panics on this value."}},
				{"loses", sarifMessage{"The encoder drops or empties a part of this value without an error."}},
				{string(finding.Directive), sarifMessage{"A serialvet directive or setting is wrong."}},
				{string(finding.Value), sarifMessage{"This value has more culprits than its baseline records."}},
			}}},
			ColumnKind: "utf16CodeUnits",
			Results:    results,
		}},
	})
}

func (p *Printer) sarifResult(d govet.Diagnostic) sarifResult {
	region := sarifRegion{d.Start.Line, p.utf16Column(d.Start), d.End.Line, p.utf16Column(d.End)}
	result := sarifResult{
		RuleID:    rule(d),
		Level:     level(rule(d)),
		Message:   sarifText(d.Message),
		Locations: []sarifLocation{{PhysicalLocation: sarifPhysicalLocation{p.sarifArtifact(d.Start.File), region}}},
	}
	for _, c := range d.Culprits {
		related := sarifLocation{
			sarifPhysicalLocation{p.sarifArtifact(c.File), sarifRegion{StartLine: c.Line}},
			sarifText(c.Field + " is declared here"),
		}
		if c.File != "" && !slices.Contains(result.RelatedLocations, related) {
			result.RelatedLocations = append(result.RelatedLocations, related)
		}
	}
	return result
}

func (p *Printer) sarifArtifact(file string) sarifArtifact {
	path := p.Path(file)
	if filepath.IsAbs(path) {
		return sarifArtifact{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()}
	}
	return sarifArtifact{(&url.URL{Path: filepath.ToSlash(path)}).String(), "%SRCROOT%"}
}

// sarifText keeps text from being read as a placeholder, {0}, or as a link, [text](target).
func sarifText(text string) sarifMessage {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return sarifMessage{strings.NewReplacer("{", "{{", "}", "}}").Replace(text)}
}

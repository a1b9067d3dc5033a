package render

import (
	"cmp"
	"fmt"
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
	sarifResult struct {
		RuleID           string            `json:"ruleId"`
		Level            string            `json:"level"`
		Message          sarifMessage      `json:"message"`
		Locations        []sarifLocation   `json:"locations"`
		RelatedLocations []sarifLocation   `json:"relatedLocations,omitempty"`
		Fingerprints     sarifFingerprints `json:"partialFingerprints"`
		Properties       sarifProperties   `json:"properties"`
	}
	sarifProperties struct {
		Verdict string `json:"verdict"`
	}
	sarifFingerprints struct {
		// Line is the only one that GitHub's code scanning reads. It is empty if the source cannot be read.
		Line    string `json:"primaryLocationLineHash,omitempty"`
		Finding string `json:"serialvet/v1"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		ID               int                   `json:"id,omitempty"`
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
	occurrences := make(map[string]int)
	hashes := make(map[string][]string)
	for i, d := range findings {
		id := fingerprint(d)
		occurrences[id]++
		results[i] = p.sarifResult(d)
		results[i].Fingerprints.Finding = fmt.Sprintf("%s:%d", id, occurrences[id])
		if _, exists := p.sourceLine(d.Start); !exists {
			continue
		}
		if hashes[d.Start.File] == nil {
			hashes[d.Start.File] = lineHashes(strings.Join(p.sources[d.Start.File], "\n"))
		}
		results[i].Fingerprints.Line = hashes[d.Start.File][d.Start.Line-1]
	}
	return writeJSON(p.Out, sarifLog{
		Schema:  "https://json.schemastore.org/sarif-2.1.0.json",
		Version: "2.1.0",
		Runs: []sarifRun{{
			Tool:       sarifTool{sarifDriver{"serialvet", p.Version, "https://github.com/serialvet/serialvet", sarifRules()}},
			ColumnKind: "utf16CodeUnits",
			Results:    results,
		}},
	})
}

func (p *Printer) sarifResult(d govet.Diagnostic) sarifResult {
	region := sarifRegion{d.Start.Line, p.utf16Column(d.Start), d.End.Line, p.utf16Column(d.End)}
	result := sarifResult{
		RuleID:     d.Rule,
		Properties: sarifProperties{verdict(d)},
		Level:      level(verdict(d)),
		Message:    sarifText(d.Message),
		Locations:  []sarifLocation{{PhysicalLocation: sarifPhysicalLocation{p.sarifArtifact(d.Start.File), region}}},
	}
	// Code scanning shows a related location only if the message links to it.
	var linked []finding.FieldRef
	for _, c := range d.Culprits {
		declared := finding.FieldRef{File: cmp.Or(c.File, c.Cause.File), Line: cmp.Or(c.Line, c.Cause.Line), Name: cmp.Or(c.Field, c.Cause.Name)}
		if declared.File == "" || slices.Contains(linked, declared) {
			continue
		}
		linked = append(linked, declared)
		p.relate(&result, declared.Name, declared.Name+" is declared here", govet.Position{File: declared.File, Line: declared.Line})
	}
	if d.Wiring.File != "" {
		p.relate(&result, "the wiring", "this brings the value to the encoder", d.Wiring.Position)
	}
	return result
}

// fingerprint identifies a finding as a baseline does, so that an alert survives moved code and new wording.
func fingerprint(d govet.Diagnostic) string {
	parts := []string{d.Package, d.Function, d.Callee}
	for _, c := range d.Culprits {
		parts = append(parts, c.Verdict, c.Path, c.Codec)
	}
	if len(d.Culprits) == 0 {
		parts = append(parts, d.UnlabelledMessage())
	}
	return string(finding.DigestOf([]byte(strings.Join(parts, "\x00"))))[:16]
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
	return sarifMessage{strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(text)}
}

// relate adds a related location, and a link to it.
func (p *Printer) relate(result *sarifResult, name, text string, at govet.Position) {
	id := len(result.RelatedLocations) + 1
	place := sarifPhysicalLocation{p.sarifArtifact(at.File), sarifRegion{StartLine: at.Line}}
	result.RelatedLocations = append(result.RelatedLocations, sarifLocation{id, place, sarifText(text)})
	result.Message.Text += fmt.Sprintf("\nSee [%s](%d).", sarifText(name).Text, id)
}

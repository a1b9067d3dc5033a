// Package oracle decides from an encoder's real output whether the analyzer's report is right.
//
// It knows no codec. A failure is an error; a loss is a mark that is missing from the
// output. All that it adds is the list of losses that serialvet is meant to keep quiet about.
package oracle

import (
	"bytes"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/conformance/internal/typegen"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/rules/unexported"
)

// An Oracle judges the reports for one encoder.
type Oracle struct {
	encoder encoders.Encoder
	// calls holds the marshalers that the encoder was seen to call.
	calls      map[string]bool
	unmodelled *regexp.Regexp
}

// Unmodelled is the judgement on silence about an error that the encoder lists under that name.
const Unmodelled = "unmodelled failure"

// New learns from the outcomes of all cases which marshalers the encoder knows.
func New(encoder encoders.Encoder, cases []typegen.Case, outcomes []encoders.Outcome) Oracle {
	o := Oracle{encoder: encoder, calls: map[string]bool{}}
	if encoder.Unmodelled != "" {
		o.unmodelled = regexp.MustCompile(encoder.Unmodelled)
	}
	for i, c := range cases {
		for _, m := range c.Marks {
			if m.Method != "" && !m.InKey && holdsAny(outcomes[i].Output, m.Texts) {
				o.calls[m.Method] = true
			}
		}
	}
	return o
}

// Judge returns what is wrong with the report on a case, or "". The zero Finding is no report.
func (o Oracle) Judge(c typegen.Case, outcome encoders.Outcome, report finding.Finding) string {
	fails := slices.ContainsFunc(report.Culprits, func(c finding.Culprit) bool { return c.Verdict == "fails" })
	missed := outcome.Error != "" && !fails
	switch {
	case missed && o.unmodelled != nil && o.unmodelled.MatchString(outcome.Error):
		return Unmodelled
	case missed:
		return "missed failure"
	case outcome.Error == "" && fails:
		return "false failure"
	case fails:
		return ""
	case o.encoder.Lossless && len(report.Culprits) > 0:
		return "false loss"
	case o.encoder.Lossless:
		return ""
	}
	for _, culprit := range report.Culprits {
		if culprit.Rule == unexported.Rule.Name && isSetAndAbsent(culprit, c, outcome.Output) {
			continue
		}
		if !slices.ContainsFunc(c.Marks, func(m typegen.Mark) bool { return covers(culprit, m) && o.mayBeLost(m, outcome.Output) }) {
			return "false loss of " + culprit.Path
		}
	}
	if report.More > 0 {
		return "" // any loss may be among those that are not listed
	}
	for _, m := range c.Marks {
		named := slices.ContainsFunc(report.Culprits, func(culprit finding.Culprit) bool { return covers(culprit, m) })
		if !named && o.mayBeLost(m, outcome.Output) && o.mustBeReported(m) {
			return fmt.Sprintf("missed loss of %s %v %s", strings.Join(names(m.Path), "."), m.Texts, m.Method)
		}
	}
	return ""
}

// isSetAndAbsent reports whether the value sets a culprit's field, and the output lacks its name. An unexported field has no marks.
func isSetAndAbsent(culprit finding.Culprit, c typegen.Case, output []byte) bool {
	fields := fieldsOf(culprit.Path)
	if len(fields) == 0 {
		return false
	}
	name := fields[len(fields)-1]
	sets := regexp.MustCompile(`[{ ]` + regexp.QuoteMeta(name) + `: `).MatchString(c.Value)
	return !token.IsExported(name) && sets && !regexp.MustCompile(regexp.QuoteMeta(name)+`\b`).Match(output)
}

// mayBeLost reports whether a mark is missing for a reason that the author did not choose.
func (o Oracle) mayBeLost(m typegen.Mark, output []byte) bool {
	switch {
	case m.Kind != typegen.Untraced && holdsAny(output, m.Texts):
		return false
	case holdsAny(output, m.Within): // a type that encodes itself
		return false
	case m.Method != "" && !o.calls[m.Method]: // another encoder's marshaler
		return false
	case m.Unset && !o.encoder.ReadsTypes: // below a nil, where the encoder does not look
		return false
	case m.Overridden: // hidden by a shallower field, as in Go
		return false
	}
	return !slices.ContainsFunc(m.Path, func(s typegen.Step) bool { return o.tag(s) == "-" })
}

// mustBeReported reports whether a lost mark is beyond doubt, and not usually deliberate.
func (o Oracle) mustBeReported(m typegen.Mark) bool {
	if m.Kind == typegen.Untraced || m.Contested || m.InKey {
		return false // its absence from the output proves nothing
	}
	if m.Channel && o.encoder.DrainsChannels {
		return false
	}
	if m.Kind == typegen.Data || len(m.Path) == 0 {
		return m.Method != "MarshalXMLAttr"
	}
	last := m.Path[len(m.Path)-1]
	// An embedded or inlined type only lends its fields.
	if last.Embedded || o.hasOption(last, "inline", "embed") {
		return false
	}
	omittable := slices.ContainsFunc(m.Path, func(s typegen.Step) bool { return o.hasOption(s, "omitempty", "omitzero") })
	switch m.Kind {
	case typegen.State:
		// These values are zero, so an option may leave them out.
		return !omittable
	case typegen.Call:
		// XML asks for other marshalers outside elements.
		inElement := !o.hasOption(last, "attr", "chardata", "cdata", "comment")
		return inElement && !omittable && m.Method != "MarshalXMLAttr"
	}
	return true
}

func (o Oracle) tag(s typegen.Step) string {
	for _, key := range o.encoder.Tags {
		if value := s.Tag.Get(key); value != "" {
			return value
		}
	}
	return ""
}

func (o Oracle) hasOption(s typegen.Step, options ...string) bool {
	return slices.ContainsFunc(strings.Split(o.tag(s), ",")[1:], func(option string) bool { return slices.Contains(options, option) })
}

// covers reports whether a mark lies at or below a culprit. An untraced mark stands for its own parts too.
func covers(culprit finding.Culprit, m typegen.Mark) bool {
	fields, path := fieldsOf(culprit.Path), names(m.Path)
	if m.Kind == typegen.Untraced && len(fields) > len(path) {
		fields = fields[:len(path)]
	}
	return len(fields) <= len(path) && slices.Equal(fields, path[:len(fields)])
}

var (
	bracketed = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}`)
	// qualified matches a type of another package.
	qualified = regexp.MustCompile(`\b(atomic|big|errors|net|sync|time|tls|unsafe|xml)\.`)
)

// fieldsOf returns the names of the fields in a culprit's path.
func fieldsOf(path string) []string {
	path = qualified.ReplaceAllString(path, "")
	for bracketed.MatchString(path) {
		path = bracketed.ReplaceAllString(path, "")
	}
	fields := strings.Split(path, ".")[1:]
	return slices.DeleteFunc(fields, func(name string) bool { return name == "" })
}

func names(path []typegen.Step) []string {
	list := make([]string, len(path))
	for i, s := range path {
		list[i] = s.Name
	}
	return list
}

func holdsAny(output []byte, texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return bytes.Contains(output, []byte(text)) })
}

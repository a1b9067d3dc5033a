package render

import (
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

type sarifRule struct {
	ID string `json:"id"`
	// DeprecatedIDs lists the rule's verdicts, so that a reader that has stored results under a verdict as id can match them.
	DeprecatedIDs    []string     `json:"deprecatedIds,omitempty"`
	ShortDescription sarifMessage `json:"shortDescription"`
	FullDescription  sarifMessage `json:"fullDescription"`
	Help             sarifHelp    `json:"help"`
}

type sarifHelp struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown"`
}

func sarifRules() (rules []sarifRule) {
	for _, r := range rule.All() {
		described := sarifRule{
			ID: r.Name, DeprecatedIDs: r.Verdicts,
			ShortDescription: sarifMessage{r.Summary},
			FullDescription:  sarifMessage{r.Summary + " " + r.Help},
			Help:             sarifHelp{ruleText(r), RuleMarkdown(r)},
		}
		if r == &rule.UnusedIgnore {
			described.DeprecatedIDs = []string{string(finding.Directive)}
		}
		rules = append(rules, described)
	}
	return rules
}

package render

import "github.com/serialvet/serialvet/internal/rules"

type sarifRule struct {
	ID               string       `json:"id"`
	ShortDescription sarifMessage `json:"shortDescription"`
	FullDescription  sarifMessage `json:"fullDescription"`
	Help             sarifHelp    `json:"help"`
}

type sarifHelp struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown"`
}

func sarifRules() (listed []sarifRule) {
	for _, r := range rules.All() {
		listed = append(listed, sarifRule{
			ID:               r.Name,
			ShortDescription: sarifMessage{r.Summary},
			FullDescription:  sarifMessage{r.Summary + " " + r.Help},
			Help:             sarifHelp{ruleText(r), RuleMarkdown(r)},
		})
	}
	return listed
}

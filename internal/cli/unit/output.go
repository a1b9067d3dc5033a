package unit

import (
	"cmp"
	"encoding/json"
	"go/token"
	"os"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"
)

// These types are the JSON that go vet expects of its tool.
type (
	diagnostic struct {
		Category string `json:"category,omitempty"`
		message
		Fixes   []fix     `json:"suggested_fixes,omitempty"`
		Related []message `json:"related,omitempty"`
	}
	message struct {
		Start string `json:"posn"`
		End   string `json:"end"`
		Text  string `json:"message"`
	}
	fix struct {
		Message string `json:"message"`
		Edits   []Edit `json:"edits"`
	}
)

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	File  string `json:"filename"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	New   string `json:"new"`
}

func writeDiagnostics(config *unitchecker.Config, analyzer string, fset *token.FileSet, all []analysis.Diagnostic) error {
	byUnit := map[string]map[string][]diagnostic{}
	if len(all) > 0 {
		byUnit[config.ID] = map[string][]diagnostic{}
	}
	for _, d := range all {
		byUnit[config.ID][analyzer] = append(byUnit[config.ID][analyzer], describe(fset, d))
	}
	text, err := json.MarshalIndent(byUnit, "", "\t")
	if err != nil {
		return err
	}
	text = append(text, '\n')
	if config.Stdout == "" {
		_, err = os.Stdout.Write(text)
		return err
	}
	return os.WriteFile(config.Stdout, text, 0o600)
}

func describe(fset *token.FileSet, d analysis.Diagnostic) diagnostic {
	at := func(start, end token.Pos, text string) message {
		return message{fset.Position(start).String(), fset.Position(cmp.Or(end, start)).String(), text}
	}
	described := diagnostic{Category: d.Category, message: at(d.Pos, d.End, d.Message)}
	for _, related := range d.Related {
		described.Related = append(described.Related, at(related.Pos, related.End, related.Message))
	}
	for _, suggested := range d.SuggestedFixes {
		f := fix{Message: suggested.Message}
		for _, e := range suggested.TextEdits {
			start, end := fset.Position(e.Pos), fset.Position(cmp.Or(e.End, e.Pos))
			f.Edits = append(f.Edits, Edit{start.Filename, start.Offset, end.Offset, string(e.NewText)})
		}
		described.Fixes = append(described.Fixes, f)
	}
	return described
}

package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/testpkg"
)

// catalogOf returns a catalog that has noted all that its package uses.
func catalogOf(pass *analysis.Pass) *catalog.Catalog {
	c, x := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)}), testpkg.Index(pass)
	for id, used := range pass.TypesInfo.Uses {
		if used.Pkg() != nil && used.Pkg() != pass.Pkg {
			c.NoteUse(x, id, used)
		}
	}
	return c
}

func TestModulesThatAreWorkedOn(t *testing.T) {
	pass := testpkg.Pass(t, "")
	for module, want := range map[*analysis.Module]bool{
		{Path: "example.com"}:                    true,
		{Path: "example.com", Version: "v1.0.0"}: false,
		{Path: "example.com", Version: "v1.0.0", Replace: &analysis.Module{Path: "../fork"}}:                        true,
		{Path: "example.com", Version: "v1.0.0", Replace: &analysis.Module{Path: "example.org", Version: "v1.1.0"}}: false,
	} {
		pass.Module = module
		if got := catalogOf(pass).Own; got != want {
			t.Errorf("%+v: Own is %v", module, got)
		}
	}
}

func TestReplaceAttr(t *testing.T) {
	for body, silenced := range map[string]bool{
		`a.Key = "msg"; return a`:                     false,
		`return slog.String(a.Key, a.Value.String())`: true,
	} {
		c := catalogOf(testpkg.Pass(t, `import "log/slog"
func New() slog.Handler {
	replace := func(_ []string, a slog.Attr) slog.Attr { `+body+` }
	return slog.NewJSONHandler(nil, &slog.HandlerOptions{ReplaceAttr: replace})
}`))
		target := summary.Target{Library: "log/slog", Pending: summary.Provisos{{Kind: summary.JSONLog, Of: "log/slog"}}}
		if !c.WritesJSON(target) || c.Silenced(target, false) != silenced {
			t.Errorf("%s: WritesJSON is %v, and Silenced %v", body, c.WritesJSON(target), c.Silenced(target, false))
		}
	}
}

func TestLogsThatADependencyInstalls(t *testing.T) {
	pass := testpkg.Pass(t, `import "log/slog"
var own *slog.Logger
func asJSON() *slog.Logger { return slog.New(slog.NewJSONHandler(nil, nil)) }
func Install() { slog.SetDefault(asJSON()) }
func New() *slog.Logger { return asJSON() }
func Start() { own = asJSON() }
func Either(plain bool) { Install(); if plain { slog.SetDefault(slog.New(slog.NewTextHandler(nil, nil))) } }`)
	pass.Module = &analysis.Module{Path: "example.com", Version: "v1.0.0"}
	stated := catalogOf(pass)
	stated.TellInstalledLogs(testpkg.Index(pass))
	for name, want := range map[string]string{"Install": "log/slog log/slog.SetDefault", "New": "log/slog", "Start": "", "Either": ""} {
		var families []string
		for _, note := range stated.Notes(testpkg.Lookup(pass.Pkg, name)) {
			families = append(families, note.Subject)
		}
		slices.Sort(families)
		if got := strings.Join(families, " "); got != want {
			t.Errorf("%s installs %q, want %q", name, got, want)
		}
	}
}

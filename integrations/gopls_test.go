package integrations

import (
	"slices"
	"strings"
	"testing"
)

// find returns the place of some text in an ASCII file of the project.
func (p project) find(t *testing.T, file, text string) lspPosition {
	t.Helper()
	before, _, ok := strings.Cut(p.read(t, file), text)
	if !ok {
		t.Fatalf("no %q in %s", text, file)
	}
	return lspPosition{strings.Count(before, "\n"), len(before) - strings.LastIndexByte(before, '\n') - 1}
}

func saying(text string) func([]lspDiagnostic) bool {
	return func(diagnostics []lspDiagnostic) bool {
		return slices.ContainsFunc(diagnostics, func(d lspDiagnostic) bool { return strings.Contains(d.Message, text) })
	}
}

func TestEditorQuickFix(t *testing.T) {
	const file = "api/local.go"
	p := newProject(t)
	e := startEditor(t, p)
	e.open(file)
	d := e.await(file, saying("fails on Ticket.Closed"))[0]

	if want := p.find(t, file, "ticket) //"); d.Range.Start != want {
		t.Errorf("the diagnostic starts at %v, want %v", d.Range.Start, want)
	}
	field := p.find(t, file, "Closed chan")
	if !slices.ContainsFunc(d.Related, func(r lspRelated) bool {
		return r.Location.URI == e.uri(file) && r.Location.Range.Start == field
	}) {
		t.Errorf("no related position at %v in %+v", field, d.Related)
	}

	fixes := e.quickFixes(file, d)
	if len(fixes) != 1 || len(fixes[0].Edit.DocumentChanges) != 1 {
		t.Fatalf("want one fix to one file, got %+v", fixes)
	}
	e.change(file, fixes[0].Edit.DocumentChanges[0].Edits...)
	e.await(file, func(diagnostics []lspDiagnostic) bool { return len(diagnostics) == 0 })
}

func TestEditorFollowsUnsavedEditInAnotherPackage(t *testing.T) {
	const calls, types = "api/api.go", "model/model.go"
	p := newProject(t)
	e := startEditor(t, p)
	e.open(calls)
	e.open(types)
	if saying("Price")(e.await(calls, saying("fails on model.Job.Done"))) {
		t.Fatal("Price is reported before the edit")
	}

	at := p.find(t, types, "Cents int")
	e.change(types, lspEdit{lspRange{at, at}, "Format func() string; "})
	diagnostics := e.await(calls, saying("fails on model.Price.Format"))
	if !slices.ContainsFunc(diagnostics, func(d lspDiagnostic) bool {
		return len(d.Related) > 0 && d.Related[0].Location.URI == e.uri(types) && d.Related[0].Location.Range.Start.Line == at.Line
	}) {
		t.Errorf("no related position on line %d of %s in %+v", at.Line, types, diagnostics)
	}
}

func TestGoplsFlagsTakeEffect(t *testing.T) {
	p := newProject(t)
	for _, flags := range []string{"", "-loses=false", ""} {
		t.Setenv("SERIALVET_FLAGS", flags)
		if reports := p.goplsReports(t); mentions(reports, " loses ") != (flags == "") || !mentions(reports, " fails ") {
			t.Errorf("SERIALVET_FLAGS=%s gives %v", flags, reports)
		}
	}
}

func TestGoplsDisablesARule(t *testing.T) {
	t.Setenv("SERIALVET_FLAGS", "-disable=unsupported")
	if reports := newProject(t).goplsReports(t); mentions(reports, "[unsupported]") || !mentions(reports, "[tagged]") {
		t.Errorf("reports: %v", reports)
	}
}

func TestGoplsRefusesWrongFlags(t *testing.T) {
	for flags, want := range map[string]string{"-strikt": "not defined: -strikt", "strict": `"strict" is not a flag`} {
		t.Setenv("SERIALVET_FLAGS", flags)
		if _, stderr := project(t.TempDir()).run(t, 2, gopls(t), "version"); !strings.Contains(stderr, want) {
			t.Errorf("SERIALVET_FLAGS=%s: no %q in %q", flags, want, stderr)
		}
	}
}

package integrations

import (
	"strings"
	"testing"
)

// exampleConfig returns the file that users are told to copy.
func exampleConfig(t *testing.T) string {
	t.Helper()
	return project("golangci-lint/example").read(t, ".golangci.yml")
}

func TestGolangciNolint(t *testing.T) {
	p := newProject(t)
	p.write(t, ".golangci.yml", exampleConfig(t))
	p.edit(t, "api/local.go", "// finds:", "//nolint:serialvet //")
	reports := p.golangciReports(t)
	if !mentions(reports, "Job.Done") {
		t.Errorf("the other findings are gone: %v", reports)
	}
	for _, r := range reports {
		if r.File == "api/local.go" {
			t.Errorf("//nolint left %v", r)
		}
	}
}

func TestGolangciSettingTakesEffect(t *testing.T) {
	p := newProject(t)
	p.write(t, ".golangci.yml", exampleConfig(t))
	if reports := p.golangciReports(t); !mentions(reports, " loses ") {
		t.Fatalf("no loss by default: %v", reports)
	}
	p.edit(t, ".golangci.yml", "loses: true", "loses: false")
	if reports := p.golangciReports(t); mentions(reports, " loses ") || !mentions(reports, " fails ") {
		t.Errorf("with loses: false, want only failures: %v", reports)
	}
	p.edit(t, ".golangci.yml", "enable: []", "enable: [lost-resource]")
	p.edit(t, ".golangci.yml", "disable: []", "disable: [unsupported, tagged]")
	if reports := p.golangciReports(t); !mentions(reports, "[lost-resource]") || mentions(reports, "[unsupported]") || mentions(reports, "[tagged]") {
		t.Errorf("want the enabled rule and not the disabled ones: %v", reports)
	}
}

func TestGolangciRejectsWrongSettings(t *testing.T) {
	p := newProject(t)
	for _, wrong := range []struct{ old, replacement, want string }{
		{"strict: false", "strikt: true", `unknown field "strikt"`},
		{"strict: false", "strict: very", "strict (true or false)"},
		{"sink: []", "sink: [nonsense]", "FUNC:PARAM:CODEC"},
		{"disable: []", "disable: [nonsense]", "the rules are unsupported"},
	} {
		p.write(t, ".golangci.yml", replaced(t, exampleConfig(t), wrong.old, wrong.replacement))
		if _, stderr := p.run(t, 3, golangciLint(t), "run", "--allow-parallel-runners"); !strings.Contains(stderr, wrong.want) {
			t.Errorf("%s: no %q in:\n%s", wrong.replacement, wrong.want, stderr)
		}
	}
}

func TestGolangciFix(t *testing.T) {
	p := newProject(t)
	p.write(t, ".golangci.yml", exampleConfig(t))
	p.run(t, 1, golangciLint(t), "run", "--enable-only=serialvet", "--allow-parallel-runners", "--fix")
	if source := p.read(t, "api/local.go"); !strings.Contains(source, "Closed chan bool `json:\"-\"`") {
		t.Errorf("no skip tag in:\n%s", source)
	}
}

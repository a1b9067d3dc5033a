package integrations

import (
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"
)

// sarifSchema returns the official schema, which the go-sarif module holds in an unexported string.
// That module's own Validate checks the log as it would write it, and not as it was given.
func sarifSchema(t *testing.T) *gojsonschema.Schema {
	t.Helper()
	folder, _ := project(".").run(t, 0, "go", "list", "-f", "{{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif")
	source := project(strings.TrimSpace(folder)).read(t, "schema.go")
	schema, err := gojsonschema.NewSchema(gojsonschema.NewStringLoader(source[strings.Index(source, "{") : strings.LastIndex(source, "}")+1]))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestSARIFFitsItsSchema(t *testing.T) {
	p, schema := newProject(t), sarifSchema(t)
	violations := func(log string) []gojsonschema.ResultError {
		result, err := schema.Validate(gojsonschema.NewStringLoader(log))
		if err != nil {
			t.Fatal(err)
		}
		return result.Errors()
	}
	for _, run := range []struct {
		pattern         string
		status, results int
	}{
		{"./...", 1, len(p.commandReports(t, "./..."))},
		{"./wire", 0, 0},
	} {
		stdout, _ := p.run(t, run.status, serialvet(t), "-format=sarif", run.pattern)
		if found := violations(stdout); len(found) > 0 {
			t.Errorf("%s: %v", run.pattern, found)
		}
		if len(violations(replaced(t, stdout, `"rules"`, `"laws"`))) == 0 {
			t.Error("the schema passes an unknown property")
		}
		log, err := sarif.FromString(stdout)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(log.Runs[0].Results); got != run.results {
			t.Errorf("%s: %d results, want %d", run.pattern, got, run.results)
		}
	}
}

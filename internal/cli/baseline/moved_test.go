package baseline

import (
	"testing"

	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/finding"
)

func report(pkg, function, callee, path string, route ...string) govet.Diagnostic {
	return govet.Diagnostic{Package: pkg, Finding: finding.Finding{
		Kind: finding.Value, Rule: "unsupported", Function: function, Callee: callee, Route: route,
		Culprits: []finding.Culprit{{Rule: "unsupported", Verdict: "fails", Path: path, Codec: "json"}},
	}}
}

func declaration(pkg, typeName, field string) govet.Diagnostic {
	d := report(pkg, typeName, "encoding "+typeName, typeName+"."+field)
	d.Rule, d.Culprits[0].Rule = "tagged", "tagged"
	return d
}

func TestAKnownFaultThatIsReportedElsewhere(t *testing.T) {
	old := report("app/store", "Save", "json.Marshal", "model.Order.Shop.TLS")
	type findings = []govet.Diagnostic
	for _, test := range []struct {
		name  string
		now   findings
		fresh int
	}{
		{"with another callee", findings{report("app/store", "Save", "Codec.Marshal", "model.Order.Shop.TLS")}, 0},
		{"with another start of its path", findings{report("app/store", "Save", "json.Marshal", "Event.Body.(model.Order).Shop.TLS")}, 0},
		{"at two callers", findings{
			report("app/api", "Put", "store.Save", "model.Order.Shop.TLS"),
			report("app/jobs", "Run", "flush", "[]model.Order[].Shop.TLS", "store.Save", "json.Marshal"),
		}, 0},
		{"at the wiring", findings{report("app", "main", finding.Program, "model.Order.Shop.TLS")}, 0},
		{"at the declaration", findings{declaration("app/model", "Shop", "TLS")}, 0},

		{"but not another field", findings{report("app/store", "Save", "json.Marshal", "model.Order.Shop.Dial")}, 1},
		{"or another struct's", findings{report("app/store", "Save", "json.Marshal", "model.Order.Mail.TLS")}, 1},
		{"or another struct's at the wiring", findings{report("app", "main", finding.Program, "model.Mail.TLS")}, 1},
		{"or a caller of another package's Save", findings{report("app/api", "Put", "cache.Save", "model.Order.Shop.TLS")}, 1},
		{"or of a method Save", findings{report("app/api", "Put", "Cache.Save", "model.Order.Shop.TLS")}, 1},
		{"or an unrelated call", findings{report("app/api", "Put", "json.Marshal", "model.Order.Shop.TLS")}, 1},
		{"or a caller while the call is still reported", findings{old, report("app/api", "Put", "store.Save", "model.Order.Shop.TLS")}, 1},
		{"or two declarations", findings{declaration("app/model", "Shop", "TLS"), declaration("app/model", "Mail", "TLS")}, 1},
		{"or the declaration of another field", findings{declaration("app/model", "Shop", "Dial")}, 1},
	} {
		fresh, unused := Of(findings{old}).Filter(test.now, []string{"app/store"}, Others{})
		if len(fresh) != test.fresh || test.fresh == 0 && unused != 0 {
			t.Errorf("%s: %d new findings and %d unused entries, want %d new", test.name, len(fresh), unused, test.fresh)
		}
	}
}

func TestAFieldOfTheSameNameInAnotherStructIsNew(t *testing.T) {
	known := Of([]govet.Diagnostic{report("app/api", "Show", "write", "model.Order.Run")})
	if fresh, _ := known.Filter([]govet.Diagnostic{declaration("app/model", "Cart", "Run")}, []string{"app/model"}, Others{}); len(fresh) != 1 {
		t.Errorf("new findings: %v", fresh)
	}
}

func TestAKnownDirectiveWithOtherAdvice(t *testing.T) {
	wrong := func(message string) []govet.Diagnostic {
		return []govet.Diagnostic{{Package: "app", Message: message, Finding: finding.Finding{Kind: finding.Directive, Rule: "directive"}}}
	}
	known := Of(wrong(`unknown codec "jsno"; the codecs are json`))
	for message, want := range map[string]int{
		`unknown codec "jsno"; the codecs are json, gob [directive]`: 0,
		`unknown codec "gbo"; the codecs are json, gob [directive]`:  1,
	} {
		if fresh, _ := known.Filter(wrong(message), []string{"app"}, Others{}); len(fresh) != want {
			t.Errorf("%s: %d new findings, want %d", message, len(fresh), want)
		}
	}
}

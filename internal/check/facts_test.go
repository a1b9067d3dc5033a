package check_test

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const service = `import "encoding/json"
type Job struct{ Done chan int }
type Store interface{ Put(v any) error }
type Disk struct{}
func (Disk) Put(v any) error { BODY; _, err := json.Marshal(v); return err }
type Service struct{ store Store; recent []any }
func New(store Store) *Service { BODY; return &Service{store: store} }
func (s *Service) Run() error { BODY; s.recent = append(s.recent, Job{}); return s.store.Put(Job{}) }
func Default() *Service { BODY; return New(Disk{}) }
func count(n int) int { return n + 1 }
`

func factsOf(t *testing.T, source string) (facts []string) {
	pass := testpkg.Pass(t, source)
	pass.Report = func(analysis.Diagnostic) {}
	pass.ReadFile = func(string) ([]byte, error) { return []byte("package p\n" + source), nil }
	pass.ExportObjectFact = func(obj types.Object, fact analysis.Fact) { facts = append(facts, fmt.Sprintf("%s %#v", obj, fact)) }
	pass.ExportPackageFact = func(fact analysis.Fact) { facts = append(facts, fmt.Sprintf("%#v", fact)) }
	config := check.Default()
	if _, err := check.NewAnalyzer(&config).Run(pass); err != nil {
		t.Fatal(err)
	}
	slices.Sort(facts)
	return facts
}

// A host analyzes a package's importers again whenever its facts change.
func TestFactsFollowSummariesAlone(t *testing.T) {
	withBody := func(statements string) []string { return factsOf(t, strings.ReplaceAll(service, "BODY", statements)) }
	plain := withBody("")
	if !slices.ContainsFunc(plain, func(fact string) bool { return strings.Contains(fact, "Chunk{Package:") }) {
		t.Fatalf("the facts have no slot: %q", plain)
	}
	for _, edit := range []string{"\n// A comment.\n\n", "println(count(1))", "for i := range 3 { println(i) }", "if count(2) > 2 { println(new(int)) }"} {
		if edited := withBody(edit); !slices.Equal(edited, plain) {
			t.Errorf("%q changes the facts from\n%s\nto\n%s", edit, strings.Join(plain, "\n"), strings.Join(edited, "\n"))
		}
	}
	if slices.Equal(factsOf(t, strings.NewReplacer("BODY", "", "Marshal(v)", "Marshal(1)").Replace(service)), plain) {
		t.Error("the facts stay the same when a method no longer encodes its argument")
	}
}

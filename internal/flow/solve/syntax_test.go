package solve_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const shortcutTypes = `import "encoding/json"

type Plain struct{ N int }
type Bad struct{ Done chan int }
type Open struct{ Body any }
type Optional struct{ Err error }
type Own struct{ done chan int }

func (Own) MarshalJSON() ([]byte, error) { return nil, nil }

func wrap(v any) error     { _, err := json.Marshal(v); return err }
func each(all ...any)      { for _, v := range all { wrap(v) } }
func load(target any) error { return json.Unmarshal(nil, target) }
`

var (
	shortcutValues = []string{"Plain{}", "&Plain{}", "[]Plain{}", "Bad{}", "map[string]*Bad{}", "Open{}", "Open{Bad{}}", "Optional{}", "Own{}", "7", "any(Bad{})", "[]any{Bad{}}", "(*Plain)(nil)"}
	shortcutUses   = []string{
		"json.Marshal(v)", "wrap(v)", "wrap(&v)", "each(1, v)", "load(v)", "load(&v)", "var a any = v; load(&a)", "var a any; a = &v; load(a)",
		"f := wrap; f(v)", "defer wrap(v)", "for range 2 { wrap(v) }", "func() { wrap(v) }()",
	}
)

// outcomes says for each function whether it brings an encoder a fault, and whether a part that is not known.
func outcomes(t *testing.T, source string, interpretAll bool) map[string]string {
	pass := testpkg.Pass(t, source)
	stated, x := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)}), testpkg.Index(pass)
	var watch solve.Watch
	if interpretAll {
		watch.Decls = x.Decls()
	}
	walker := culprit.NewWalker(culprit.Options{Loses: true})
	said := map[string]string{}
	for _, e := range solve.Solve(stated, x, solve.ShapesFor(stated), walker, watch).Encodes {
		graph := walker.Check(e.Query)
		if gaps := len(graph.Gaps(e.Prefix, 1)); graph.Bad() || gaps > 0 {
			said[e.Decl.Name()] = fmt.Sprintf("bad: %t, unknown parts: %d", graph.Bad(), gaps)
		}
	}
	return said
}

func TestTheShortcutAgreesWithTheInterpreter(t *testing.T) {
	var source strings.Builder
	source.WriteString(shortcutTypes)
	for i, value := range shortcutValues {
		for j, use := range shortcutUses {
			fmt.Fprintf(&source, "func value%dUse%d() { v := %s; %s }\n", i, j, value, use)
		}
	}
	usual, interpreted := outcomes(t, source.String(), false), outcomes(t, source.String(), true)
	if len(interpreted) == 0 || !maps.Equal(usual, interpreted) {
		t.Errorf("with the shortcut:\n%v\nwithout:\n%v", usual, interpreted)
	}
}

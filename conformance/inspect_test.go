package conformance

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/conformance/internal/encoders"
	"github.com/serialvet/serialvet/conformance/internal/inspection"
	"github.com/serialvet/serialvet/conformance/internal/scratch"
	"github.com/serialvet/serialvet/conformance/internal/typegen"
	"github.com/serialvet/serialvet/inspect"
)

// TestInspect holds that each part that inspect names really fails, and that the value encodes without them.
func TestInspect(t *testing.T) {
	cases := make([]typegen.Case, *caseCount)
	for i := range cases {
		cases[i] = typegen.Generate(*seed, i, typegen.Options{JSONv2: encoders.HasJSONv2})
	}
	module, err := scratch.NewModule(cmp.Or(*keep, t.TempDir()))
	must(t, err)
	_, err = writeBatch(module, cases, nil)
	must(t, err)
	program, err := module.Build()
	must(t, err)

	for _, check := range inspection.Checks() {
		encoder := encoders.Encoder{Name: strings.TrimPrefix(check.Name, inspection.Prefix)}
		t.Run(encoder.Name, func(t *testing.T) {
			t.Parallel()
			plain, err := encoder.Run(program, len(cases))
			must(t, err)
			checked, err := check.Run(program, len(cases))
			must(t, err)
			judgeInspection(t, cases, plain, checked)
		})
	}
}

func judgeInspection(t *testing.T, cases []typegen.Case, plain, checked []encoders.Outcome) {
	counts := map[string]int{}
	var wrong []int
	for i, outcome := range checked {
		switch {
		case outcome.Error == "":
			counts[string(outcome.Output)]++
		case strings.HasPrefix(plain[i].Error, "crash: "):
			counts["crash"]++ // the encoder recurses without end on the type, which holds no cycle of values
		default:
			wrong = append(wrong, i)
		}
	}
	t.Logf("%d cases: %d encode, %d have fields named, %d have none to name, %d crash the encoder, %d disagree",
		len(cases), counts[inspection.Encodes], counts[inspection.Parts], counts[inspection.Whole], counts["crash"], len(wrong))
	// To name the whole value is never wrong, so it must not be the usual answer.
	if counts[inspection.Parts] < len(cases)/100 || counts[inspection.Parts] < 2*counts[inspection.Whole] {
		t.Error("too few failures are narrowed down to fields")
	}
	if len(wrong) > 0 {
		t.Fail()
	}
	slices.SortStableFunc(wrong, func(a, b int) int { return len(cases[a].Decls) - len(cases[b].Decls) })
	for _, i := range wrong[:min(len(wrong), *shown)] {
		t.Logf("seed %d, case %d: %s\n%svalue: %s", *seed, i, checked[i].Error, cases[i].Decls, cases[i].Value)
	}
}

// Most of these encoders overflow the stack on a cycle.
func TestInspectCycle(t *testing.T) {
	type Node struct {
		Owner    *Node `json:"-" xml:"-" yaml:"-"`
		Parent   *Node
		Children []*Node
	}
	root := &Node{}
	root.Children = []*Node{{Parent: root, Owner: root}}
	for name, c := range map[string]struct {
		encode func(any) ([]byte, error)
		want   []string
	}{
		"JSON": {encoders.JSON, []string{"Node.Children[0].Parent"}},
		"XML":  {encoders.XML, []string{"Node.Children[0].Parent"}},
		"YAML": {encoders.YAML3, []string{"Node.Children[0].Parent"}},
		"CBOR": {encoders.CBOR, []string{"Node.Children[0].Parent"}},
		"Gob":  {encoders.Gob, []string{"Node.Children[0].Owner", "Node.Children[0].Parent"}},
	} {
		result := inspect.Find(root, c.encode)
		if !slices.EqualFunc(result.Parts, c.want, func(p inspect.Part, path string) bool { return p.Path == path && errors.Is(p.Err, inspect.ErrCycle) }) {
			t.Errorf("%s: got\n%s\nwant cycles at %v", name, result, c.want)
		}
	}
}

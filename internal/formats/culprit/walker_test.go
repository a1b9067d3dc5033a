package culprit_test

import (
	"fmt"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

func TestPaths(t *testing.T) {
	pkg := testpkg.Pass(t, `
type Job struct{ Done chan int }
type Plan struct {
	First *Job
	Extra any
	Next  *Plan
}`).Pkg
	job, plan := testpkg.Lookup(pkg, "Job").Type(), testpkg.Lookup(pkg, "Plan").Type()
	extra := value.Step{Kind: value.Field, N: 1}
	checked := &value.Value{Holds: []value.Held{{Type: job, Value: value.Any, Checked: true}}}
	for name, test := range map[string]struct {
		query culprit.Query
		want  []string
	}{
		"unknown":         {culprit.Query{Value: value.Any}, []string{"Plan.First.Done"}},
		"zero":            {culprit.Query{Value: value.Zero}, nil},
		"content":         {culprit.Query{Value: value.Zero.With(extra, value.Box(job, value.Any))}, []string{"Plan.Extra.(Job).Done"}},
		"contents only":   {culprit.Query{Value: value.Any.With(extra, value.Box(job, value.Any)), ContentsOnly: true}, []string{"Plan.Extra.(Job).Done"}},
		"checked content": {culprit.Query{Value: value.Zero.With(extra, checked)}, nil},
		"good content":    {culprit.Query{Value: value.Zero.With(extra, value.Box(types.Typ[types.Int], value.Any))}, nil},
	} {
		test.query.Type, test.query.Codec = plan, codec.Lookup(codec.JSON)
		found, _ := culprit.NewWalker(culprit.Options{}).Check(test.query).Culprits(culprit.Listing{Repeats: bound.RepeatedPaths})
		var got []string
		for _, c := range found {
			got = append(got, c.Path.Spell(pkg))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

// In a random graph of structs, a search that is cut short still names each channel that can be reached.
func TestEachFieldIsFoundWhateverTheBound(t *testing.T) {
	const structs = 12
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var source strings.Builder
		var below [structs][2]int
		var hasChannel [structs]bool
		for i := range structs {
			below[i], hasChannel[i] = [2]int{random.IntN(structs), random.IntN(structs)}, random.IntN(6) == 0
			fmt.Fprintf(&source, "type T%d struct{ A *T%d; B []T%d", i, below[i][0], below[i][1])
			if hasChannel[i] {
				fmt.Fprintf(&source, "; Done%d chan int", i)
			}
			source.WriteString(" }\n")
		}
		pkg, walker := testpkg.Pass(t, source.String()).Pkg, culprit.NewWalker(culprit.Options{})
		for root := range structs {
			var want, got []string
			for reached, i := []int{root}, 0; i < len(reached); i++ {
				if hasChannel[reached[i]] {
					want = append(want, fmt.Sprint("Done", reached[i]))
				}
				for _, next := range below[reached[i]] {
					if !slices.Contains(reached, next) {
						reached = append(reached, next)
					}
				}
			}
			query := culprit.Query{Type: testpkg.Lookup(pkg, fmt.Sprint("T", root)).Type(), Value: value.Any, Codec: codec.Lookup(codec.JSON)}
			found, _ := walker.Check(query).Culprits(culprit.Listing{Repeats: root % 3})
			for _, c := range found {
				if !c.Again {
					got = append(got, c.Path.Steps[c.Path.LastField()].Field.Name())
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d, from T%d: got %q, want %q\n%s", seed, root, got, want, &source)
			}
		}
	}
}

func TestFieldInlinedThroughSeveralPointers(t *testing.T) {
	pkg := testpkg.Pass(t, `
type Job struct{ Done chan int }
type Common struct{ Extra any }
type Plan struct {
	Common **Common "yaml:\",inline\""
}`).Pkg
	first := value.Step{Kind: value.Field}
	pointerTo := func(v *value.Value) *value.Value { return value.Empty.With(value.Pointee, v) }
	extra := value.Box(testpkg.Lookup(pkg, "Job").Type(), value.Any)
	query := culprit.Query{
		Type:  testpkg.Lookup(pkg, "Plan").Type(),
		Value: value.Zero.With(first, pointerTo(pointerTo(value.Zero.With(first, extra)))),
		Codec: codec.Lookup(codec.YAML),
	}

	t.Run("culprits", func(t *testing.T) {
		const want = "Plan.Common.Extra.(Job).Done"
		found, _ := culprit.NewWalker(culprit.Options{}).Check(query).Culprits(culprit.Listing{})
		if len(found) != 1 || found[0].Path.Spell(pkg) != want {
			t.Errorf("got %v, want only %s", found, want)
		}
	})
	t.Run("writes", func(t *testing.T) {
		if !culprit.NewWalker(culprit.Options{}).Writes(query, func(v *value.Value) bool { return v == extra }) {
			t.Error("Extra is not taken to be written")
		}
	})
}

func TestOwnerBehindDefinedPointerTypes(t *testing.T) {
	pkg := testpkg.Pass(t, `
type Job struct{ Done chan int "json:\"done\"" }
type Ref *Job
type Handle *Ref
type Plan struct{ First Handle }`).Pkg
	query := culprit.Query{Type: testpkg.Lookup(pkg, "Plan").Type(), Value: value.Any, Codec: codec.Lookup(codec.JSON)}
	found, _ := culprit.NewWalker(culprit.Options{}).Check(query).Culprits(culprit.Listing{})
	if len(found) != 1 {
		t.Fatalf("got %v, want one culprit", found)
	}
	path := found[0].Path
	if owner, tag := path.Owner(1), path.Tag(1); owner != testpkg.Lookup(pkg, "Job").Type() || tag != `json:"done"` {
		t.Errorf("Done belongs to %s and has the tag %q, want Job and its own", owner, tag)
	}
}

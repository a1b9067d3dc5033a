package culprit_test

import (
	"flag"
	"fmt"
	"go/types"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

var update = flag.Bool("update", false, "rewrite the walks in testdata")

// A lab walks the types of testdata/walks.txtar.
type lab struct {
	pkg    *types.Package
	stored map[string]*value.Value // by the name of the struct that has the field
}

func (l lab) typeOf(name string) types.Type { return testpkg.Lookup(l.pkg, name).Type() }

func (l lab) box(names ...string) *value.Value {
	v := value.None
	for _, name := range names {
		v = value.Join(v, value.Box(l.typeOf(name), value.Any))
	}
	return v
}

func (l lab) options() culprit.Options {
	return culprit.Options{
		Loses: true,
		Stored: func(owner types.Type, _ *types.Var) *value.Value {
			return l.stored[strings.TrimPrefix(owner.String(), testpkg.Path+".")]
		},
		StoredAtHome: func(field *types.Var) bool { return field.Name() == "AtHome" },
		Unset:        func(field *types.Var) bool { return field.Name() == "Unset" },
		Suspect:      func(t *types.Named) bool { return t.Obj().Name() == "Suspect" || t.Obj().Name() == "Month" },
	}
}

// value returns what a word in the file stands for. Dots lead to the fields, by number, of a struct that is otherwise zero.
func (l lab) value(word string, t types.Type) *value.Value {
	if number, rest, isField := strings.Cut(word, "."); isField {
		if number == "*" {
			return value.Empty.With(value.Pointee, l.value(rest, shape.Pointee(t)))
		}
		step := value.Step{Kind: value.Field, N: int(number[0] - '0')}
		return value.Zero.With(step, l.value(rest, step.Type(t)))
	}
	table := new(value.Table)
	param := table.NewRoot(value.Root{Kind: value.Param}, t)
	notNil := []value.Test{value.IsZero}
	known := map[string]*value.Value{
		"any": value.Any, "zero": value.Zero, "set": value.Empty, "none": value.None, "one": value.Constant("1"),
		"guarded": {Unknown: value.Guarded}, "given": {Unknown: value.Unseen, Given: true},
		"param":     value.Of(param),
		"nonnil":    {From: []value.Input{{Sym: param, When: value.When{{Sym: param, Not: notNil}}}}},
		"opaque":    {From: []value.Input{{Sym: param, When: value.When{{Sym: param.Child(value.Step{Kind: value.Opaque}), Not: notNil}}}}},
		"converted": value.Of(table.NewRoot(value.Root{Kind: value.Param}, l.typeOf("Plain"))),
		"untyped":   value.Of(table.NewRoot(value.Root{Kind: value.Param}, nil)),
		"local":     value.Of(table.NewRoot(value.Root{Kind: value.Local, Gap: value.Result}, t)),
		"field":     value.Of(param.Child(value.Step{Kind: value.Field})),
		"full":      value.Zero.With(value.Step{Kind: value.Index}, value.Zero).With(value.Step{Kind: value.Index, N: 1}, value.Zero),
		"filled":    value.Empty.With(value.Pointee, value.Empty.With(value.AnyElem, value.Any)),
		"empty":     value.Empty.With(value.Pointee, value.Empty),
	}
	if v := known[word]; v != nil {
		return v
	}
	return l.box(strings.Split(word, "|")...)
}

// walk answers a line "TYPE VALUE CODEC OPTION…" with all that can be asked of its graph.
func (l lab) walk(line string) string {
	words := strings.Fields(line)
	has := func(option string) bool { return slices.Contains(words[3:], option) }
	q := culprit.Query{Type: l.typeOf(words[0]), Codec: codec.Lookup(codec.ID(words[2])), ContentsOnly: has("contents"), Imported: has("imported")}
	q.Value = l.value(words[1], q.Type)
	options, listing := l.options(), culprit.Listing{Dormant: has("dormant")}
	options.Loses = !has("quiet")
	if has("repeats") {
		listing.Repeats = 2
	}
	if has("unregistered") {
		listing.Unregistered = func(types.Type) bool { return true }
	}
	walker := culprit.NewWalker(options)
	graph := walker.Check(q)

	var said []string
	say := func(is bool, format string, args ...any) {
		if is {
			said = append(said, fmt.Sprintf(format, args...))
		}
	}
	culprits, complete := graph.Culprits(listing)
	for _, c := range culprits[:min(len(culprits), 4)] {
		if has("start") {
			c.StartAtContent()
		}
		say(true, "%s %s", map[codec.Verdict]string{codec.Fails: "fails", codec.Loses: "loses"}[c.Verdict], c.Path.Spell(l.pkg))
		say(c.IfSet > 0, "if step %d is set", c.IfSet)
		say(c.NeedsWitness, "needs a witness")
		say(c.Again, "again")
		say(has("why"), "%s", c.Why)
	}
	say(len(culprits) > 4, "%d in all", len(culprits))
	say(!complete, "not all paths")
	say(len(culprits) == 0 && graph.Bad(), "bad")
	say(graph.Settled(), "settled")
	say(has("pointer"), "settled behind it %t", graph.SettledBehindPointer())
	say(has("fields"), "%d by field", len(graph.ByField(culprit.Path{})))
	holes, calls := graph.Loose()
	for _, h := range holes {
		say(true, "hole %s open=%t bad=%t witness=%t", types.TypeString(h.Type, types.RelativeTo(l.pkg)), h.Open, h.Bad, h.NeedsWitness)
	}
	say(len(calls) > 0, "%d marshalers", len(calls))
	_, first := graph.FirstCall()
	say(first, "a marshaler takes over")
	for _, gap := range graph.Gaps(culprit.Path{Root: q.Type}, 2) {
		say(true, "gap %s", gap.Path.Spell(l.pkg))
	}
	say(!has("standard"), "work %d", walker.Work) // the types of the standard library change with each release
	return strings.Join(said, "; ")
}

func TestWalks(t *testing.T) {
	const file = "testdata/walks.txtar"
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	l := lab{pkg: testpkg.Pass(t, string(archive.Files[0].Data)).Pkg}
	l.stored = map[string]*value.Value{
		"AllBad": l.box("Job"), "AllBadAtHome": l.box("Job"), "SomeBad": l.box("Job", "Plain"), "Sealed": l.box("Job", "Plain"),
		"Fine": l.box("Plain"), "Behind": l.box("jobPointer"), "BehindFine": l.box("plainPointer"), "Open": l.box("Job"), "Wrapped": l.box("Wrapper"),
	}
	var all strings.Builder
	for line := range strings.Lines(string(archive.Files[1].Data)) {
		asked, want, isWalk := strings.Cut(strings.TrimSpace(line), " =>")
		if !isWalk {
			all.WriteString(line)
			continue
		}
		got := l.walk(asked)
		if got != strings.TrimSpace(want) && !*update {
			t.Errorf("%s\n got %s\nwant%s", asked, got, want)
		}
		all.WriteString(asked + " => " + got + "\n")
	}
	if *update {
		archive.Files[1].Data = []byte(all.String())
		if err := os.WriteFile(file, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALongPathIsShortenedInTheMiddle(t *testing.T) {
	for steps, want := range map[int]int{30: 30, 50: 50, 60: 50} {
		path := culprit.Path{Root: types.Typ[types.Int]}
		for range steps {
			path = path.Then(culprit.Step{Kind: codec.Element, Type: path.Root})
		}
		if text := path.Spell(nil); strings.Count(text, "[]") != want || strings.Count(text, "…") != min(steps-want, 1) {
			t.Errorf("%d steps are spelled %s", steps, text)
		}
	}
}

func TestPathsEndAlikeInTheSameFields(t *testing.T) {
	done := types.NewField(1, nil, "Done", nil, false)
	to := func(field *types.Var) culprit.Path {
		return culprit.Path{Steps: []culprit.Step{{Kind: codec.Field, Field: field}}}
	}
	for other, want := range map[*types.Var]bool{
		done: true, types.NewField(1, nil, "Done", nil, false): true, // as a fact rebuilds it
		types.NewField(2, nil, "Done", nil, false): false, types.NewField(1, nil, "Stop", nil, false): false,
	} {
		if to(done).EndsLike(to(other)) != want {
			t.Errorf("EndsLike of %s at %d is not %v", other.Name(), other.Pos(), want)
		}
	}
}

// The search leaves out the ways that lead to nothing new. That changes no culprit, so the work on many graphs holds it.
func TestWorkOnRandomGraphs(t *testing.T) {
	leaves := []string{"", "", "", "", "", "", "", "; Done chan int", "; Unset error", "; Unset error", "; Err error"}
	got := map[string][2]int{}
	for seed := range uint64(60) {
		random, structs := rand.New(rand.NewPCG(seed, 0)), 40
		var source strings.Builder
		for i := range structs {
			leaf := leaves[random.IntN(len(leaves))]
			if seed%2 == 0 && i != structs-1 { // all ways then lead to one field
				leaf = ""
			}
			fmt.Fprintf(&source, "type T%d struct{ A *T%d; B []T%d%s }\n", i, random.IntN(structs), random.IntN(structs), leaf)
		}
		l := lab{pkg: testpkg.Pass(t, source.String()).Pkg}
		for name, listing := range map[string]culprit.Listing{"once": {}, "with repeats": {Repeats: 5}, "with dormant fields": {Dormant: true}} {
			walker := culprit.NewWalker(l.options())
			found, _ := walker.Check(culprit.Query{Type: l.typeOf("T0"), Value: value.Any, Codec: codec.Lookup(codec.JSON)}).Culprits(listing)
			got[name] = [2]int{got[name][0] + len(found), got[name][1] + walker.Work}
		}
	}
	want := map[string][2]int{"once": {332, 9661}, "with repeats": {354, 10052}, "with dormant fields": {334, 9802}}
	if !maps.Equal(got, want) {
		t.Errorf("the culprits and the work are %v, and were %v", got, want)
	}
}

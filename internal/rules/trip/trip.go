// Package trip has the rules that ask whether what is written comes back.
//
// A hazard belongs to a type and a format. What it takes from the type's methods is found where they are declared, and travels as a
// note on them (methods.go). It becomes a finding where the program is seen to write and to read the type in that format (ends.go).
// Two rules also need to know what is done with a value after it is decoded, which syntax tells (loaded.go).
//
// It builds no SSA, and does nothing in the standard library.
package trip

import (
	"embed"
	"encoding/json"
	"go/ast"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// The names of the rules.
const (
	emptyUnmarshaler    = "empty-unmarshaler"
	oneWay              = "one-way"
	leftBehind          = "left-behind"
	uncalledMarshaler   = "uncalled-marshaler"
	impossibleAssertion = "impossible-assertion"
	lostZero            = "lost-zero"
	unreadTag           = "unread-tag"
)

//go:embed examples/*.txtar
var examples embed.FS

// newRule completes a rule with its example, and with the hooks that give it its share of the findings.
func newRule(r rule.Rule) rule.Rule {
	text, _ := examples.ReadFile("examples/" + r.Name + ".txtar") // a test sees that each rule has an example
	r.Example = string(text)
	r.Start = func(pass *rule.Pass) rule.Hooks {
		if pass.Catalog.IsStandard() {
			return rule.Hooks{}
		}
		c := rule.Shared(pass, newChecker)
		return rule.Hooks{
			Follows: func(t *types.Named) bool { return c.isFollowed(t, r.Name) },
			InType: func(t types.Type, meets *codec.Codec, _ codec.Node, knowledge rule.Knowledge) []culprit.Extra {
				if knowledge != rule.Conceivable {
					return nil // a hazard is reported only with its ends
				}
				return c.conceivable(t, meets, r.Name)
			},
			AtArrival: func(a rule.Arrival) []culprit.Culprit { return c.results().atArrival[placed{r.Name, a.Encode}] },
			Findings:  func() []rule.Finding { return c.results().elsewhere[r.Name] },
		}
	}
	return r
}

// A checker serves all the rules in one package.
type checker struct {
	*rule.Pass
	info *types.Info
	// methods has what is known of the marshalers and unmarshalers of any package.
	methods map[*types.Func]*method
	members map[inFormat][]codec.Member
	found   *results

	// The rest is for ends.go and loaded.go.
	hazards   map[inFormat][]hazard
	sound     map[walked]bool
	arrivals  []rule.Arrival
	ends      []end
	calls     map[argument][]rule.Arrival
	functions map[types.Object]*function
	inert     function // stands for all that do nothing with a decoded value
	decodes   bool     // some call in this package does
	holds     map[types.Type]bool
	counted   map[types.Object]bool
	texts     []string
}

type inFormat struct {
	t      types.Type
	format *codec.Format
}

type placed struct {
	rule string
	at   *interp.Encode
}

// results are the findings of all the rules.
type results struct {
	atArrival map[placed][]culprit.Culprit
	elsewhere map[string][]rule.Finding
}

func newChecker(pass *rule.Pass) *checker {
	c := &checker{
		Pass: pass, info: pass.Index.Info, methods: map[*types.Func]*method{}, members: map[inFormat][]codec.Member{},
		hazards: map[inFormat][]hazard{}, sound: map[walked]bool{}, functions: map[types.Object]*function{}, holds: map[types.Type]bool{},
	}
	c.tellMethods()
	return c
}

func (c *checker) results() *results {
	if c.found != nil {
		return c.found
	}
	c.found = &results{map[placed][]culprit.Culprit{}, map[string][]rule.Finding{}}
	if c.Catalog.Own {
		c.indexCalls()
		c.findEmptyUnmarshalers()
		c.tellFields()
		c.followLoaded()
		c.findEnds()
		unreadTags{c}.findUnreadTags()
		c.joinEnds()
	}
	return c.found
}

func (c *checker) reportAt(a rule.Arrival, found culprit.Culprit) {
	key := placed{found.Rule, a.Encode}
	c.found.atArrival[key] = append(c.found.atArrival[key], found)
}

func (c *checker) report(at ast.Node, doing string, found culprit.Culprit) {
	finding := rule.Finding{Pos: at.Pos(), End: at.End(), In: c.NameAround(at.Pos()), Doing: doing, Culprit: found}
	c.found.elsewhere[found.Rule] = append(c.found.elsewhere[found.Rule], finding)
}

func fault(name string, verdict codec.Verdict, why, remedy string) codec.Fault {
	return codec.Fault{Verdict: verdict, Kind: codec.OfRule, Rule: name, Why: why, Remedy: remedy}
}

func culpritOf(f codec.Fault, format *codec.Format, path culprit.Path) culprit.Culprit {
	return culprit.Culprit{Fault: f, Codec: codec.Lookup(format.Codec), Path: path, Value: value.Any, Source: value.Any}
}

func (c *checker) membersOf(t types.Type, format *codec.Format) []codec.Member {
	key := inFormat{t, format}
	if _, known := c.members[key]; !known {
		c.members[key] = format.Members(t)
	}
	return c.members[key]
}

// isOwn reports whether the module that is being checked declares an object.
func (c *checker) isOwn(obj types.Object) bool { return c.Catalog.InModule(obj.Pkg()) }

func formatNamed(name string) *codec.Format {
	formats := codec.Formats()
	return formats[slices.IndexFunc(formats, func(f *codec.Format) bool { return f.Name == name })]
}

// told returns the value that a note on an object holds, or nil.
func told[T method | function](c *checker, obj types.Object, topic summary.Topic) *T {
	note, ok := c.Catalog.Note(obj, topic)
	known := new(T)
	if !ok || json.Unmarshal([]byte(note.Detail), known) != nil {
		return nil
	}
	return known
}

func tell[T method | function](c *checker, obj types.Object, topic summary.Topic, known *T) {
	if text, _ := json.Marshal(known); string(text) != "{}" { // it holds only strings and numbers
		c.Catalog.Tell(obj, summary.Note{Topic: topic, Detail: string(text)})
	}
}

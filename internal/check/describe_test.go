package check_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/check"
	"github.com/serialvet/serialvet/internal/deflate"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/wire"
)

// A description is what the analysis of one package comes to, as lines under the names of its declarations.
// It has no positions, so that an edit to a fixture changes only the lines of what is edited.
type description struct {
	pass   *analysis.Pass
	lines  map[string][]string
	counts counts
	// reported has the messages of the findings, by file and line.
	reported map[string]string
	panics   []string
}

// counts hold the code that is there only to save work or room.
type counts struct{ reported, calls, unseen, uses, settled, interpreted, runs, work, linked, walked, facts, words int }

// beyond spells the counts that differ from the other's.
func (c counts) beyond(other counts) string {
	var words []string
	for field, n := range reflect.ValueOf(c).Fields() {
		if n.Int() != reflect.ValueOf(other).Field(field.Index[0]).Int() {
			words = append(words, fmt.Sprint(field.Name, " ", n.Int()))
		}
	}
	return strings.Join(words, ", ")
}

// The words of what is inferred are counted also where they are not shown.
var wordPattern = regexp.MustCompile(`\w+`)

const wholePackage = "(package)"

// describe analyzes a package. If brief, it describes only the findings.
func describe(pass *analysis.Pass, config *check.Config, brief bool) *description {
	d := &description{pass: pass, lines: map[string][]string{}, reported: map[string]string{}}
	var diagnostics []analysis.Diagnostic
	objectFacts, packageFact := map[types.Object]*summary.ObjectFact{}, new(summary.PackageFact)
	watched := *pass
	watched.Report = func(said analysis.Diagnostic) { diagnostics = append(diagnostics, said) }
	watched.ExportObjectFact = func(obj types.Object, fact analysis.Fact) {
		objectFacts[obj] = fact.(*summary.ObjectFact)
		pass.ExportObjectFact(obj, fact)
	}
	watched.ExportPackageFact = func(fact analysis.Fact) {
		packageFact = fact.(*summary.PackageFact)
		pass.ExportPackageFact(fact)
	}
	if solution, links, walker := check.Analyze(&watched, config); walker != nil {
		efforts, work := solution.Efforts()
		d.counts.work, d.counts.linked, d.counts.walked = work, links.Effort(), solution.Package.Walker.Work+walker.Work
		for _, e := range efforts {
			d.counts.runs += e.Runs
			if e.Interpreted {
				d.counts.interpreted++
				d.summary(d.name(e.Decl.Object), solution.SummaryOf(e.Decl.Object))
			} else {
				d.counts.settled++
			}
		}
		for _, r := range solution.Records {
			shown := *r
			shown.Content.Value = cmp.Or(r.Content.Value, value.Any)
			d.add(d.name(r.Decl), shown.String(), flagsOf(r.Header, "Key", "Refers"), flagsOf(*r, "Order"), anchored(r.Anchor), marksOf(r.Content.Value))
		}
		for _, e := range solution.Encodes {
			d.encode(e, "")
		}
		for _, f := range links.Findings {
			d.encode(f.Encode, "from "+f.Source.Function+" through "+f.Wiring.Function)
		}
	}
	d.facts(objectFacts, packageFact)
	for _, lines := range d.lines {
		d.counts.words += len(wordPattern.FindAllString(strings.Join(lines, " "), -1))
	}
	if brief {
		clear(d.lines)
	}
	for _, said := range diagnostics {
		d.diagnostic(said, brief)
	}
	return d
}

func (d *description) name(obj types.Object) string {
	if obj == nil {
		return wholePackage
	}
	return shape.Name(d.pass.Pkg, obj)
}

// add makes one line of the words that are not empty.
func (d *description) add(under string, words ...string) {
	line := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	line = strings.ReplaceAll(line, d.pass.Pkg.Path()+".", "")
	under = cmp.Or(under, wholePackage)
	d.lines[under] = append(d.lines[under], line)
}

var tellsNothing = regexp.MustCompile(`^result\d+ = unknown\s*(<result>)?$`)

// summary adds the dump of a summary, with what that leaves out.
func (d *description) summary(name string, s *summary.Summary) {
	if s == nil {
		return
	}
	for _, h := range s.Holes {
		dumped := (&summary.Summary{Holes: []summary.Hole{h}}).String()
		h.Zero, h.Escaped, h.Discarded, h.Later, h.Exposed = false, false, false, false, false
		d.add(name, dumped, flagsOf(h, "Reply"))
	}
	for _, c := range s.Calls {
		d.add(name, c.Key(), flagsOf(c, "Route"), flagsOf(c.Method, "Interface"))
	}
	for _, store := range s.Stores {
		dumped := store.Key()
		store.Adds, store.Picked = false, false
		d.add(name, dumped, flagsOf(store), marksOf(store.Value))
	}
	rest := *s
	rest.Holes, rest.Calls, rest.Stores = nil, nil, nil
	for line := range strings.Lines(rest.String()) {
		var n int
		if _, err := fmt.Sscanf(line, "result%d =", &n); err == nil {
			line += marksOf(s.Results[n])
		}
		if !tellsNothing.MatchString(line) {
			d.add(name, line)
		}
	}
}

// encode adds a value that reaches an encoder.
func (d *description) encode(e interp.Encode, through string) {
	dumped := (&summary.Summary{Results: []*value.Value{cmp.Or(e.Query.Value, value.Any)}, Returns: e.When}).String()
	dumped = strings.NewReplacer("result0 ", "", "returns only", "").Replace(dumped)
	words := []string{e.Site.Callee, "gets", typename.Short(e.Query.Type, nil), dumped, marksOf(e.Query.Value), "for", string(e.Query.Codec.ID), through}
	if len(e.Prefix.Steps) > 0 {
		words = append(words, "at", e.Prefix.Spell(d.pass.Pkg))
	}
	if root := e.Prefix.Root; len(e.Prefix.Steps) == 0 && root != e.Query.Type && !types.IsInterface(e.Query.Type) {
		words = append(words, "as", e.Prefix.Spell(d.pass.Pkg))
	}
	if e.Reenters != nil {
		words = append(words, "(reenters)")
	}
	for _, proviso := range e.Target.Pending {
		words = append(words, proviso.String())
	}
	if e.Scope == summary.Evidence {
		words = append(words, "(evidence)")
	}
	if len(e.LeftToCallers) > 0 {
		words = append(words, fmt.Sprintf("(%d left to callers)", len(e.LeftToCallers)))
	}
	purpose := map[interp.Purpose]string{interp.Probe: "(probe)", interp.Unread: "(unread)", interp.OutOfForce: "(out of force)"}[e.Purpose]
	d.add(d.name(e.Decl), append(words, purpose, flagsOf(e.Query, "Mode"), flagsOf(e, "Route", "Logger", "Slots", "Cut"))...)
}

func (d *description) facts(ofObjects map[types.Object]*summary.ObjectFact, ofPackage *summary.PackageFact) {
	for _, obj := range slices.SortedFunc(maps.Keys(ofObjects), func(a, b types.Object) int { return int(a.Pos() - b.Pos()) }) {
		fact := ofObjects[obj]
		d.counts.facts += entriesOf(fact.Summary)
		words := []string{flagsOf(*fact, "Ending")}
		for _, note := range fact.Notes {
			if isFlowNote(note) {
				words = append(words, "("+strings.TrimSpace(string(note.Topic)+" "+note.Subject+" "+note.Detail)+")")
			}
		}
		if strings.Join(words, "") != "" {
			d.add(d.name(obj), "fact", strings.Join(words, " "))
		}
	}
	var program summary.Program
	for _, note := range program.Absorb(ofPackage.Text) {
		if isFlowNote(note) && note.Topic != summary.JSONOnV2 {
			d.add(wholePackage, "tells", string(note.Topic), note.Subject, note.Detail)
		}
	}
	for _, need := range program.Needs {
		d.add(wholePackage, "leaves to importers", need.Culprit.Path, "in", need.Function, flagsOf(need, "Logger", "Key", "Entries"))
	}
	for _, chunk := range ofPackage.Chunks {
		if chunk.Package == d.pass.Pkg.Path() {
			var codec deflate.Codec
			d.counts.facts += len(codec.Expand(chunk.Headers)) + entriesOf(codec.Expand(chunk.Bodies))
		}
	}
}

// isFlowNote leaves out the notes of the round trip, which has a flow of its own.
func isFlowNote(note summary.Note) bool { return !strings.HasPrefix(string(note.Topic), "trip") }

// entriesOf measures the text of a fact. Of its types only the fixtures' count, since Go's own change with each release.
func entriesOf(text string) (entries int) {
	r := wire.Reader(text)
	for range r.Number() {
		if t := snapshot.ReadType(new(wire.Reader(r.Text()))); t.Path != "" && !typename.IsStandard(t.Path) {
			entries += 1 + len(t.Members) + min(int(t.Elem), 1)
		}
	}
	return entries + len(r)
}

// diagnostic adds a finding or a site, without the wording, which other tests hold.
func (d *description) diagnostic(said analysis.Diagnostic, brief bool) {
	var f finding.Finding
	if err := json.Unmarshal([]byte(said.Category), &f); err != nil {
		panic(err)
	}
	switch f.Kind {
	case finding.Panic, finding.Unfinished:
		d.panics = append(d.panics, said.Message)
	case finding.Site:
		d.counts.unseen += len(f.Unknown)
		if !f.Uncounted {
			d.counts.calls++
		}
		if !brief {
			d.site(f)
		}
	case finding.Usage:
		d.counts.uses += len(f.Across.Uses)
		for _, use := range f.Across.Uses {
			if !brief {
				d.add(strings.TrimPrefix(use.By, d.pass.Pkg.Name()+"."), string(use.How), use.Of.Name, use.Key)
			}
		}
	default:
		if f.Kind == finding.Value || f.Kind == finding.Directive {
			d.counts.reported++
			d.reported[lineOf(d.pass.Fset, said.Pos)] = said.Message
		}
		if len(f.Culprits) == 0 && f.Kind != finding.Changes {
			d.add(f.Function, "!", string(f.Kind), f.Rule, f.Callee)
		}
		for _, c := range f.Culprits {
			if f.Kind == finding.Changes {
				d.add(f.Function, "!", f.Callee, "changes", c.Field, c.Condition, finding.Label(c.Rule), c.Remedy)
				continue
			}
			fix := fixOf(said)
			if len(said.Related) > 0 {
				fix += fmt.Sprintf(" (%d related)", len(said.Related))
			}
			d.add(f.Function, "!", f.Callee, c.Verdict, c.Path, c.Condition, finding.Label(c.Rule), flagsOf(c, "SetIn", "Caution"), f.Link.String(), flagsOf(f, "Route", "More", "Anchor"), fix)
		}
	}
}

// fixOf gives the start of what a finding's fix writes.
func fixOf(said analysis.Diagnostic) (text string) {
	for _, fix := range said.SuggestedFixes {
		text += fmt.Sprintf("(fix %.12s)", strings.TrimSpace(string(fix.TextEdits[0].NewText)))
	}
	return text
}

func anchored(at anchor.Anchor) string {
	if at == "" {
		return ""
	}
	return "(anchored)"
}

func (d *description) site(f finding.Finding) {
	for _, unknown := range f.Unknown {
		d.add(f.Function, "?", f.Callee, unknown.Path+":", unknown.Reason)
	}
	for _, silenced := range f.Silenced {
		d.add(f.Function, "-", f.Callee, silenced.Path+":", silenced.Reason)
	}
	if f.Wrapper.Name != "" {
		d.add(f.Function, "?", f.Callee, "is seen only if an importer calls this")
	}
}

// beyond returns the lines that another description lacks, under their names.
func (d *description) beyond(other *description) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(d.lines)) {
		lines := slices.DeleteFunc(slices.Clone(d.lines[name]), func(line string) bool { return slices.Contains(other.lines[name], line) })
		if len(lines) > 0 {
			fmt.Fprintf(&text, "%s\n\t%s\n", name, strings.Join(lines, "\n\t"))
		}
	}
	return text.String()
}

// flagsOf names the fields of a struct that are true, and gives those of the named ones that are set.
func flagsOf[Struct any](s Struct, named ...string) string {
	var flags []string
	for field, v := range reflect.ValueOf(s).Fields() {
		switch {
		case v.IsZero():
		case v.Kind() == reflect.Bool:
			flags = append(flags, "("+field.Name+")")
		case slices.Contains(named, field.Name):
			flags = append(flags, fmt.Sprintf("(%s %v)", field.Name, v))
		}
	}
	return strings.Join(flags, " ")
}

// marksOf lists what a dump does not show of a value and its parts.
func marksOf(v *value.Value) string {
	if v == nil {
		return ""
	}
	gaps := map[value.Gap]string{value.Decoded: "decoded", value.Result: "result", value.Escaped: "escaped", value.Bounded: "bounded", value.Guarded: "guarded"}
	marks := map[string]bool{}
	v.Visit(func(v *value.Value) bool {
		marks[gaps[v.Unknown]] = true
		marks["given"] = marks["given"] || v.Given
		marks["checked"] = marks["checked"] || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return h.Checked })
		marks["escaped"] = marks["escaped"] || slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Escaped })
		return true
	})
	maps.DeleteFunc(marks, func(mark string, has bool) bool { return mark == "" || !has })
	if len(marks) == 0 {
		return ""
	}
	return "<" + strings.Join(slices.Sorted(maps.Keys(marks)), ", ") + ">"
}

func lineOf(fset *token.FileSet, pos token.Pos) string {
	at := fset.Position(pos)
	return fmt.Sprint(at.Filename, ":", at.Line)
}

package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/link"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// An arrival is a value that reaches an encoder.
type arrival struct {
	*interp.Encode
	// through is set if it gets there through a slot.
	through *link.Finding
	// otherWorks says that the input or a name picks the encoder, and that another one finds nothing wrong.
	otherWorks bool
}

// arrivals returns what the package's functions and slots bring to encoders, and sets aside what callers show as evidence.
func (c *checker) arrivals() []arrival {
	all := make([]arrival, 0, len(c.solution.Encodes)+len(c.links.Findings))
	c.evidence = map[summary.Site][]interp.Encode{}
	for i, e := range c.solution.Encodes {
		if e.Scope == summary.Evidence && e.Origin.Pos.IsValid() {
			c.evidence[e.Origin] = append(c.evidence[e.Origin], e)
		} else if e.Query.Codec.ID == codec.HTMLTemplate {
			all = append(all, c.inScripts(e)...)
		} else {
			all = append(all, arrival{Encode: &c.solution.Encodes[i]})
		}
	}
	for i, f := range c.links.Findings {
		if f.Scope != summary.Evidence && f.Query.Codec.ID != codec.HTMLTemplate {
			all = append(all, c.placed(&c.links.Findings[i]))
		}
	}
	for _, a := range all {
		c.settleLogFormat(a)
	}
	works := map[summary.Site]*codec.Codec{}
	for _, a := range all {
		if mayNotBeChosen(a) && !c.walker.Check(a.Query).Bad() {
			works[a.Site] = a.Query.Codec
		}
	}
	for i, a := range all {
		all[i].otherWorks = mayNotBeChosen(a) && works[a.Site] != nil && works[a.Site] != a.Query.Codec
	}
	return all
}

// mayNotBeChosen reports whether a wrapper picks its codec by the input, a file name or a content type.
func mayNotBeChosen(a arrival) bool {
	return a.Target.Pending.Has(summary.Chosen) || a.Query.Codec.Decodes && len(a.Route) > 0
}

// placed gives a finding of link its place: the value's own site if that is in this package, and otherwise the wiring.
func (c *checker) placed(f *link.Finding) arrival {
	moved := f.Encode
	a := arrival{Encode: &moved, through: f}
	switch {
	case a.Site.Pos.IsValid():
	case f.At != nil:
		a.Site.Pos, a.Site.Arg, a.Decl = f.At.Site.Pos, f.At.Site.Arg, f.At.Decl
	default:
		a.Site.Pos, a.Decl = c.programPos()
	}
	a.Site.Callee = c.local(a.Site.Callee)
	a.Route = slices.Clone(a.Route)
	for i, name := range a.Route {
		a.Route[i] = c.local(name)
	}
	return a
}

// local returns a function's name without its package's, if that is this one.
func (c *checker) local(name string) string { return strings.TrimPrefix(name, c.pass.Pkg.Name()+".") }

// withoutImportPath shortens a full name for a reader of this package. A context key's constant, in parentheses, is the user's text.
func (c *checker) withoutImportPath(full string) string {
	name, _, _ := strings.Cut(full, "(")
	return c.local(full[strings.LastIndex(name, "/")+1:])
}

func (c *checker) nameOf(decl types.Object) string {
	if decl == nil {
		return ""
	}
	return shape.Name(c.pass.Pkg, decl)
}

// checkArrivals makes one report for each argument that has culprits.
func (c *checker) checkArrivals(arrivals []arrival) {
	for _, a := range arrivals {
		culprits, complete := c.culpritsOf(a)
		if len(culprits) == 0 {
			continue
		}
		at := c.syntax.locate(a.Site)
		// A call that fails whatever it is given is worth mending at one go, with the locks, channels and funcs that its callers leave nil today.
		doomed := slices.ContainsFunc(culprits, alwaysFails)
		for _, found := range culprits {
			grade, witness := c.grade(*a.Encode, found)
			if left, _ := leftToCallers(*a.Encode, found); left && doomed && a.Scope != summary.Evidence {
				grade = max(grade, possible)
			}
			reason := c.silence(a, at, found, grade)
			c.noteNamed(at, found, reason)
			if reason != (rule.Reason{}) {
				c.noteSilence(a, found, reason)
				continue
			}
			r := c.reportAt(at, a, a.anchor())
			r.Partial = r.Partial || !complete
			r.CuredByPointer = r.CuredByPointer && c.curedByPointer(a, at)
			r.Add(c.word(a, found, witness))
		}
	}
}

// reportAt returns the report for a value. moved names the call that has it, if that is not where the report stands.
func (c *checker) reportAt(at spot, a arrival, moved anchor.Anchor) *report.Fixable {
	key := place{pos: at.pos}
	if a.isElsewhere() {
		key.sender = a.through.Source.Function
	}
	if c.config.Data {
		key.anchor = moved // other hosts would only say the same twice
	}
	if _, seen := c.byPlace[key]; !seen {
		r := &report.Report{Pos: at.pos, End: at.end, Function: c.nameOf(a.Decl), Callee: a.Site.Callee, Route: a.Route, Anchor: moved}
		fixable := report.Fixable{Report: r, Arg: at.arg, Decl: at.decl, CuredByPointer: true}
		if a.through != nil {
			r.Link = c.describe(a.through)
			fixable.CuredByPointer, fixable.Exposed = false, true // the slot keeps it
		}
		if a.isElsewhere() {
			fixable.Arg = nil
		}
		c.byPlace[key], c.reports = len(c.reports), append(c.reports, fixable)
	}
	return &c.reports[c.byPlace[key]]
}

// describe names the two ends of a finding, and the slot between them.
func (c *checker) describe(f *link.Finding) finding.Link {
	slot := f.Source.Slot.Last()
	slot.Type, slot.Name = c.withoutImportPath(slot.Type), c.withoutImportPath(slot.Name)
	described := finding.Link{From: f.Source.Function, Slot: slotpath.New(slot).String()}
	if f.Source.Kind == summary.Calls {
		described.WiredIn = f.Wiring.Function
	} else {
		described.EncodedIn = f.Wiring.Function
	}
	return described
}

func (c *checker) word(a arrival, found culprit.Culprit, witness report.Witness) report.Culprit {
	condition := ""
	if a.Target.Pending.Has(summary.JSONLog) {
		condition = "when logs are JSON"
	}
	worded := report.Word(c.pass, found, condition)
	if model.IsMade(found.Value) {
		worded.Why += ", and the YAML v2 decoder makes such a map of each mapping in an any"
		worded.Remedy = "decode with YAML v3, or convert the keys to strings first"
	}
	worded.Witnessed(witness)
	return worded
}

func (c *checker) culpritsOf(a arrival) (culprits []culprit.Culprit, complete bool) {
	if a.Reenters != nil {
		fault := codec.Fault{Verdict: codec.Fails, Why: a.Query.Codec.Name + " calls this " + a.Reenters.Name() + " again, until the stack overflows"}
		fault.Kind = codec.Recursion
		path := culprit.Path{Root: a.Reenters.Signature().Recv().Type()}
		return []culprit.Culprit{{Fault: fault, Codec: a.Query.Codec, Path: path, Value: value.Any, Source: value.Any}}, true
	}
	graph := c.walker.Check(a.Query)
	if !graph.Bad() {
		return c.culpritsOfRules(a), true
	}
	culprits, complete = graph.Culprits(culprit.Listing{Prefix: a.Prefix, Repeats: bound.RepeatedPaths, Unregistered: c.unregistered})
	if a.Scope == summary.Evidence {
		culprits = c.leftByCallee(a, culprits)
	}
	if a.through != nil && a.through.Source.Kind == summary.Puts && a.through.Source.Callee != "" {
		for i := range culprits {
			culprits[i].StartAtContent()
		}
	}
	return append(culprits, c.culpritsOfRules(a)...), complete
}

// markExposed tells the fixes which values are also kept or read on their way to the encoder.
func (c *checker) markExposed(arrivals []arrival) {
	for _, a := range arrivals {
		if !a.Exposed || len(c.reports) == 0 {
			continue
		}
		if i, reported := c.byPlace[place{pos: c.syntax.locate(a.Site).pos}]; reported {
			c.reports[i].Exposed = true
		}
	}
}

// curedByPointer reports whether the callee would take a pointer to the argument, do nothing else with it, and the encoder find nothing wrong.
func (c *checker) curedByPointer(a arrival, at spot) bool {
	if at.arg == nil || a.Exposed || len(a.Prefix.Steps) > 0 || shape.IsMarshaler(a.Decl) || !c.takesAny(at.call, a.Site.Arg) {
		return false
	}
	q, t := a.Query, c.pass.TypesInfo.TypeOf(at.arg)
	if len(q.Value.Holds) != 1 || types.IsInterface(t) || shape.Is[*types.Pointer](t) || !types.Identical(q.Value.Holds[0].Type, t) {
		return false
	}
	q.Value = value.Box(types.NewPointer(t), value.Empty.With(value.Pointee, q.Value.Holds[0].Value))
	return !c.walker.Check(q).Bad()
}

func (c *checker) takesAny(call *ast.CallExpr, arg int) bool {
	callee := typeutil.Callee(c.pass.TypesInfo, call)
	if callee == nil || call.Ellipsis.IsValid() {
		return false
	}
	sig, ok := callee.Type().Underlying().(*types.Signature)
	return ok && sig.Params().Len() > 0 && types.Identical(shape.ParamType(sig, arg), shape.Any)
}

// A place is what has a report of its own. Several senders may share the position of their wiring.
type place struct {
	pos    token.Pos
	sender string
	anchor anchor.Anchor
}

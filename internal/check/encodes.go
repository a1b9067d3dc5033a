package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/flow"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// maxRepeats bounds the search for further paths to a culprit that has been found.
const maxRepeats = 200

// checkEncodes makes one report for each argument that has culprits.
func (c *checker) checkEncodes(encodes []flow.Encode) {
	byPos := map[token.Pos]int{}
	works := c.workingChoices(encodes)
	for _, e := range encodes {
		culprits, complete := c.culpritsOf(e)
		if len(culprits) == 0 || mayNotBeChosen(e) && works[e.Site] != nil && works[e.Site] != e.Query.Codec || c.flow.RuledOut(e) {
			continue
		}
		at := c.locate(e.Site)
		if c.suppressed(at) {
			continue
		}
		if culprits = slices.DeleteFunc(culprits, func(found culprit.Culprit) bool { return c.leftToMain(e, found) }); len(culprits) == 0 {
			continue
		}
		i, seen := byPos[at.pos]
		if !seen {
			i, byPos[at.pos] = len(c.reports), len(c.reports)
			r := &report.Report{Pos: at.pos, End: at.end, Function: e.Function, Callee: e.Site.Callee, Route: e.Route}
			c.reports = append(c.reports, report.Fixable{Report: r, Arg: at.arg, Decl: at.decl, CuredByPointer: true})
		}
		r := &c.reports[i]
		r.Partial = r.Partial || !complete
		r.CuredByPointer = r.CuredByPointer && c.curedByPointer(e, at)
		condition := ""
		if e.IfLogsAreJSON {
			condition = "when logs are JSON"
		}
		for _, found := range culprits {
			r.Add(report.Word(c.pass, found, condition))
		}
	}
}

// mayNotBeChosen reports whether a wrapper picks its codec by the input, a file name or a content type.
// Then a fault counts only if no other choice works.
func mayNotBeChosen(e flow.Encode) bool {
	return e.Target.Unsure || e.Query.Codec.Decodes && len(e.Route) > 0
}

// workingChoices returns, for each argument, such a codec that finds nothing wrong with it.
func (c *checker) workingChoices(encodes []flow.Encode) map[summary.Site]*codec.Codec {
	works := map[summary.Site]*codec.Codec{}
	for _, e := range encodes {
		if mayNotBeChosen(e) && !c.walker.Check(e.Query).Bad() {
			works[e.Site] = e.Query.Codec
		}
	}
	return works
}

func (c *checker) culpritsOf(e flow.Encode) (culprits []culprit.Culprit, complete bool) {
	if e.Reenters != nil {
		fault := codec.Fault{Verdict: codec.Fails, Why: e.Query.Codec.Name + " calls this " + e.Reenters.Name() + " again, until the stack overflows"}
		return []culprit.Culprit{{Fault: fault, Codec: e.Query.Codec, Path: culprit.Path{Root: e.Reenters.Signature().Recv().Type()}}}, true
	}
	graph := c.walker.Check(e.Query)
	if !graph.Bad() {
		return nil, true
	}
	culprits, complete = graph.Culprits(culprit.Listing{Prefix: e.Prefix, Repeats: maxRepeats, Unregistered: c.unregistered})
	return slices.DeleteFunc(culprits, func(found culprit.Culprit) bool { return c.excused(e, found) }), complete
}

// curedByPointer reports whether the callee would take a pointer to the argument, and the encoder find nothing wrong with it.
func (c *checker) curedByPointer(e flow.Encode, at spot) bool {
	if at.arg == nil || len(e.Prefix.Steps) > 0 || e.Marshaler != nil || !c.takesAny(at.call, e.Site.Arg) {
		return false
	}
	q, t := e.Query, c.pass.TypesInfo.TypeOf(at.arg)
	if len(q.Value.Holds) != 1 || types.IsInterface(t) || !types.Identical(q.Value.Holds[0].Type, t) {
		return false
	}
	if _, isPointer := t.Underlying().(*types.Pointer); isPointer {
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
	if !ok || sig.Params().Len() == 0 {
		return false
	}
	last := sig.Params().Len() - 1
	t := sig.Params().At(min(arg, last)).Type()
	if slice, ok := t.(*types.Slice); ok && sig.Variadic() && arg >= last {
		t = slice.Elem()
	}
	return types.Identical(t, types.Universe.Lookup("any").Type())
}

// checkPromises checks the types that are declared to be serializable, as they are when a pointer to one is encoded.
func (c *checker) checkPromises() {
	for _, promise := range c.directives.Promises {
		name := promise.Type.Name()
		r := &report.Report{Pos: promise.Type.Pos(), End: promise.Type.Pos() + token.Pos(len(name)), Function: name, Callee: "serializing " + name}
		for _, promised := range promise.Codecs {
			filled := value.Empty.With(value.Pointee, &value.Value{Unknown: value.Unseen, Given: true})
			graph := c.walker.Check(culprit.Query{Type: types.NewPointer(promise.Type.Type()), Value: filled, Codec: promised})
			culprits, complete := graph.Culprits(culprit.Listing{Repeats: maxRepeats})
			r.Partial = r.Partial || !complete
			for _, found := range culprits {
				r.Add(report.Word(c.pass, found, ""))
			}
		}
		if len(r.Culprits) > 0 {
			c.reports = append(c.reports, report.Fixable{Report: r})
		}
	}
}

package check

import (
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// listings makes the diagnostics that only the command asks for.
type listings struct{ c *checker }

// listSites adds a diagnostic for each encode call and codec, which says what was not seen and what was held back.
func (ls *listings) listSites(arrivals []arrival) {
	c := ls.c
	type key struct {
		pos    token.Pos
		callee string
		codec  *codec.Codec
	}
	listed := map[key]int{}
	for _, a := range arrivals {
		at := c.syntax.locate(a.Site)
		countedElsewhere := a.Scope == summary.Evidence || a.Query.ContentsOnly && !types.IsInterface(a.Query.Type)
		uncounted := countedElsewhere && a.Cut == "" || ls.isTextLog(a)
		if uncounted && len(c.silenced[at.pos]) == 0 {
			continue
		}
		k := key{a.Site.Pos, a.Site.Callee, a.Query.Codec}
		if _, seen := listed[k]; !seen {
			listed[k] = len(c.diagnostics)
			c.diagnostics = append(c.diagnostics, diagnostic{
				analysis.Diagnostic{Pos: at.pos, End: at.end, Message: a.Site.Callee + " uses " + a.Query.Codec.Name},
				finding.Finding{Kind: finding.Site, Function: c.nameOf(a.Decl), Callee: a.Site.Callee, Route: a.Route, Codec: string(a.Query.Codec.ID), Uncounted: true},
			})
		}
		data := &c.diagnostics[listed[k]].data
		data.Silenced = append(data.Silenced, c.silenced[at.pos]...)
		delete(c.silenced, at.pos)
		if uncounted {
			continue
		}
		data.Uncounted = false
		if a.through != nil {
			data.Link = c.describe(a.through)
		}
		isWrapper := a.PassesOn && a.through == nil
		if isWrapper && a.Decl.Exported() && len(c.index.Callers(a.Decl).Calls) == 0 {
			data.Wrapper = finding.Wrapper{Name: shape.Name(nil, a.Decl), Unknown: ls.callersUnknown(a)}
			data.Wrapper.Unknown.Reason = "no call of its function is seen in the packages that are checked"
		}
		for _, unknown := range ls.unseen(a) {
			if len(data.Unknown) < bound.ShownUnknown && !slices.Contains(data.Unknown, unknown) {
				data.Unknown = append(data.Unknown, unknown)
			}
		}
	}
	for _, failure := range c.solution.Failures {
		ls.listUnanalyzed(failure.Decl.Node.Pos(), failure.Panic, "the declaration could not be analyzed")
	}
}

// listCuts adds a diagnostic for each place at which a bound has dropped a flow. What has no place stands for the package.
func (ls *listings) listCuts(inFacts bound.Log) {
	c := ls.c
	cuts := slices.Concat(c.solution.Cuts, c.links.Cuts)
	for _, name := range inFacts.Hit {
		cuts = append(cuts, interp.Cut{Bound: name})
	}
	listed := map[interp.Cut]bool{}
	for _, cut := range cuts {
		if c.syntax.fileIndex(cut.Pos) < 0 {
			cut.Pos = c.pass.Files[0].Name.Pos()
		}
		if !listed[cut] {
			listed[cut] = true
			ls.listUnanalyzed(cut.Pos, "it is past the bound on "+cut.Bound, describeGap(value.Bounded))
		}
	}
}

func (ls *listings) listUnanalyzed(pos token.Pos, why, reason string) {
	ls.c.diagnostics = append(ls.c.diagnostics, diagnostic{
		analysis.Diagnostic{Pos: pos, Message: "not analyzed: " + why},
		finding.Finding{Kind: finding.Site, Unknown: []finding.Unknown{{Path: why, Reason: reason}}},
	})
}

// isTextLog reports whether a value goes to a logger, and all those in view write text.
func (ls *listings) isTextLog(a arrival) bool {
	return ls.c.catalog.WritesText(a.Target) && !ls.c.catalog.WritesJSON(a.Target)
}

// unseen returns the parts of a value that were not checked, each with the cause and what would cure it.
func (ls *listings) unseen(a arrival) (parts []finding.Unknown) {
	c := ls.c
	whole := a.Prefix.Spell(c.pass.Pkg)
	switch {
	case a.Purpose == interp.OutOfForce:
		return []finding.Unknown{{Path: whole, Reason: ls.describeSetting(a.Target)}}
	case !c.writesJSON(a.Target, a.Logger):
		return []finding.Unknown{{Path: whole, Reason: "the logger's format is not known in this package", Cure: "-logs=json"}}
	case a.Cut != "":
		parts = append(parts, finding.Unknown{Path: whole, Reason: describeGap(value.Bounded)})
	case a.PassesOn && a.through == nil && ls.hasUnknownCallers(a.Decl):
		parts = append(parts, ls.callersUnknown(a))
	}
	for _, gap := range c.walker.Check(a.Query).Gaps(a.Prefix, bound.ShownUnknown) {
		parts = append(parts, finding.Unknown{Path: gap.Path.Spell(c.pass.Pkg), Reason: describeGap(gap.Gap)})
	}
	return parts
}

// hasUnknownCallers reports whether the package itself shows that. Whether an exported function has callers, only the command can tell.
func (ls *listings) hasUnknownCallers(decl types.Object) bool {
	callers := ls.c.index.Callers(decl)
	return callers.AsValue || len(callers.Calls) == 0 && !decl.Exported()
}

func (ls *listings) callersUnknown(a arrival) finding.Unknown {
	return finding.Unknown{
		Path: a.Prefix.Spell(ls.c.pass.Pkg), Reason: "its function is called in a way that is not followed",
		Cure: "//serialvet:encodes PARAM " + string(a.Query.Codec.ID) + " on the interface's method or the function that leads here",
	}
}

func describeGap(gap value.Gap) string {
	switch gap {
	case value.Result:
		return "it is the result of a call that is not followed"
	case value.Decoded:
		return "it is what a decoder has made"
	case value.Escaped:
		return "code that is not followed may change it"
	case value.Bounded:
		return "it lies past a bound of the analysis"
	case value.Guarded:
		return "it lies behind a guard that is not followed"
	}
	return "it is set by code that is not followed"
}

// listSummaries adds a diagnostic for each function that was interpreted, with its summary and records.
func (ls *listings) listSummaries() {
	c := ls.c
	for d, text := range c.solution.Dump() {
		c.diagnostics = append(c.diagnostics, diagnostic{
			analysis.Diagnostic{Pos: d.Object.Pos(), Message: text},
			finding.Finding{Kind: finding.Summary, Function: c.nameOf(d.Object)},
		})
	}
}

// describeSetting says what has put a target's library out of force, and where.
func (ls *listings) describeSetting(t summary.Target) string {
	const does = " changes what the library does"
	switch setting := ls.c.catalog.SettingOf(t); {
	case setting.Name == "":
		return "the program" + does
	case setting.Pos.IsValid():
		at := ls.c.pass.Fset.Position(setting.Pos)
		return fmt.Sprintf("%s, at %s:%d,%s", setting.Name, filepath.Base(at.Filename), at.Line, does)
	default:
		return setting.Name + ", in " + setting.Function + "," + does
	}
}

package check

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow"
	"github.com/serialvet/serialvet/internal/value"
)

const maxUnknown = 3 // parts listed for one call

// listSites adds a diagnostic for each encode call and codec, which says what was not seen.
func (c *checker) listSites(encodes []flow.Encode) {
	type key struct {
		pos   token.Pos
		codec *codec.Codec
	}
	listed := map[key]int{}
	for _, e := range encodes {
		if !c.flow.InForce(e.Target) {
			continue
		}
		if e.Query.ContentsOnly && !types.IsInterface(e.Query.Type) {
			continue // the callee's own call stands for it
		}
		i, seen := listed[key{e.Site.Pos, e.Query.Codec}]
		if !seen {
			i, listed[key{e.Site.Pos, e.Query.Codec}] = len(c.said), len(c.said)
			at := c.locate(e.Site)
			c.said = append(c.said, said{
				analysis.Diagnostic{Pos: at.pos, End: at.end, Message: e.Site.Callee + " uses " + e.Query.Codec.Name},
				finding.Finding{Kind: finding.Site, Function: e.Function, Callee: e.Site.Callee, Route: e.Route, Codec: string(e.Query.Codec.ID)},
			})
		}
		data := &c.said[i].data
		if len(data.Unknown) == 0 && c.flow.CallersUnseen(e) {
			data.Unknown = []finding.Unknown{{Path: e.Prefix.Spell(c.pass.Pkg), Reason: "its function is called in a way that is not followed"}}
		}
		for _, gap := range c.walker.Check(e.Query).Gaps(e.Prefix, maxUnknown-len(data.Unknown)) {
			if unknown := (finding.Unknown{Path: gap.Path.Spell(c.pass.Pkg), Reason: reason(gap.Gap)}); !slices.Contains(data.Unknown, unknown) {
				data.Unknown = append(data.Unknown, unknown)
			}
		}
	}
	for _, failure := range c.flow.Failures() {
		c.said = append(c.said, said{
			analysis.Diagnostic{Pos: failure.Pos, Message: "not analyzed: " + failure.Message},
			finding.Finding{Kind: finding.Site, Unknown: []finding.Unknown{{Path: failure.Message, Reason: "the declaration could not be analyzed"}}},
		})
	}
}

func reason(gap value.Gap) string {
	switch gap {
	case value.Result:
		return "it is the result of a call that is not followed"
	case value.Escaped:
		return "code that is not followed may change it"
	case value.Bounded:
		return "it lies past a bound of the analysis"
	case value.Guarded:
		return "it lies behind a guard that is not followed"
	}
	return "it is set out of view"
}

package check

import (
	"fmt"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
	"github.com/serialvet/serialvet/internal/typename"
)

// listChanges takes the place of all checks under a migration. The faults that the walker finds are then the changes.
func (c *checker) listChanges() {
	var own []arrival
	arrivals := c.arrivals()
	for _, a := range arrivals {
		switch {
		case a.Scope == summary.Evidence, !c.catalog.Own:
		case c.isSwitchable(a):
			own = append(own, a)
			c.listChangesAt(a, finding.Changes, a.Query)
		case readsJSONTag(a.Query.Codec):
			asJSON := a.Query
			asJSON.Codec, asJSON.Mode = codec.Lookup(codec.JSON), codec.Root
			c.listChangesAt(a, finding.SharedTags, asJSON)
		case c.writesJSON(a.Target, a.Logger):
			c.listChangesAt(a, finding.InFramework, a.Query)
		}
	}
	for _, failure := range c.solution.Failures {
		c.internalError(failure.Decl.Object.Pos(), finding.Panic, shape.Name(c.pass.Pkg, failure.Decl.Object), failure.Panic)
	}
	var cutInFacts bound.Log
	c.exportFacts(&cutInFacts)
	if c.config.Sites {
		c.listings.listSites(own)
		c.listings.listCuts(cutInFacts)
	}
}

// isSwitchable reports whether the call of encoding/json that a value reaches stands in a module that is worked on.
// A sink that a directive or a flag declares has no library, and counts too.
func (c *checker) isSwitchable(a arrival) bool {
	if id := a.Query.Codec.ID; id != codec.JSON && id != codec.JSONDecode {
		return false
	}
	return a.Target.Library == model.StandardJSON || a.Target.Library == ""
}

// readsJSONTag reports whether an encoder other than those of the standard library goes by the tag json. It need not know omitzero.
func readsJSONTag(c *codec.Codec) bool {
	isStandardJSON := c.ID == codec.JSON || c.ID == codec.JSONv2
	if c.Decodes || c.Framework || isStandardJSON {
		return false
	}
	return c.Tag == "json" || c.FallbackTag == "json"
}

func (c *checker) listChangesAt(a arrival, kind finding.Kind, q culprit.Query) {
	data := finding.Finding{Kind: kind, Function: c.nameOf(a.Decl), Callee: a.Site.Callee, Route: a.Route, Codec: string(q.Codec.ID)}
	for _, found := range c.walker.Check(q).ByField(a.Prefix) {
		isChange := found.Kind == codec.OfRule
		if !isChange || found.Rule == codec.ChangeNil && c.callersNeverPassNil(a, found) {
			continue
		}
		if worded := c.wordChange(found); !slices.Contains(data.Culprits, worded) {
			data.Culprits = append(data.Culprits, worded)
		}
	}
	if len(data.Culprits) == 0 {
		return
	}
	at := c.syntax.locate(a.Site)
	// The command takes diagnostics with one place and message for one.
	message := fmt.Sprint(kind, a.Site.Callee, data.Culprits)
	c.diagnostics = append(c.diagnostics, diagnostic{analysis.Diagnostic{Pos: at.pos, End: at.end, Message: string(finding.DigestOf([]byte(message)))}, data})
}

// callersNeverPassNil reports whether a slice or map comes from a parameter, all of whose callers are in view and give it a value.
func (c *checker) callersNeverPassNil(a arrival, found culprit.Culprit) bool {
	callers := c.evidence[a.Site]
	found.IfSet = len(found.Path.Steps)
	if _, allInView := leftToCallers(*a.Encode, found); !allInView || len(callers) == 0 {
		return false
	}
	for _, caller := range callers {
		for _, shown := range c.walker.Check(caller.Query).ByField(caller.Prefix) {
			if shown.Rule == codec.ChangeNil && shown.Path.Field() == found.Path.Field() {
				return false
			}
		}
	}
	return true
}

// wordChange puts a change at the last field on its path that does not belong to the standard library.
func (c *checker) wordChange(found culprit.Culprit) finding.Culprit {
	path := found.Path
	worded := finding.Culprit{Rule: found.Rule, Codec: string(found.Codec.ID), Why: found.Why, Remedy: found.Remedy, Type: typename.Short(path.Type(), nil)}
	for path.Field() != nil && shape.IsStandard(path.Owner(path.LastField())) {
		path.Steps = path.Steps[:path.LastField()]
		worded.Type, worded.Condition = typename.Short(path.Type(), nil), "in a field of its own"
	}
	i := path.LastField()
	if i < 0 {
		return worded
	}
	field, owner := path.Steps[i].Field, path.Owner(i)
	if i < len(path.Steps)-1 && worded.Condition == "" {
		worded.Condition = "in its " + worded.Type
	}
	// The tag of Box[T] serves all its instances, and that of a standard type's field is not the team's.
	isOwnTag := types.Identical(field.Type(), field.Origin().Type()) && worded.Condition == ""
	if found.Remedy == codec.UseOmitZero && !isOwnTag {
		worded.Remedy = "pass jsonv1.OmitEmptyWithLegacySemantics(true)"
	}
	at := c.pass.Fset.Position(field.Pos())
	worded.Field, worded.Type = ownerName(path, i)+"."+field.Name(), typename.Short(field.Type(), nil)
	worded.FieldKey, worded.File, worded.Line = shape.FieldKey(owner, field), at.Filename, at.Line
	return worded
}

// ownerName names the struct that has a field on a path. One without a name goes by the field that holds it.
func ownerName(path culprit.Path, i int) string {
	if named := shape.Named(path.Owner(i)); named != nil {
		return shape.Name(nil, named.Obj())
	}
	outer := culprit.Path{Root: path.Root, Steps: path.Steps[:i]}
	if j := outer.LastField(); j >= 0 && shape.Core(path.Steps[j].Field.Type()) == shape.Core(path.Owner(i)) {
		return ownerName(outer, j) + "." + path.Steps[j].Field.Name()
	}
	return "struct{…}"
}

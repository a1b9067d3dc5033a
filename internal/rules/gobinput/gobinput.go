// Package gobinput is the rule that finds an interface in gob's input for which the program registers no type.
package gobinput

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

import _ "embed"

const name = "unregistered-input"

//go:embed example.txtar
var example string

// Rule is the rule.
var Rule = rule.Rule{
	Name: name, Verdicts: []string{rule.Fails}, Example: example,
	Summary: "A program decodes an interface with gob, and registers no type that implements it.",
	Help: "The sender and the receiver each have to call gob.Register. It is reported in package main, where all registrations " +
		"are in view, for an interface with methods. Register the types in the package that declares them, so that both programs get them.",
	Start: func(pass *rule.Pass) rule.Hooks { return rule.Hooks{AtArrival: checker{pass}.unregistered} },
}

// fault counts only while no type is registered, so the analysis leaves it to package main.
var fault = codec.Fault{
	Verdict: codec.Fails, When: codec.IfUnregistered, Kind: codec.OfRule, Rule: name,
	Why:    "encoding/gob decodes only registered types into an interface, and none that is registered implements this one",
	Remedy: "call gob.Register in this program too, for each type that is sent",
}

type checker struct{ *rule.Pass }

// unregistered returns the interfaces in gob's input that no registered type implements, and that no code in view fills.
func (c checker) unregistered(a rule.Arrival) (culprits []culprit.Culprit) {
	q := a.Query
	if q.Codec.ID != codec.GobDecode && q.Codec.ID != codec.RPCService {
		return nil
	}
	if q.ContentsOnly && !types.IsInterface(q.Type) || c.Flow.Walker.Check(q).Bad() {
		return nil // it was checked elsewhere, or has a fault that comes first
	}
	for _, target := range q.Value.Holds {
		// Gob's input has the form of its output.
		sent := culprit.Query{Type: target.Type, Value: value.Any, Codec: q.Codec}
		if q.Codec.Decodes {
			sent.Codec = codec.Lookup(codec.Gob)
		}
		for _, gap := range c.Flow.Walker.Check(sent).Gaps(culprit.Path{Root: target.Type}, bound.ShownGaps) {
			if t := gap.Path.Pointee(); c.mayBeSent(t) && !c.isFilledInView(gap.Path) && c.Catalog.Program.Lacks(summary.Wanted(t)) {
				culprits = append(culprits, culprit.Culprit{Fault: fault, Codec: codec.Lookup(codec.GobDecode), Path: gap.Path, Value: value.Any, Source: value.Any})
			}
		}
	}
	return culprits
}

// mayBeSent reports whether a type with data may implement an interface. One of this package without any is a part of the
// running program, which no input fills. Of another package's types, hosts show more or fewer.
func (c checker) mayBeSent(iface types.Type) bool {
	if !shape.IsAbstract(iface) || shape.IsStandard(iface) {
		return false
	}
	if named := shape.Named(iface); named != nil && named.Obj().Pkg() != c.Index.Pkg {
		return true
	}
	return slices.ContainsFunc(c.Index.Types(), func(t *types.Named) bool {
		return t.TypeParams().Len() == 0 && shape.ShowsFields(t) && types.Implements(types.NewPointer(t), iface.Underlying().(*types.Interface))
	})
}

// isFilledInView reports whether code stores into the last field of a path. Then the side that encodes it has the report.
func (c checker) isFilledInView(path culprit.Path) bool {
	field := path.Field()
	if field == nil {
		return false
	}
	return len(c.Index.Writers(field).Decls) > 0 || c.Catalog.Fact(field).Summary != "" || c.Flow.IsStoredIn(path.Owner(path.LastField()), field)
}

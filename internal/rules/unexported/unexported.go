// Package unexported is the rule that finds an unexported field which is set on the way to an encoder, and which nothing reads.
package unexported

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

import _ "embed"

const name = "unexported"

//go:embed example.txtar
var example string

// Rule is the rule.
var Rule = rule.Rule{
	Name: name, Verdicts: []string{rule.Loses}, Example: example, Start: start,
	Summary: "An unexported field is set on the way to an encoder, and nothing ever reads it.",
	Help: "Encoders pass over unexported fields. That is usually meant, but not for a field that no code reads: " +
		"it can only have been set for the output. Export the field, or remove it.",
}

// writeOnly says of a field that its package sets it and never reads it.
const writeOnly summary.Topic = name

type checker struct {
	*rule.Pass
	reads reads
}

func start(pass *rule.Pass) rule.Hooks {
	if !pass.Catalog.Own {
		return rule.Hooks{}
	}
	encodes := func(fn types.Object) bool { return pass.Catalog.Stated(fn).Encodes() }
	c := &checker{Pass: pass, reads: reads{index: pass.Index, encodes: encodes}}
	return rule.Hooks{InType: c.inType, Weigh: weigh, Tell: c.tell}
}

func (c *checker) isWriteOnly(field *types.Var) bool {
	if field.Pkg() != c.Index.Pkg {
		_, noted := c.Catalog.Note(field, writeOnly)
		return noted && !c.reads.isReadWhole(field)
	}
	return len(c.Analysis.IgnoredFiles) == 0 && c.reads.isWriteOnly(field) // a file for another platform may read it
}

func (c *checker) tell() {
	c.Index.EachField(func(_ *types.Named, field *types.Var) {
		if c.isWriteOnly(field) {
			c.Catalog.Tell(field, summary.Note{Topic: writeOnly})
		}
	})
}

func (c *checker) inType(t types.Type, encoder *codec.Codec, look codec.Node, _ rule.Knowledge) (extras []culprit.Extra) {
	structure, isStruct := t.Underlying().(*types.Struct)
	if !isStruct || encoder.Decodes || !isWrittenByFields(look) {
		return nil
	}
	for i, field := range slices.Collect(structure.Fields()) {
		if field.Exported() || isTaggedForOthers(structure.Tag(i), encoder) || !c.isWriteOnly(field.Origin()) {
			continue
		}
		if slices.ContainsFunc(look.Edges, func(e codec.Edge) bool { return len(e.Fields) > 0 && e.Fields[0] == field }) {
			continue // the codec has a word of its own on it
		}
		fault := codec.Fault{
			Verdict: codec.Loses, When: codec.IfSet, Kind: codec.OfRule, Rule: name,
			Why: encoder.Name + " passes over an unexported field, and nothing else reads this one", Remedy: "start its name with a capital letter, or remove it",
		}
		extras = append(extras, culprit.Extra{Edge: codec.Edge{Step: codec.Field, Fields: []*types.Var{field}, Type: field.Type(), Fault: fault}})
	}
	return extras
}

// isWrittenByFields reports whether a struct has no marshaler and no fault, and some field of it is written.
func isWrittenByFields(look codec.Node) bool {
	if look.Calls != nil || look.Fault.Verdict != codec.Fine {
		return false
	}
	return slices.ContainsFunc(look.Edges, func(e codec.Edge) bool { return e.Step == codec.Field && e.Fault.Verdict == codec.Fine })
}

// isTaggedForOthers reports whether a field has a tag, and that gives it no name in an encoder's output.
func isTaggedForOthers(tag string, encoder *codec.Codec) bool {
	key := reflect.StructTag(tag).Get(encoder.Tag)
	return tag != "" && (key == "" || key == "-")
}

// weigh counts a field as set if it has been given something else than what the same field of another struct holds.
func weigh(_ rule.Arrival, found culprit.Culprit) rule.Evidence {
	isNew := func(in value.Input) bool {
		from := in.Sym.Field()
		return in.Sym.Step.Kind != value.Field || from != nil && from.Origin() != found.Path.Field()
	}
	return rule.Evidence{Witnessed: found.Value.Given || slices.ContainsFunc(found.Value.From, isNew), OnlyOnTheWay: true}
}

// Package cycle is the rule that finds two structs which the program points at each other, and an encoder follows both ways.
//
// It watches the stores that close such a cycle, notes the field that leads back, and gives that field a fault.
package cycle

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
)

import _ "embed"

const name = "cycle"

//go:embed example.txtar
var example string

// Rule is the rule.
var Rule = rule.Rule{
	Name: name, Verdicts: []string{rule.Fails}, Example: example, Start: start,
	Summary: "A parent and its child point to each other, and the encoder follows both fields.",
	Help: "It is reported where a function stores each in the other, and such a struct is encoded. encoding/json returns an error, " +
		"and most other encoders overflow the stack. Leave out the field that points back, or send an ID in its place.",
}

const (
	// closed says of the program that Function points the field Subject back at a struct whose field Detail leads forward.
	closed summary.Topic = name
	// clears says of a function that it may set the field Subject to nil.
	clears summary.Topic = name + "/clears"
)

type checker struct {
	*rule.Pass
	// back caches leadingBack.
	back map[*types.Var][]*types.Var
}

func start(pass *rule.Pass) rule.Hooks {
	if !pass.Catalog.Own {
		return rule.Hooks{}
	}
	c := &checker{Pass: pass, back: map[*types.Var][]*types.Var{}}
	return rule.Hooks{Interpret: c.mayClose, Watch: c.watch, InType: c.inType, Weigh: c.weigh, Tell: c.tellClearers}
}

// cycleAt returns the note on the cycle that the program closes through a field, or the zero Note.
func (c *checker) cycleAt(owner types.Type, field *types.Var) summary.Note {
	if notes := c.Catalog.Program.About(closed, shape.FieldKey(owner, field.Origin())); len(notes) > 0 && notes[0].Subject != "" {
		return notes[0]
	}
	return summary.Note{}
}

// forwardOf returns the name of the field with which another forms a cycle, or "".
func (c *checker) forwardOf(owner types.Type, field *types.Var, knowledge rule.Knowledge) string {
	others := c.leadingBack(field.Origin())
	switch {
	case len(others) == 0:
		return ""
	case knowledge == rule.Conceivable:
		return others[0].Name()
	case knowledge == rule.Suspected:
		if other := c.otherHalf(field); other != nil {
			return other.Name()
		}
	}
	return c.cycleAt(owner, field).Detail
}

func (c *checker) inType(t types.Type, encoder *codec.Codec, look codec.Node, knowledge rule.Knowledge) (extras []culprit.Extra) {
	if encoder.Decodes {
		return nil
	}
	for _, e := range look.Edges {
		if e.Step != codec.Field || e.Fault.Verdict != codec.Fine {
			continue
		}
		last, owner := len(e.Fields)-1, t
		if last > 0 {
			owner = shape.Pointee(e.Fields[last-1].Type())
		}
		forward := c.writtenField(e, encoder, c.forwardOf(owner, e.Fields[last], knowledge))
		if forward == nil {
			continue
		}
		with := typename.Short(shape.Core(e.Type), forward.Pkg()) + "." + forward.Name()
		back := e.Type
		e.Fault = codec.Fault{
			Verdict: codec.Fails, When: codec.IfSet, Kind: codec.OfRule, Rule: name,
			Why: encoder.Name + " cannot encode the cycle that it forms with " + with, Remedy: rule.LeaveOut(encoder) + ", or send an ID in its place",
		}
		extras = append(extras, culprit.Extra{Edge: e, Applies: func(v *value.Value) bool { return mayHold(v, back, forward) }})
	}
	return extras
}

// mayHold reports whether the struct that a field of type t points back to may have anything in its forward field.
func mayHold(back *value.Value, t types.Type, forward *types.Var) bool {
	parent := back.Part(value.Pointee)
	if !shape.Is[*types.Pointer](t) || parent.IsNone() {
		return true
	}
	return culprit.HasData(forward.Type(), parent.Part(stepTo(shape.Core(t), forward)))
}

// writtenField returns the field of that name in the struct that an edge leads to, if the encoder writes it. Otherwise it is nil.
func (c *checker) writtenField(e codec.Edge, encoder *codec.Codec, field string) *types.Var {
	if field == "" {
		return nil
	}
	if e.Codec != "" {
		encoder = codec.Lookup(e.Codec)
	}
	for range bound.Levels {
		var next []codec.Edge
		for _, inner := range encoder.Look(types.Unalias(e.Type), e.Mode, c.Catalog.Env()).Edges {
			switch {
			case inner.Fault.Verdict != codec.Fine:
			case inner.Step == codec.Field && len(inner.Fields) == 1 && inner.Fields[0].Name() == field:
				return inner.Fields[0]
			case inner.Step == codec.Pointee, inner.Step == codec.Element, inner.Step == codec.Same && inner.Codec == "":
				next = append(next, inner)
			}
		}
		if len(next) == 0 {
			return nil
		}
		e = next[0]
	}
	return nil
}

func (c *checker) weigh(a rule.Arrival, found culprit.Culprit) rule.Evidence {
	owner, field := found.Path.Owner(found.Path.LastField()), found.Path.Field()
	if from := c.Index.Decl(a.Decl); from != nil && found.Value.MaybeZero() && c.mayCut(from, owner, field) {
		return rule.Evidence{Absent: true}
	}
	return rule.Evidence{Witnessed: true, Field: field.Name(), Function: c.cycleAt(owner, field).Function}
}

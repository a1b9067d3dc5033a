package check

import (
	"cmp"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
)

// A grade says how sure it is that a culprit's fault occurs.
type grade uint8

const (
	absent    grade = iota // the field is nil or stripped on every way to the call
	possible               // nothing shows either way
	witnessed              // a store of something that is not nil may reach the call
	certain                // it occurs whatever the value
)

// grade weighs the evidence for a culprit, and returns the store that witnesses it if one is known.
func (c *checker) grade(e interp.Encode, found culprit.Culprit) (grade, report.Witness) {
	left, allInView := leftToCallers(e, found)
	switch known := c.evidenceOfRule(&e, found); {
	case known.Absent:
		return absent, report.Witness{}
	case known.Witnessed && known.OnlyOnTheWay:
		return witnessed, c.witnesses.storeIn(e.Decl, found.Path)
	}
	if !left {
		return c.gradeAlone(e, found)
	}
	best := absent
	if !allInView {
		best = possible
	}
	if e.Scope == summary.Evidence {
		return absent, report.Witness{} // the callers report what they set
	}
	for _, caller := range c.evidence[e.Site] {
		for _, shown := range c.shownBy(caller, found) {
			g, witness := c.gradeAlone(caller, shown)
			if left, allInView := leftToCallers(caller, shown); left && allInView {
				continue
			} else if left {
				g = possible
			}
			if g >= witnessed {
				if witness.Function == "" {
					witness.Function, witness.Pos = shape.Name(nil, caller.Decl), cmp.Or(witness.Pos, c.syntax.locate(caller.Site).pos)
				}
				return witnessed, witness
			}
			best = max(best, g)
		}
	}
	return best, report.Witness{}
}

// leftToCallers reports whether it is for the function's callers to show that a culprit's field is set, and whether all of them are in view.
func leftToCallers(e interp.Encode, found culprit.Culprit) (left, allInView bool) {
	source := found.Source
	if found.IfSet == 0 || found.Optional() < 0 && e.Scope != summary.Evidence {
		return false, false // it needs no field to be set
	}
	if len(source.From) == 0 || source.Unknown != value.Known || source.Set {
		return false, false // it may come from elsewhere
	}
	allInView = true
	for _, in := range source.From {
		inView, left := e.LeftToCallers[in.Sym]
		if !left {
			return false, false
		}
		allInView = allInView && inView
	}
	return true, allInView
}

// shownBy returns the culprits in a caller's argument that are the callee's culprit.
func (c *checker) shownBy(caller interp.Encode, found culprit.Culprit) []culprit.Culprit {
	if c.index.InTest(caller.Site.Pos) {
		return nil
	}
	shown, _ := c.walker.Check(caller.Query).Culprits(culprit.Listing{Prefix: caller.Prefix, Repeats: bound.RepeatedPaths, Unregistered: c.unregistered})
	return slices.DeleteFunc(shown, func(other culprit.Culprit) bool {
		return !found.Path.EndsLike(other.Path) && !isCopiedFrom(found, other)
	})
}

// gradeAlone grades a culprit without asking any caller.
func (c *checker) gradeAlone(e interp.Encode, found culprit.Culprit) (grade, report.Witness) {
	if found.Optional() < 0 {
		return certain, c.witnesses.storeIn(e.Decl, found.Path)
	}
	owner, field := found.Path.Owner(found.Optional()), found.Path.Steps[found.Optional()].Field.Origin()
	witness, isSet := c.witnesses.witnessOf(field, e.Decl)
	switch known := c.evidenceOfRule(&e, found); {
	case c.witnesses.originRulesOut(e, found, field):
		return absent, report.Witness{}
	case known.Witnessed && !known.OnlyOnTheWay:
		return witnessed, report.Witness{Field: known.Field, Function: known.Function}
	case isSet && found.NeedsWitness && !known.OnlyOnTheWay && !codec.IsContext(found.Path.Type()):
		if methods := c.witnesses.methodsReturning(e, found); len(methods) > 0 {
			return c.witnesses.gradeResult(methods, field, witness)
		}
		return witnessed, witness
	case found.Optional() == len(found.Path.Steps)-1 && found.Value.IsOwn():
		return witnessed, c.witnesses.storeIn(e.Decl, found.Path)
	case isSet, c.config.Strict:
	case c.witnesses.cannotBeSet(owner, field), c.witnesses.isOptionalHook(found, field):
		return absent, report.Witness{}
	}
	return possible, report.Witness{}
}

// leftByCallee returns the culprits that a function of another package has left to its callers: those that need a witness.
func (c *checker) leftByCallee(a arrival, culprits []culprit.Culprit) []culprit.Culprit {
	q := a.Query
	q.Value = value.Any
	ofType, _ := c.walker.Check(q).Culprits(culprit.Listing{Prefix: a.Prefix, Dormant: true})
	return slices.DeleteFunc(culprits, func(found culprit.Culprit) bool {
		return !slices.ContainsFunc(ofType, func(static culprit.Culprit) bool {
			return static.NeedsWitness && static.Optional() >= 0 && static.Path.EndsLike(found.Path)
		})
	})
}

// isCopiedFrom reports whether a culprit's value is read from the field at which a caller's culprit ends:
//
//	json.Marshal(reply{Error: p.Err})
func isCopiedFrom(found, other culprit.Culprit) bool {
	field := other.Path.Field()
	isField := func(in value.Input) bool { return in.Sym.Field() != nil && in.Sym.Field().Origin() == field.Origin() }
	return field != nil && other.Kind == found.Kind && slices.ContainsFunc(found.Value.From, isField)
}

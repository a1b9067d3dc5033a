package report

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
)

// machineryRemedy is the way out for a lock, channel, func or resource.
func machineryRemedy(c culprit.Culprit) string {
	i := c.Path.LastField()
	switch {
	case i < 0 || inInterface(c.Path):
		return "leave it out, or " + standIn(c)
	case c.Codec.Tag == "" && c.Path.Field().Embedded():
		return "give the field an unexported name"
	case plainlySet(c, i) || isPayload(c.Path.Pointee()):
		return "if the reader needs it, " + standIn(c) + "; if not, " + rule.LeaveOut(c.Codec)
	}
	return rule.LeaveOut(c.Codec)
}

// standIn says what data can take the place of machinery.
func standIn(c culprit.Culprit) string {
	t := c.Path.Pointee()
	sig, isFunc := t.Underlying().(*types.Signature)
	switch {
	case c.Codec.Decodes:
		return "decode plain data and build it from that"
	case isFunc && isIterator(sig):
		return "collect its items in a slice and send that"
	case isFunc && isLazyValue(sig):
		return "call it and send its result"
	case isFunc:
		return "send a name by which the reader can look the func up"
	case shape.Is[*types.Chan](t) && isPayload(t):
		return "receive its values into a slice and send that"
	case shape.Is[*types.Chan](t):
		return "send an ID or a state in its place, since a channel works only within one process"
	}
	return "copy the parts that matter into a plain struct and send that"
}

// isLeftOut reports whether the way out of a fault is to leave its field out.
func isLeftOut(c culprit.Culprit) bool {
	i := c.Path.LastField()
	if c.Kind != codec.Machinery || i < 0 || inInterface(c.Path) {
		return false
	}
	return !isStandard(homeOf(c.Path, i)) && !plainlySet(c, i)
}

// inInterface reports whether a path ends within an interface's content, with no field below that.
func inInterface(path culprit.Path) bool {
	return slices.ContainsFunc(path.Steps[path.LastField()+1:], func(step culprit.Step) bool { return step.Kind == codec.Content })
}

// homeOf returns the package that declares the field of a step, or nil. An exported one that is rebuilt from a fact has only its struct's.
func homeOf(path culprit.Path, step int) *types.Package {
	if owner := shape.Named(path.Owner(step)); owner != nil && path.Steps[step].Field.Pkg() == nil {
		return owner.Obj().Pkg()
	}
	return path.Steps[step].Field.Pkg()
}

func isStandard(pkg *types.Package) bool { return pkg != nil && typename.IsStandard(pkg.Path()) }

// plainlySet reports whether the call gives a value to the field of that step.
func plainlySet(c culprit.Culprit, field int) bool {
	v := c.Value
	if field < len(c.Path.Steps)-1 {
		return c.IfSet <= field
	}
	if !v.MaybeZero() || v.Set {
		return true
	}
	return len(v.Funcs)+len(v.Holds) > 0 || v.IsOwn() // on some way to the call
}

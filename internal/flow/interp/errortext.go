package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// errorText is the step from an error to its text.
var errorText = value.Step{Kind: value.Returned, Text: "Error"}

// textIn returns the texts of errors that a call's string result contains, or value.None.
func (f *frame) textIn(c *call) *value.Value {
	common := c.instr.Common()
	callee, text := ssafn.Callee(common), value.None
	switch {
	case f.pkg.Library.Intrinsic(callee) == intrinsic.Prints:
		regs, _ := ssafn.Varargs(common.Args[len(common.Args)-1])
		for _, reg := range regs {
			if printed := ssafn.Unboxed(reg); shape.ImplementsError(printed.Type()) {
				text = value.Join(text, f.textOf(printed))
			} else {
				text = value.Join(text, textsOnly(f.get(printed)))
			}
		}
	case callee == nil || callee.Name() != errorText.Text:
	case common.IsInvoke():
		text = f.textOf(common.Value)
	case len(common.Args) == 1:
		text = f.textOf(common.Args[0])
	}
	return text
}

func (f *frame) textOf(err ssa.Value) *value.Value {
	v := f.get(err)
	if !types.IsInterface(err.Type()) {
		v = value.Box(err.Type(), v)
	}
	text := value.None
	for _, subject := range f.guards.contents(v) {
		if s := subject.Child(errorText); s != nil {
			s.Type = types.Typ[types.String]
			text = value.Join(text, value.Of(s))
		}
	}
	return text
}

// textsOnly returns the texts of errors among what a string may be made from.
func textsOnly(v *value.Value) *value.Value {
	return &value.Value{From: slices.DeleteFunc(slices.Clone(v.From), func(in value.Input) bool { return in.Sym.Step != errorText })}
}

// IsTextOf reports whether a string contains the text of an error of type t.
func IsTextOf(text, err *value.Value, t types.Type) bool {
	return slices.ContainsFunc(textsOnly(text).From, func(in value.Input) bool {
		of := in.Sym.Parent
		if of.Root.Kind == value.Boxes {
			return of.Step.Text == typename.Key(t)
		}
		return slices.ContainsFunc(err.From, func(source value.Input) bool { return source.Sym == of })
	})
}

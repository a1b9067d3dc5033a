package report

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/typename"
)

// refine adds to a report's culprits what only the syntax of the call shows.
func refine(pass *analysis.Pass, r Fixable) {
	for i := range r.Culprits {
		c := &r.Culprits[i]
		if c.Found.Codec == nil {
			continue // another package told of it
		}
		if isUncalled(c.Found) {
			c.Remedy = callRemedy(pass, r, c.Found)
		}
		if isBoxedBefore(pass.TypesInfo, r, c.Found) {
			c.Remedy = storeAddress(typename.Short(c.Found.Path.Steps[0].Type, pass.Pkg), strings.TrimPrefix(types.ExprString(r.Arg), "&"))
		}
		c.Cause = causeOf(pass, r, *c)
	}
}

// isBoxedBefore reports whether a value that needs an address comes to the call in an interface, whose own address would not help.
func isBoxedBefore(info *types.Info, r Fixable, c culprit.Culprit) bool {
	if c.Kind != codec.NoAddress || r.Arg == nil || len(c.Path.Steps) == 0 {
		return false
	}
	isCopied := func(step culprit.Step) bool { return step.Kind != codec.Field }
	if c.Path.Steps[0].Kind != codec.Content || slices.ContainsFunc(c.Path.Steps[1:], isCopied) {
		return false
	}
	return shape.IsInterface(shape.Pointee(info.TypeOf(r.Arg)))
}

// causeOf returns the place where one edit mends a fault with all its like. It is zero if that is the culprit's field or the call itself.
func causeOf(pass *analysis.Pass, r Fixable, c Culprit) finding.Cause {
	obj, name := mendedAt(pass, c.Found)
	remedy := c.Remedy
	if wrapper := wrapperOf(pass, r, c.Found); wrapper != nil {
		obj, name = wrapper, shape.Name(nil, wrapper)
		remedy = "in " + name + ", replace each error with the text of its Error method before encoding; that mends every call"
	}
	if obj == nil {
		return finding.Cause{}
	}
	at := pass.Fset.Position(obj.Pos())
	return finding.Cause{Name: name, File: at.Filename, Line: at.Line, Remedy: remedy}
}

// wrapperOf returns the function of the reader's that is handed an error which it loses, or nil.
func wrapperOf(pass *analysis.Pass, r Fixable, c culprit.Culprit) *types.Func {
	call := r.call()
	if call == nil || c.Kind != codec.ErrorText || c.Path.LastField() >= 0 {
		return nil
	}
	if wrapper, ok := typeutil.Callee(pass.TypesInfo, call).(*types.Func); ok && catalog.InModule(pass, wrapper.Pkg()) {
		return wrapper
	}
	return nil
}

// mendedAt returns the type or field that several culprits may have in common, with its name, or nil.
func mendedAt(pass *analysis.Pass, c culprit.Culprit) (types.Object, string) {
	a, path := adviserOf(pass), c.Path
	switch {
	case len(c.Embedded) > 0 && a.canEdit(c.Embedded[0].Pkg()):
		return embeddingOf(a, c)
	case a.liesInForeignField(c):
		if own := a.ownField(path); own >= 0 {
			return path.Steps[own].Field, a.fieldName(path, own)
		}
	case c.Kind == codec.NameClash && path.LastField() >= 0:
		return declared(a, path.Owner(outermost(path)))
	case c.Kind == codec.Opaque && path.LastField() < 0 && !isService(path.Pointee()):
		return declared(a, path.Pointee())
	}
	return nil, ""
}

func declared(a adviser, t types.Type) (types.Object, string) {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !a.canEdit(named.Obj().Pkg()) {
		return nil, ""
	}
	return named.Obj(), typename.Short(named, a.from)
}

// outermost returns the step at which a path enters the struct that its last field is promoted to.
func outermost(path culprit.Path) int {
	i := path.LastField()
	for i > 0 && path.Steps[i-1].Field != nil && path.Steps[i-1].Field.Embedded() {
		i--
	}
	return i
}

// embeddingOf returns the innermost of a fault's embedded fields that the reader can edit.
func embeddingOf(a adviser, c culprit.Culprit) (types.Object, string) {
	field, owner := c.Embedded[0], ""
	// The struct that embeds it is on the path, since the culprit is one of its fields.
	for i, step := range c.Path.Steps {
		if step.Field != nil && hasField(c.Path.Owner(i), field) {
			owner = typename.Short(c.Path.Owner(i), a.from) + "."
		}
	}
	for _, inner := range c.Embedded[1:] {
		if !a.canEdit(inner.Pkg()) {
			break
		}
		field, owner = inner, typename.Short(shape.Pointee(field.Type()), a.from)+"."
	}
	return field, owner + field.Name()
}

func hasField(t types.Type, field *types.Var) bool {
	structure, ok := t.Underlying().(*types.Struct)
	return ok && slices.Contains(slices.Collect(structure.Fields()), field)
}

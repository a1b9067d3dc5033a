package check

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/flow"
	"github.com/serialvet/serialvet/internal/value"
)

// excused reports whether the code around an encode call shows that a culprit does no harm there.
func (c *checker) excused(e flow.Encode, found culprit.Culprit) bool {
	switch {
	case c.flow.InTest(e.Site.Pos) && !c.outsideTests(found), e.Unread && found.Verdict == codec.Loses:
		return true
	case bypassesItself(e, found), isLostError(found) && (c.flow.WrapsRichErrors(e) || c.standsBesideItsText(e)):
		return true
	}
	return !c.config.Strict && (c.staysNil(found) || c.staysLocal(found) || c.absentFromInput(e, found) || hasNothingOfItsOwn(found))
}

// optionalField returns the last field on a culprit's path, if the fault needs that to be set and it may not be.
func optionalField(found culprit.Culprit) (owner types.Type, field *types.Var) {
	if last := found.Path.LastField(); last >= 0 && found.IfSet > last {
		return found.Path.Owner(last), found.Path.Steps[last].Field
	}
	return nil, nil
}

func (c *checker) staysNil(found culprit.Culprit) bool {
	owner, field := optionalField(found)
	return field != nil && c.flow.NeverSet(owner, field)
}

// staysLocal reports whether an encoder drops a callback that another package keeps for its own use.
func (c *checker) staysLocal(found culprit.Culprit) bool {
	_, field := optionalField(found)
	if field == nil || found.Verdict != codec.Loses || field.Pkg() == c.pass.Pkg {
		return false
	}
	_, isFunc := field.Type().Underlying().(*types.Signature)
	return isFunc && !c.flow.Stores(field)
}

// outsideTests reports whether the fault lies in a field that is declared outside test files,
// and not in what a test chose: a content, a value, an input, or to pass no pointer.
func (c *checker) outsideTests(found culprit.Culprit) bool {
	path := found.Path
	i := path.LastField()
	if i < 0 || found.IfSet > i || found.When == codec.IfNil || found.Remedy == codec.PassPointer {
		return false
	}
	field := path.Steps[i].Field
	return !c.flow.InTest(field.Pos()) && types.Identical(field.Type(), field.Origin().Type()) &&
		!slices.ContainsFunc(path.Steps[i:], func(step culprit.Step) bool { return step.Kind == codec.Content })
}

// bypassesItself reports whether a marshaler encodes a copy of its receiver, perhaps embedded, so as not to be called again,
// or an unmarshaler has nothing to fill by design.
func bypassesItself(e flow.Encode, found culprit.Culprit) bool {
	if found.Verdict != codec.Loses || e.Marshaler == nil {
		return false
	}
	if found.Codec.Decodes {
		return found.Remedy == codec.Export && found.Path.LastField() < 0 // it only consumes its input
	}
	uncalled, _ := value.Method(types.NewPointer(found.Path.Type()), e.Marshaler.Name())
	return found.Remedy == codec.PassPointer && uncalled != nil && uncalled.Origin() == e.Marshaler
}

func isLostError(found culprit.Culprit) bool {
	return found.Remedy == codec.UseText && found.Verdict == codec.Loses && types.IsInterface(found.Path.Type())
}

// standsBesideItsText reports whether the declaration has a literal that gives an error twice, so that its text is not lost:
//
//	map[string]any{"error": err, "message": err.Error()}
func (c *checker) standsBesideItsText(e flow.Encode) bool {
	decl := c.declAt(e.Site.Pos)
	if decl == nil {
		return false
	}
	for n := range ast.Preorder(decl) {
		literal, ok := n.(*ast.CompositeLit)
		if !ok {
			continue
		}
		given := map[string]bool{}
		for _, element := range literal.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				element = pair.Value
			}
			given[types.ExprString(element)] = true
		}
		for text := range given {
			if given[text+".Error()"] {
				return true
			}
		}
	}
	return false
}

// absentFromInput reports whether an interface in a decode target is likely to be for output, or for the program to fill.
// The decoder fails only on input that has it, and a function that expects such input reads the field.
func (c *checker) absentFromInput(e flow.Encode, found culprit.Culprit) bool {
	last := found.Path.LastField()
	if !found.Codec.Decodes || last < 0 || !types.IsInterface(found.Path.Type()) {
		return false
	}
	field := found.Path.Steps[last].Field
	if c.flow.Reads(e, field) {
		return false
	}
	nested := last < len(found.Path.Steps)-1 || culprit.Path{Steps: found.Path.Steps[:last]}.LastField() >= 0
	optional := strings.Contains(found.Path.Tag(last).Get(found.Codec.Tag), ",omit")
	return optional || nested && field.Pkg() != c.pass.Pkg || c.flow.Stores(field)
}

// hasNothingOfItsOwn reports whether a decode target only embeds the base types of other packages, as an empty request does.
func hasNothingOfItsOwn(found culprit.Culprit) bool {
	named, ok := types.Unalias(found.Path.Pointee()).(*types.Named)
	if !ok || !found.Codec.Decodes || found.Verdict != codec.Loses || found.Remedy != codec.Export {
		return false
	}
	structure, ok := named.Underlying().(*types.Struct)
	return ok && !slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool {
		base, ok := types.Unalias(culprit.Path{Root: field.Type()}.Pointee()).(*types.Named)
		return !ok || !field.Embedded() || base.Obj().Pkg() == named.Obj().Pkg()
	})
}

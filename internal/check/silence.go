package check

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// silence returns the reason why a culprit is not reported, or the zero Reason. Of the culprits that the flow and the codecs find,
// it alone holds any back, and sites lists each with its reason.
func (c *checker) silence(a arrival, at spot, found culprit.Culprit, g grade) rule.Reason {
	if reason := cmp.Or(c.silenceOfCall(a, found), c.silenceOfFault(a, found), c.silenceOfGrade(found, g)); reason != (rule.Reason{}) {
		return reason
	}
	switch {
	case c.inGenerated(at.pos) && c.fieldInGenerated(found):
		return rule.Generated
	case a.anchor() == "" && c.suppressed(at): // an ignore belongs at the call that has the value
		return rule.Ignored
	case !c.isEnabled(found):
		return rule.Disabled
	}
	return c.leaveToImporters(a, found)
}

func (c *checker) silenceOfCall(a arrival, found culprit.Culprit) rule.Reason {
	switch {
	case a.Purpose == interp.Probe:
		return rule.Probe
	case c.fallsBack(a, found):
		return rule.Fallback
	case a.Purpose == interp.OutOfForce, c.mayBeReplaced(a):
		return rule.OutOfForce
	case found.Verdict == codec.Loses && (a.Purpose == interp.Unread || c.fillsLiteral(a)):
		return rule.Unread
	case a.otherWorks:
		return rule.OtherEncoder
	case a.Target.Pending.Has(summary.OptionGiven):
		return rule.OptionUnset
	case c.isRuledOut(a):
		return rule.RuledOut
	case c.index.InTest(a.Site.Pos) && !c.isOutsideTests(found):
		return rule.TestValue
	}
	return rule.Reason{}
}

func (c *checker) silenceOfFault(a arrival, found culprit.Culprit) rule.Reason {
	isLostError := found.Kind == codec.ErrorText && found.Verdict == codec.Loses
	switch {
	case bypassesItself(a, found):
		return rule.OwnMarshaler
	case found.Uncalled != nil && c.solution.Forwards(found.Uncalled.Origin()) && !c.steersMarshaler(found):
		return rule.SameOutput
	case isLostError && types.IsInterface(found.Path.Type()) && c.wrapsRichErrors(a):
		return rule.RichError
	case isLostError && c.walker.Writes(a.Query, func(v *value.Value) bool { return interp.IsTextOf(v, found.Value, found.Path.Type()) }):
		return rule.TextBeside
	case isLostError && isWholeValue(found.Path) && c.errorUses.testsOutput(a):
		return rule.Probe
	case isLostError && (c.errorUses.isBuiltWithItsText(a, found) || c.errorUses.isLoggedBeside(a, found) || c.errorUses.isPrintedBeside(a)):
		return rule.TextBeside

	case c.config.Strict:
	case isLostError && types.IsInterface(found.Path.Type()) && c.errorUses.isPickedByType(a):
		return rule.PickedError
	case c.skipsUsualMarshaler(found):
		return rule.UsualOutput
	case isInTaggedUnion(a, found):
		return rule.TaggedUnion
	case isLoggedCollaborator(a, found):
		return rule.Collaborator
	case c.isAbsentFromInput(a, found):
		return rule.NotInInput
	case hasNothingOfItsOwn(found):
		return rule.EmptyRequest
	}
	return rule.Reason{}
}

func (c *checker) silenceOfGrade(found culprit.Culprit, g grade) rule.Reason {
	switch {
	case g == absent:
		return rule.Absent
	case g == possible && found.NeedsWitness && !c.config.Strict:
		return rule.NoWitness
	}
	return rule.Reason{}
}

// noteSilence leaves a trace for the list of sites.
func (c *checker) noteSilence(a arrival, found culprit.Culprit, reason rule.Reason) {
	if c.config.Sites {
		trace := finding.Silenced{Path: found.Path.Spell(c.pass.Pkg), Reason: reason.Name, Why: reason.Text}
		if pos := c.syntax.locate(a.Site).pos; !slices.Contains(c.silenced[pos], trace) {
			c.silenced[pos] = append(c.silenced[pos], trace)
		}
	}
}

// fillsLiteral reports whether a call only checks its input, as yaml.Unmarshal(text, map[string]any{}) does.
func (c *checker) fillsLiteral(a arrival) bool {
	literal, ok := c.syntax.locate(a.Site).arg.(*ast.CompositeLit)
	if !ok || len(literal.Elts) > 0 {
		return false
	}
	return a.Query.Codec.Decodes && shape.Is[*types.Map](c.pass.TypesInfo.TypeOf(literal)) // a struct by value is a slip
}

// mayBeReplaced reports whether a value may be logged under a key whose values the program replaces.
func (c *checker) mayBeReplaced(a arrival) bool {
	return c.catalog.MayReplace(a.Target, "") && c.catalog.MayReplace(a.Target, c.keyOf(a))
}

// keyOf returns the constant that stands before a logged value in a list of keys and values, or in its attribute. It is "" if there is none.
func (c *checker) keyOf(a arrival) string {
	call := c.syntax.locate(a.Site).call
	if call == nil || call.Ellipsis.IsValid() || a.through != nil {
		return ""
	}
	if a.Site.Arg < 1 || a.Site.Arg >= len(call.Args) {
		return ""
	}
	before := call.Args[a.Site.Arg-1]
	sig, _ := c.pass.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	isInList := sig != nil && sig.Variadic() && a.Site.Arg >= sig.Params().Len()
	if attr, ok := call.Args[a.Site.Arg].(*ast.CallExpr); ok && len(attr.Args) == 2 && codec.QualifiedName(c.pass.TypesInfo.TypeOf(attr)) == "log/slog.Attr" {
		before = attr.Args[0]
	} else if len(a.Route) > 0 && !isInList {
		return "" // a wrapper chooses the key
	}
	if key := c.pass.TypesInfo.Types[before].Value; key != nil && key.Kind() == constant.String {
		return constant.StringVal(key)
	}
	return ""
}

// isRuledOut reports whether the constant arguments of all the calls of an unexported function keep it from the encoder.
func (c *checker) isRuledOut(a arrival) bool {
	if len(a.When) == 0 || a.through != nil || a.Decl.Exported() {
		return false
	}
	receivers := 0
	if shape.Receiver(a.Decl) != nil {
		receivers = 1
	}
	var table value.Table
	mayReach := func(call *ast.CallExpr) bool {
		return !slices.ContainsFunc(a.When, func(cond *value.Cond) bool {
			n := cond.Sym.Root.N - receivers
			isArgument := cond.Sym.IsParam() && 0 <= n && n < len(call.Args)
			if !isArgument || !shape.Is[*types.Basic](cond.Sym.Type) {
				return false
			}
			constant := c.pass.TypesInfo.Types[call.Args[n]].Value
			_, holds := table.Assume(interp.ConstantOf(constant), nil, *cond)
			return constant != nil && !holds
		})
	}
	callers := c.index.Callers(a.Decl)
	if callers.AsValue || receivers > 0 && c.index.InSomeInterface(a.Decl.Name()) {
		return false // it has callers that are not seen
	}
	return len(callers.Calls) > 0 && !slices.ContainsFunc(callers.Calls, mayReach)
}

// fallsBack reports whether a value is written another way. A loss has no fallback, since nothing fails, unless another culprit always does.
func (c *checker) fallsBack(a arrival, found culprit.Culprit) bool {
	if hasOne := a.Target.Pending.Has(summary.NoFallback); !hasOne || found.Verdict == codec.Fails {
		return hasOne
	}
	culprits, _ := c.culpritsOf(a)
	return slices.ContainsFunc(culprits, alwaysFails)
}

func alwaysFails(found culprit.Culprit) bool {
	return found.Verdict == codec.Fails && found.Optional() < 0
}

// wrapsRichErrors reports whether the call is in a method of one of several errors that encode themselves. The errors in it are likely to be the others.
func (c *checker) wrapsRichErrors(a arrival) bool {
	owner := shape.Receiver(a.Decl)
	return owner != nil && codec.IsRichError(owner) && c.solution.Package.Shapes.RichErrors(c.pass.Pkg) > 1
}

// isOutsideTests reports whether the fault lies in a field that is declared outside test files,
// and not in what a test chose: a content, a value, an input, or to pass no pointer.
func (c *checker) isOutsideTests(found culprit.Culprit) bool {
	path := found.Path
	i := path.LastField()
	isAboutPointer := found.When == codec.IfNil || found.Kind == codec.NoAddress
	if i < 0 || found.IfSet > i || isAboutPointer {
		return false
	}
	field := path.Steps[i].Field
	return !c.index.InTest(field.Pos()) && types.Identical(field.Type(), field.Origin().Type()) &&
		!slices.ContainsFunc(path.Steps[i:], func(step culprit.Step) bool { return step.Kind == codec.Content })
}

// bypassesItself reports whether a marshaler encodes a copy of its receiver, perhaps embedded, so as not to be called again,
// or an unmarshaler has nothing to fill by design.
func bypassesItself(a arrival, found culprit.Culprit) bool {
	if found.Verdict != codec.Loses || !shape.IsMarshaler(a.Decl) {
		return false
	}
	if found.Codec.Decodes {
		return found.Kind == codec.Opaque && found.Path.LastField() < 0 // it only consumes its input
	}
	uncalled, _ := value.Method(types.NewPointer(found.Path.Type()), a.Decl.Name())
	return found.Kind == codec.NoAddress && uncalled != nil && uncalled.Origin() == a.Decl
}

// isAbsentFromInput reports whether an interface in a decode target is likely to be for output, or for the program to fill.
// The decoder fails only on input that has it, and a function that expects such input reads the field.
func (c *checker) isAbsentFromInput(a arrival, found culprit.Culprit) bool {
	last := found.Path.LastField()
	if !found.Codec.Decodes || last < 0 || !types.IsInterface(found.Path.Type()) {
		return false
	}
	field := found.Path.Steps[last].Field
	name, options, _ := strings.Cut(found.Path.Tag(last).Get(found.Codec.Tag), ",")
	if found.Codec.RoundTrips {
		return strings.Contains(options, "omit")
	}
	if d := c.index.Decl(a.Decl); d != nil && c.index.Names(d, field) {
		return slices.Contains(c.index.Writers(field).Decls, d)
	}
	isInList := slices.ContainsFunc(found.Path.Steps[:last], func(step culprit.Step) bool { return step.Kind == codec.Element })
	isErrorOfItem := isInList && shape.IsError(field.Type()) // a batch marks its failed items, and does not send them
	nested := last < len(found.Path.Steps)-1 || culprit.Path{Steps: found.Path.Steps[:last]}.LastField() >= 0 || isErrorOfItem
	isForTheProgram := name == "" && c.isFilledByCode(field)
	return strings.Contains(options, "omit") || nested && !c.isDecodedAtHome(a, field) || isForTheProgram
}

// isDecodedAtHome reports whether the package that declares a field is the one that hands it to the decoder.
func (c *checker) isDecodedAtHome(a arrival, field *types.Var) bool {
	return field.Pkg() == c.pass.Pkg || a.through != nil && strings.HasPrefix(a.through.Source.Function, field.Pkg().Name()+".")
}

// hasNothingOfItsOwn reports whether a decode target has no place for input, and so is meant to stay empty.
func hasNothingOfItsOwn(found culprit.Culprit) bool {
	named, ok := types.Unalias(found.Path.Pointee()).(*types.Named)
	if !ok || !found.Codec.Decodes || found.Verdict != codec.Loses || found.Kind != codec.Opaque {
		return false
	}
	if codec.IsEmptyMessage(named) {
		return true
	}
	structure, ok := named.Underlying().(*types.Struct)
	return ok && !slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool {
		if codec.IsMachinery(field.Type()) || shape.IsAbstract(field.Type()) {
			return false // a plugin without settings still has its logger
		}
		base := shape.Named(field.Type())
		return base == nil || !field.Embedded() || base.Obj().Pkg() == named.Obj().Pkg()
	})
}

// isInTaggedUnion reports whether a wrapper gets a marshaler in an any beside a tag. The wrapper is likely to switch on that, which is not followed.
//
//	type Value struct { Kind Kind; Data any }
func isInTaggedUnion(a arrival, found culprit.Culprit) bool {
	last := found.Path.LastField()
	if found.Uncalled == nil || len(a.Route) == 0 || last < 0 || !shape.IsAny(found.Path.Steps[last].Type) {
		return false
	}
	fields := slices.Collect(shape.Pointee(found.Path.Owner(last)).Underlying().(*types.Struct).Fields())
	isTag := func(field *types.Var) bool {
		return shape.Named(field.Type()) != nil && shape.IsBasic(field.Type(), types.IsInteger)
	}
	return len(fields) == 2 && slices.ContainsFunc(fields, isTag)
}

// isLoggedCollaborator reports whether a log's line names an injected part of the program, which has no data to show.
func isLoggedCollaborator(a arrival, found culprit.Culprit) bool {
	return found.Kind == codec.Opaque && a.through != nil && a.Target.Pending.Has(summary.JSONLog)
}

func (c *checker) isFilledByCode(field *types.Var) bool {
	w := c.index.Writers(field)
	return w.Exposed || slices.ContainsFunc(w.Decls, func(d *index.Decl) bool {
		return !shape.IsUnmarshaler(d.Object)
	})
}

// steersMarshaler reports whether a list that a marshaler may go by is set, in the value or by this package.
func (c *checker) steersMarshaler(found culprit.Culprit) bool {
	owner := found.Path.Type()
	structure, _ := owner.Underlying().(*types.Struct)
	for i := 0; structure != nil && i < structure.NumFields(); i++ {
		if !shape.IsSideList(owner, i) {
			continue
		}
		if !found.Value.Part(value.Step{Kind: value.Field, N: i}).MaybeZero() || len(c.index.Writers(structure.Field(i).Origin()).Assignments) > 0 {
			return true
		}
	}
	return false
}

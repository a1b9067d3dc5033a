package trip

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// LostZero is the rule for a zero that is not written, and comes back as something else.
var LostZero = newRule(rule.Rule{
	Name: lostZero, Verdicts: []string{rule.Loses},
	Summary: "A zero is left out when it is written, and comes back as a default or as nil.",
	Help: "`omitempty` leaves out `false`, and the decoder then keeps the `true` that its target had. gob does that to every field, " +
		"and also turns a pointer to zero into nil. It is reported where the program writes the type itself: for a bool always, and " +
		"for other fields where code may set them to zero. Remove the option, or decode into an empty value.",
})

// The notes on a field.
const (
	given        summary.Topic = "trip-given"          // code gives it data
	zeroed       summary.Topic = "trip-zeroed"         // code may set it to zero
	pointsToZero summary.Topic = "trip-points-to-zero" // code may point it at a zero
)

// hazardOfZero returns that of a member whose zero is not written.
func hazardOfZero(m codec.Member, format *codec.Format) (_ hazard, ok bool) {
	t := m.Field().Type()
	if format.OmitsZeros && shape.Is[*types.Pointer](t) && shape.Is[*types.Basic](shape.Pointee(t)) {
		why := "gob does not write a pointer to zero, so it comes back nil"
		f := fault(lostZero, codec.Loses, why, "keep the value and a bool that says whether it is set, in place of the pointer")
		return hazard{Fault: f, fields: m.Fields, needs: bothEnds, ifGiven: pointsToZero}, true
	}
	if !m.OmitsZero || !shape.Is[*types.Basic](t) && !shape.Is[*types.Slice](t) {
		return hazard{}, false
	}
	remedy := "take the option that omits it out of its tag"
	if format.OmitsZeros {
		remedy = "decode into an empty value"
	}
	h := hazard{fields: m.Fields, needs: writtenAndUsed, ifGiven: zeroed}
	h.Fault = fault(lostZero, codec.Loses, format.Name+" leaves out its zero, and it is decoded over a default that is not zero", remedy)
	if shape.IsBasic(t, types.IsBoolean) {
		h.ifGiven = "" // with a default of true, the field has no other use than to be false
	}
	return h, true
}

// isShown reports whether code in view does to a field what a topic says.
func (c *checker) isShown(field *types.Var, topic summary.Topic) bool {
	field = field.Origin()
	if _, noted := c.Catalog.Note(field, topic); noted {
		return true
	}
	if slices.ContainsFunc(c.Index.Writers(field).Assignments, func(a index.Assignment) bool { return c.shows(a, field, topic) }) {
		return true
	}
	return topic == given && shape.IsBasic(field.Type(), types.IsInteger) && c.isCounted(field)
}

// isCounted reports whether the package has x.field++.
func (c *checker) isCounted(field *types.Var) bool {
	if c.counted == nil {
		c.counted = map[types.Object]bool{}
		for _, d := range c.Index.Decls() {
			for stmt := range nodes[*ast.IncDecStmt](d.Node) {
				if selector, ok := stmt.X.(*ast.SelectorExpr); ok && !d.Test {
					c.counted[c.info.Uses[selector.Sel]] = true
				}
			}
		}
	}
	return c.counted[field]
}

func (c *checker) shows(a index.Assignment, field *types.Var, topic summary.Topic) bool {
	if a.Value == nil {
		return topic == given
	}
	switch topic {
	case given:
		// A flag that is set to a constant, or copied, tells of this run, if it is unexported or an importer's option: that the value is new, or needs no check.
		known := c.info.Types[a.Value]
		isOfThisRun := !field.Exported() || field.Pkg() != c.Index.Pkg
		source, _ := a.Value.(*ast.SelectorExpr)
		isCopy := source != nil && c.info.Uses[source.Sel] == field
		isPlain := isCopy || known.Value != nil
		isFlag := isPlain && shape.IsBasic(field.Type(), types.IsBoolean) && isOfThisRun
		return !isFlag && (!c.isZero(a.Value) || shape.Is[*types.Map](known.Type))
	case zeroed:
		return !shape.IsUnmarshaler(a.Decl.Object) && c.mayBeZero(a.Value)
	}
	switch pointer := ast.Unparen(a.Value).(type) {
	case *ast.UnaryExpr: // &limit
		return c.mayBeZero(pointer.X)
	case *ast.CallExpr: // new(0), new(int) or ptr(0)
		return len(pointer.Args) == 1 && (c.info.Types[pointer.Args[0]].IsType() || c.mayBeZero(pointer.Args[0]))
	}
	return false
}

// mayBeZero reports whether e is zero, or a parameter, which any caller may give a zero.
func (c *checker) mayBeZero(e ast.Expr) bool {
	if c.isZero(e) {
		return true
	}
	name, ok := c.bare(e).(*ast.Ident)
	v := c.variableOf(e)
	if !ok || v == nil {
		return false
	}
	only := c.Index.OnlyValueOf(name)
	return v.Kind() == types.ParamVar || only != nil && c.isZero(only)
}

// tellFields notes what the package does to the fields of its types that a format may lose.
func (c *checker) tellFields() {
	for _, t := range c.Index.Types() {
		structure, ok := t.Underlying().(*types.Struct)
		for i := 0; ok && codec.ShowsField(t) && i < structure.NumFields(); i++ {
			field := structure.Field(i)
			if topic := topicFor(field, structure.Tag(i)); topic != "" && field.Pkg() == c.Index.Pkg && c.isShown(field, topic) {
				c.Catalog.Tell(field, summary.Note{Topic: topic})
			}
		}
	}
}

// topicFor returns what importers may have to know of a field, or "".
func topicFor(field *types.Var, tag string) summary.Topic {
	switch t := field.Type(); {
	case !isData(field):
		return ""
	case isSkipped(field, tag), shape.IsAbstract(shape.Core(t)):
		return given
	case shape.Is[*types.Pointer](t) && shape.Is[*types.Basic](shape.Pointee(t)) && tag == "":
		return pointsToZero
	case strings.Contains(tag, ",omit") && !shape.Is[*types.Pointer](t):
		return zeroed
	}
	return ""
}

// isSkipped reports whether some format passes over a field.
func isSkipped(field *types.Var, tag string) bool {
	return !field.Exported() || strings.Contains(tag, `:"-"`)
}

// defaultsIn returns the steps to the parts of e that are constants other than zero, or lists that are not empty.
func (r *reading) defaultsIn(e ast.Expr, steps string) (defaults []string) {
	literal, isLiteral := r.bare(e).(*ast.CompositeLit)
	switch {
	case r.isZero(e):
	case isLiteral && structOf(r.info.TypeOf(literal)) != nil:
		for field, given := range r.elements(literal) {
			if field.Exported() || field.Embedded() {
				defaults = append(defaults, r.defaultsIn(given, steps+"."+field.Name())...)
			}
		}
	case isLiteral || r.info.Types[e].Value != nil:
		if steps != "" {
			return []string{steps}
		}
	case structOf(r.info.TypeOf(e)) != nil:
		if from := r.placeOf(e); from.origin != nil && len(from.steps) == 0 {
			for _, inner := range from.Defaults {
				defaults = append(defaults, steps+inner)
			}
		}
	}
	return defaults[:min(len(defaults), bound.TripDefaults)]
}

// isUnconditional reports whether a node lies in a statement of the function's own block that is no branch or loop.
func (r *reading) isUnconditional(n ast.Node) bool {
	decl, ok := r.decl.Node.(*ast.FuncDecl)
	return ok && slices.ContainsFunc(decl.Body.List, func(stmt ast.Stmt) bool {
		_, isAssignment := stmt.(*ast.AssignStmt)
		return isAssignment && stmt.Pos() <= n.Pos() && n.Pos() < stmt.End()
	})
}

// noteDefaults makes a reading end of each default that a decoder's target has.
func (r *reading) noteDefaults(target place, format *codec.Format, at ast.Node) {
	if target.origin == nil || len(target.steps) > 0 || r.decl.Test {
		return
	}
	root := shape.Pointee(target.t)
	// An unmarshaler decodes into a twin of its receiver's type.
	if own := shape.Receiver(r.decl.Object); own != nil && types.Identical(own.Underlying(), root.Underlying()) {
		root = own
	}
	for _, steps := range target.Defaults {
		path, owner := culprit.Path{Root: root}, root
		for name := range strings.SplitSeq(steps[1:], ".") {
			owner = path.Pointee()
			if field := fieldNamed(owner, name); field != nil && r.keepsDefaults(owner, format) {
				path = through(path, []*types.Var{field})
			}
		}
		if named := shape.Named(owner); named != nil && len(path.Steps) == strings.Count(steps, ".") {
			r.noteDefault(named, format, path, at)
		}
	}
}

// keepsDefaults reports whether a type is decoded over what it holds. Its unmarshaler may start from a blank value instead.
func (r *reading) keepsDefaults(t types.Type, format *codec.Format) bool {
	unmarshaler := format.Unmarshaler(t)
	if unmarshaler == nil || unmarshaler.Origin() == r.decl.Object {
		return true
	}
	f := r.functionFor(unmarshaler.Origin())
	return f != nil && f.Params[0] != nil && f.Params[0].Codec != ""
}

func (r *reading) noteDefault(owner *types.Named, format *codec.Format, path culprit.Path, at ast.Node) {
	for _, h := range r.hazardsOf(owner, format) {
		if h.Rule == lostZero && h.needs == writtenAndUsed && h.fields[0].Origin() == path.Field() {
			r.ends = append(r.ends, end{hazard: h, id: idOf(h, owner, format), format: format, path: path, topic: read, function: r.name, at: at, doing: "decoding this"})
		}
	}
}

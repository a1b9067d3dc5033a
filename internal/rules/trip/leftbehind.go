package trip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// LeftBehind is the rule for a field that one side of a trip has and the other lacks.
var LeftBehind = newRule(rule.Rule{
	Name: leftBehind, Verdicts: []string{rule.Fails, rule.Loses},
	Summary: "A field is set before saving and does not come back.",
	Help: "A hand-written marshaler or unmarshaler forgets a field that the other side has, or spells its key differently. Or the field " +
		"is unexported or tagged `\"-\"`, code uses it on a value that was just decoded, and nothing restores it in between. A field " +
		"that is tested before it is used, as a cache is, is not reported. Write the field, or rebuild it after decoding.",
})

// forgottenFields returns the fields that one side carries and the other, which is written by hand, does not.
func (c *checker) forgottenFields(t *types.Named, format *codec.Format, writer, reader side) (hazards []hazard) {
	for field := range structOf(t).Fields() {
		if !isData(field) || field.Embedded() || codec.QualifiedName(field.Type()) == "encoding/xml.Name" {
			continue
		}
		if why, remedy := c.whyForgotten(t, format, field, writer, reader); why != "" {
			hazards = append(hazards, hazard{Fault: fault(leftBehind, codec.Loses, why, remedy), fields: []*types.Var{field}, needs: bothEnds})
		}
	}
	return hazards
}

func (c *checker) whyForgotten(t types.Type, format *codec.Format, field *types.Var, writer, reader side) (why, remedy string) {
	writtenAs, readFrom := c.keyOfField(t, format, writer, field), c.keyOfField(t, format, reader, field)
	_, isCarried := writer.Carries[field.Name()]
	switch {
	case writer.lacks(field) && readFrom != "" && !writer.hasKey(readFrom) && (writer.Closed || readFrom == direct):
		return fmt.Sprintf("%s leaves out this field, which %s reads", writer.name(format), reader.name(format)), "write it in " + writer.by.Name() + " too"
	case reader.lacks(field) && len(reader.Carries) > 0 && (writtenAs != "" && reader.Closed || isCarried && !slices.Contains(writer.Forms, object)):
		return fmt.Sprintf("%s writes this field, and %s never sets it", writer.name(format), reader.name(format)), "set it in " + reader.by.Name() + " too"
	case writtenAs == "" || readFrom == "" || readFrom == direct || !writer.Closed || !reader.Closed:
	case !writer.hasKey(readFrom) && !reader.hasKey(writtenAs) && writer.hasKey(writtenAs):
		return fmt.Sprintf("%s writes it as %q, and %s reads it from %q", writer.name(format), writtenAs, reader.name(format), readFrom), "use one key on both sides"
	}
	return "", ""
}

// lacks reports whether a side is written by hand, and never comes to a field.
func (s side) lacks(field *types.Var) bool {
	return s.by != nil && !s.Whole && !s.Plain && !slices.Contains(s.Names, field.Name())
}

func (s side) hasKey(key string) bool {
	for other := range s.Keys {
		if strings.EqualFold(other, key) {
			return true
		}
	}
	return false
}

// hiddenFields returns the fields with data that a format passes over, in a struct of which it writes others.
func (c *checker) hiddenFields(t types.Type, format *codec.Format) (hidden []*types.Var) {
	members := c.membersOf(t, format)
	for i := 0; len(members) > 0 && i < structOf(t).NumFields(); i++ {
		field := structOf(t).Field(i)
		isWritten := slices.ContainsFunc(members, func(m codec.Member) bool { return m.Fields[0] == field })
		if !isWritten && mayBeLeftBehind(field) && c.isOwn(field) {
			hidden = append(hidden, field)
		}
	}
	return hidden
}

func mayBeLeftBehind(field *types.Var) bool {
	return isData(field) && !field.Embedded() && !types.IsInterface(field.Type())
}

// hazardsOfHidden returns one for each hidden field that neither side's method knows of. Its reading end is a use of the field.
func (c *checker) hazardsOfHidden(t types.Type, format *codec.Format) (hazards []hazard) {
	knows := func(fn *types.Func, field *types.Var) bool {
		return fn != nil && (c.methodOf(fn).Whole || slices.Contains(c.methodOf(fn).Names, field.Name()))
	}
	for _, field := range c.hiddenFields(t, format) {
		if knows(format.Marshaler(t), field) || knows(format.Unmarshaler(t), field) || c.isInOtherMarshaler(t, format, field) {
			continue
		}
		why := format.Name + " passes over this unexported field, and nothing restores it"
		remedy := "export the field, or rebuild it after decoding"
		if field.Exported() {
			why, remedy = "its tag keeps it out of the "+format.Name+", and nothing restores it", "give it a key in its tag, or rebuild it after decoding"
		}
		hazards = append(hazards, hazard{Fault: fault(leftBehind, codec.Loses, why, remedy), fields: []*types.Var{field}, needs: writtenAndUsed, ifGiven: given})
	}
	return hazards
}

// useField notes what a selector does with a field that a format may pass over.
func (r *reading) useField(selector *ast.SelectorExpr, stack []ast.Node) {
	field, ok := r.info.Uses[selector.Sel].(*types.Var)
	if !ok || !field.IsField() {
		return
	}
	p := r.placeOf(selector)
	if p.origin == nil || p.param == 0 && p.Codec == "" || !mayBeLeftBehind(field) || !r.isSkippedBy(selector) {
		return
	}
	if r.isOnlyCopied(field, stack) {
		return
	}
	n := need{Kind: isRelied, In: r.name}
	switch parent := stack[len(stack)-1].(type) {
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			p.change()
		}
	case *ast.BinaryExpr:
		isEquality := parent.Op == token.EQL || parent.Op == token.NEQ
		if isEquality && (r.isZero(parent.X) || r.isZero(parent.Y)) {
			addOnce(&r.tested, "."+field.Name())
		}
	case *ast.CallExpr:
		if test, ok := stack[len(stack)-2].(*ast.BinaryExpr); ok && r.calleeKey(parent) == "len" && r.isZero(test.Y) {
			addOnce(&r.tested, "."+field.Name())
		}
	case *ast.AssignStmt, *ast.IncDecStmt:
		if isAssigned(selector, parent) {
			return
		}
	case *ast.IndexExpr: // a store into a nil map, or any element of a nil slice
		storesInMap := shape.Is[*types.Map](field.Type()) && isAssigned(parent, stack[len(stack)-2])
		n.Panics = parent.X == selector && (shape.Is[*types.Slice](field.Type()) || storesInMap)
	case *ast.StarExpr:
		n.Panics = true
	case *ast.SelectorExpr:
		n.Panics = shape.Is[*types.Pointer](field.Type())
		if method, ok := r.info.Uses[parent.Sel].(*types.Func); ok && !n.Panics && (method.Name() == "IsZero" || shape.Is[*types.Pointer](method.Signature().Recv().Type())) {
			p.change() // it may be made ready by its own methods
		}
	}
	r.expect(pending{need: n, place: p, at: selector, doing: "the use of " + field.Name()})
}

// isOnlyCopied reports whether a use hands a field on to its twin in another struct, where it may yet be restored:
//
//	Config{Cert: slices.Clone(request.Cert)}
func (r *reading) isOnlyCopied(field *types.Var, stack []ast.Node) bool {
	for _, n := range slices.Backward(stack) {
		switch n := n.(type) {
		case *ast.KeyValueExpr:
			if twin, ok := n.Key.(*ast.Ident); ok && twin.Name == field.Name() {
				return true
			}
		case *ast.AssignStmt:
			twin, _ := n.Lhs[0].(*ast.SelectorExpr)
			return twin != nil && twin.Sel.Name == field.Name()
		}
	}
	return false
}

func (r *reading) isSkippedBy(selector *ast.SelectorExpr) bool {
	fields, owner := r.selectedFields(selector), r.info.TypeOf(selector.X)
	if len(fields) > 1 {
		owner = fields[len(fields)-2].Type()
	}
	for i, structure := 0, structOf(owner); structure != nil && i < structure.NumFields(); i++ {
		if structure.Field(i).Name() == selector.Sel.Name {
			return isSkipped(structure.Field(i), structure.Tag(i))
		}
	}
	return false
}

// noteReliance makes a reading end of the use of a hidden field in a decoded value.
func (r *reading) noteReliance(p pending) {
	last := len(p.place.steps) - 1
	path, ok := r.resolve(place{p.place.origin, p.place.steps[:last]})
	owner, format := shape.Named(path.Pointee()), codec.FormatOf(codec.Lookup(p.place.Codec))
	if !ok || owner == nil {
		return
	}
	for _, h := range r.hazardsOf(owner, format) {
		if h.Rule != leftBehind || h.needs != writtenAndUsed || "."+h.fields[0].Name() != p.place.steps[last] {
			continue
		}
		if h.Why += " before " + p.In + " uses it"; p.Panics {
			h.Verdict = codec.Fails
		}
		r.ends = append(r.ends, end{
			hazard: h, id: idOf(h, owner, format), format: format, path: through(path, h.fields), topic: read, function: p.place.In, at: p.at, doing: p.doing,
		})
	}
}

package check

import (
	"go/ast"
	"go/types"
	"strconv"

	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// inScripts takes the place of a template's data: it returns the parts that the template writes into a script.
// The text of the template is in view only at the call of Execute itself.
func (c *checker) inScripts(e interp.Encode) (parts []arrival) {
	call := c.syntax.locate(e.Site).call
	if call == nil || len(e.Route) > 0 {
		return nil
	}
	execute, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	for _, names := range model.ScriptValues(c.pass.TypesInfo, execute.X, c.onlyValueOf) {
		for _, data := range e.Query.Value.Holds {
			part := e
			part.Prefix = culprit.Path{Root: data.Type}
			for _, name := range names {
				part.Prefix, data = selected(part.Prefix, data, name)
			}
			if data.Type != nil && !data.Value.IsNone() {
				part.Query = culprit.Query{Type: data.Type, Value: data.Value, Codec: e.Query.Codec, Mode: codec.InScript}
				parts = append(parts, arrival{Encode: &part})
			}
		}
	}
	return parts
}

// selected returns the field or entry that a template's .name stands for. Its type is nil if that is not known.
func selected(path culprit.Path, of value.Held, name string) (culprit.Path, value.Held) {
	if of.Type == nil {
		return path, of
	}
	if shape.Is[*types.Pointer](of.Type) {
		of = value.Held{Type: shape.Pointee(of.Type), Value: of.Value.Part(value.Pointee)}
	}
	switch t := of.Type.Underlying().(type) {
	case *types.Struct:
		for i := range t.NumFields() {
			if field := t.Field(i); field.Name() == name {
				part := of.Value.Part(value.Step{Kind: value.Field, N: i})
				return path.Then(culprit.Step{Kind: codec.Field, Field: field, Type: field.Type()}), value.Held{Type: field.Type(), Value: part}
			}
		}
	case *types.Map:
		key := strconv.Quote(name)
		part := of.Value.Part(value.Pointee).Part(value.Step{Kind: value.Entry, Text: key})
		return path.Then(culprit.Step{Kind: codec.Element, Text: key, Type: t.Elem()}), value.Held{Type: t.Elem(), Value: part}
	}
	return path, value.Held{}
}

// onlyValueOf returns the one expression that a local variable or one of the package's is given, or nil.
func (c *checker) onlyValueOf(name *ast.Ident) ast.Expr {
	v, ok := c.pass.TypesInfo.Uses[name].(*types.Var)
	if !ok || !shape.IsGlobal(v) {
		return c.index.OnlyValueOf(name)
	}
	d := c.index.Decl(v)
	if d == nil || len(c.index.Writers(v).Assignments) > 0 {
		return nil
	}
	if spec, ok := d.Node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
		return spec.Values[0]
	}
	return nil
}

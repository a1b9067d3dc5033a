package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// usualOutput says of a struct's marshaler that nothing shows its output to matter: a generator gives it to each of its types,
// or it writes the fields as they are but for a special case.
const usualOutput summary.Topic = "usual-output"

// skipsUsualMarshaler reports whether a struct is written by its fields, in place of such a marshaler.
func (c *checker) skipsUsualMarshaler(found culprit.Culprit) bool {
	if found.Uncalled == nil || found.Verdict != codec.Loses {
		return false
	}
	if c.solution.Forwards(found.Uncalled.Origin()) {
		return false // it would write the same, unless a list beside the fields is seen to steer it
	}
	if d := c.index.Decl(found.Uncalled.Origin()); d != nil {
		return c.hasUsualOutput(found.Uncalled.Origin(), d.Node.(*ast.FuncDecl))
	}
	_, isNoted := c.catalog.Note(found.Uncalled.Origin(), usualOutput)
	return isNoted
}

func (c *checker) tellUsualOutputs() {
	if c.catalog.IsStandard() {
		return
	}
	for _, d := range c.index.Decls() {
		if shape.IsMarshaler(d.Object) && c.hasUsualOutput(d.Object.(*types.Func), d.Node.(*ast.FuncDecl)) {
			c.catalog.Tell(d.Object, summary.Note{Topic: usualOutput})
		}
	}
}

func (c *checker) hasUsualOutput(method *types.Func, decl *ast.FuncDecl) bool {
	receiver := method.Signature().Recv()
	if !shape.Is[*types.Pointer](receiver.Type()) {
		return false // it is never passed over
	}
	if !codec.ShowsField(shape.Pointee(receiver.Type())) {
		return false
	}
	if c.inGenerated(decl.Pos()) || wrapsInterface(shape.Pointee(receiver.Type())) {
		return true
	}
	m := marshalerBody{c.pass.TypesInfo, c.catalog.Models, receiver, map[types.Object]ast.Expr{}}
	writesFields := false
	for _, stmt := range decl.Body.List {
		switch stmt := stmt.(type) {
		case *ast.DeclStmt:
			for _, spec := range stmt.Decl.(*ast.GenDecl).Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && len(spec.Values) > 0 {
					m.locals[m.info.Defs[spec.Names[0]]] = spec.Values[0]
				}
			}
		case *ast.IfStmt:
			if !m.isSpecialCase(stmt.Cond) {
				return false
			}
		case *ast.AssignStmt:
			if stmt.Tok != token.DEFINE {
				return false
			}
			m.locals[m.info.Defs[stmt.Lhs[0].(*ast.Ident)]] = stmt.Rhs[0]
			writesFields = writesFields || m.encodesFields(stmt.Rhs[0])
		case *ast.ReturnStmt:
			return writesFields || len(stmt.Results) == 1 && m.encodesFields(stmt.Results[0])
		default:
			return false
		}
	}
	return false
}

// wrapsInterface reports whether a struct only embeds an interface. What that holds is written without the marshaler too, under one more key.
func wrapsInterface(t types.Type) bool {
	structure := t.Underlying().(*types.Struct)
	return structure.NumFields() == 1 && structure.Field(0).Embedded() && shape.IsInterface(structure.Field(0).Type())
}

// A marshalerBody answers questions about the expressions in a marshaler.
type marshalerBody struct {
	info     *types.Info
	models   *model.Table
	receiver *types.Var
	// locals has the value that each variable starts with.
	locals map[types.Object]ast.Expr
}

// isSpecialCase reports whether a condition holds only for a flag that the output does not show, or for a text that is left empty.
func (m marshalerBody) isSpecialCase(cond ast.Expr) bool {
	if test, ok := cond.(*ast.BinaryExpr); ok {
		return test.Op == token.EQL && types.ExprString(test.Y) == `""`
	}
	flag := m.fieldOf(cond)
	return flag != nil && !flag.Exported()
}

// fieldOf returns the field of the receiver that an expression selects, or nil.
func (m marshalerBody) fieldOf(e ast.Expr) types.Object {
	if selector, ok := e.(*ast.SelectorExpr); ok && m.isReceiver(selector.X) {
		return m.info.Uses[selector.Sel]
	}
	return nil
}

func (m marshalerBody) isReceiver(e ast.Expr) bool {
	name, _ := e.(*ast.Ident)
	return m.info.Uses[name] == m.receiver
}

// encodesFields reports whether e is a call like json.Marshal(v), where v has the receiver's fields as they are.
func (m marshalerBody) encodesFields(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 {
		return false
	}
	callee, _ := typeutil.Callee(m.info, call).(*types.Func)
	return callee != nil && m.models.Encodes(callee) && m.hasFields(call.Args[0])
}

func (m marshalerBody) hasFields(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return m.hasFields(m.locals[m.info.Uses[e]])
	case *ast.UnaryExpr:
		return m.hasFields(e.X)
	case *ast.CallExpr: // (*plain)(r)
		return m.info.Types[e.Fun].IsType() && m.isReceiver(e.Args[0])
	case *ast.CompositeLit:
		return m.copiesFields(e)
	}
	return false
}

// copiesFields reports whether a literal only embeds the receiver's fields, or has a twin of each with its tag and value.
func (m marshalerBody) copiesFields(literal *ast.CompositeLit) bool {
	shadow, ok := m.info.TypeOf(literal).Underlying().(*types.Struct)
	if !ok || len(literal.Elts) != shadow.NumFields() {
		return false
	}
	var values []ast.Expr
	for _, element := range literal.Elts {
		if pair, isKeyed := element.(*ast.KeyValueExpr); isKeyed {
			element = pair.Value
		}
		values = append(values, element)
	}
	if len(values) == 1 && shadow.Field(0).Embedded() && shadow.Tag(0) == "" {
		return m.hasFields(values[0])
	}
	own := shape.Pointee(m.receiver.Type()).Underlying().(*types.Struct)
	if !slices.Equal(namesAndTags(shadow), namesAndTags(own)) {
		return false
	}
	return !slices.ContainsFunc(values, func(v ast.Expr) bool { return m.fieldOf(v) == nil })
}

func namesAndTags(structure *types.Struct) (spelled []string) {
	for i := range structure.NumFields() {
		if field := structure.Field(i); field.Exported() {
			spelled = append(spelled, field.Name()+" "+structure.Tag(i))
		}
	}
	slices.Sort(spelled)
	return spelled
}

package trip

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"iter"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// A use is a name with the nodes around it, the outermost first.
type use struct {
	name  *ast.Ident
	stack []ast.Node
}

// usesOf returns the uses of a variable within a node.
func (c *checker) usesOf(v types.Object, within ast.Node) (uses []use) {
	ast.PreorderStack(within, nil, func(n ast.Node, stack []ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && v != nil && c.info.Uses[name] == v {
			uses = append(uses, use{name, slices.Clone(stack)})
		}
		return true
	})
	return uses
}

// parent returns the node that lies so many levels above the name, or nil.
func (u use) parent(levels int) ast.Node {
	if levels > len(u.stack) {
		return nil
	}
	return u.stack[len(u.stack)-levels]
}

// within returns the innermost node of a kind in a stack.
func within[T ast.Node](stack []ast.Node) (found T, ok bool) {
	for _, n := range slices.Backward(stack) {
		if found, ok = n.(T); ok {
			break
		}
	}
	return found, ok
}

// nodes returns the nodes of a kind below root.
func nodes[T ast.Node](root ast.Node) iter.Seq[T] {
	return func(yield func(T) bool) {
		for n := range ast.Preorder(root) {
			if found, ok := n.(T); ok && !yield(found) {
				return
			}
		}
	}
}

// returnsOf returns a function's own return statements, without those of its func literals.
func returnsOf(body *ast.BlockStmt) (returns []*ast.ReturnStmt) {
	ast.Inspect(body, func(n ast.Node) bool {
		if stmt, ok := n.(*ast.ReturnStmt); ok {
			returns = append(returns, stmt)
		}
		_, isLiteral := n.(*ast.FuncLit)
		return !isLiteral
	})
	return returns
}

// leaves reports whether n is a block or a case that ends in a return, so that the code after it is not reached through it.
func leaves(n ast.Node) bool {
	var body []ast.Stmt
	switch n := n.(type) {
	case *ast.BlockStmt:
		body = n.List
	case *ast.CaseClause:
		body = n.Body
	}
	if len(body) == 0 {
		return false
	}
	_, returns := body[len(body)-1].(*ast.ReturnStmt)
	return returns
}

// calleeKey returns the full name of what a call names, as in "strconv.Itoa" or "len". It is "" for a conversion.
func (c *checker) calleeKey(call *ast.CallExpr) string {
	switch callee := typeutil.Callee(c.info, call); {
	case callee == nil:
		return ""
	case callee.Pkg() == nil:
		return callee.Name()
	default:
		return shape.Key(callee)
	}
}

func (c *checker) isConversion(call *ast.CallExpr) bool { return c.info.Types[call.Fun].IsType() }

// bare returns e without parentheses, conversions, & and *.
func (c *checker) bare(e ast.Expr) ast.Expr {
	switch outer := e.(type) {
	case *ast.ParenExpr:
		return c.bare(outer.X)
	case *ast.StarExpr:
		return c.bare(outer.X)
	case *ast.UnaryExpr:
		if outer.Op == token.AND {
			return c.bare(outer.X)
		}
	case *ast.CallExpr:
		if c.isConversion(outer) {
			return c.bare(outer.Args[0])
		}
	}
	return e
}

// variableOf returns the variable that e is, but for what bare leaves out. It is nil if there is none.
func (c *checker) variableOf(e ast.Expr) *types.Var {
	name, ok := c.bare(e).(*ast.Ident)
	if !ok {
		return nil
	}
	v, _ := c.info.ObjectOf(name).(*types.Var)
	return v
}

func (c *checker) stringOf(e ast.Expr) (text string, ok bool) {
	if known := c.info.Types[e].Value; known != nil && known.Kind() == constant.String {
		return constant.StringVal(known), true
	}
	return "", false
}

// isZero reports whether e is nil, a zero constant or an empty literal.
func (c *checker) isZero(e ast.Expr) bool {
	if literal, ok := ast.Unparen(e).(*ast.CompositeLit); ok {
		return len(literal.Elts) == 0
	}
	known := c.info.Types[e]
	return known.IsNil() || known.Value != nil && slices.Contains([]string{"0", `""`, "false"}, known.Value.ExactString())
}

// isAssigned reports whether a statement stores into e.
func isAssigned(e ast.Node, stmt ast.Node) bool {
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		return slices.ContainsFunc(stmt.Lhs, func(target ast.Expr) bool { return target == e })
	case *ast.IncDecStmt:
		return true
	case *ast.RangeStmt:
		return stmt.X != e
	}
	return false
}

// elements returns the fields that a struct literal gives a value, each with that.
func (c *checker) elements(literal *ast.CompositeLit) iter.Seq2[*types.Var, ast.Expr] {
	return func(yield func(*types.Var, ast.Expr) bool) {
		structure := structOf(c.info.TypeOf(literal))
		for i := 0; structure != nil && i < len(literal.Elts); i++ {
			field, given := structure.Field(i), literal.Elts[i]
			if pair, ok := given.(*ast.KeyValueExpr); ok {
				field, _ = c.info.Uses[pair.Key.(*ast.Ident)].(*types.Var)
				given = pair.Value
			}
			if field != nil && !yield(field, given) {
				return
			}
		}
	}
}

// structOf returns the struct that t is or points to, or nil.
func structOf(t types.Type) *types.Struct {
	if t == nil {
		return nil
	}
	structure, _ := shape.Pointee(t).Underlying().(*types.Struct)
	return structure
}

// fieldNamed returns a field that a struct declares itself, or nil.
func fieldNamed(t types.Type, name string) *types.Var {
	for i, structure := 0, structOf(t); structure != nil && i < structure.NumFields(); i++ {
		if structure.Field(i).Name() == name {
			return structure.Field(i)
		}
	}
	return nil
}

// selectedFields returns the fields that a selector goes through, the embedded ones too. A method at its end is left out.
func (c *checker) selectedFields(selector *ast.SelectorExpr) (fields []*types.Var) {
	selection := c.info.Selections[selector]
	if selection == nil {
		return nil
	}
	way := selection.Index()
	if selection.Kind() != types.FieldVal {
		way = way[:len(way)-1]
	}
	for t := selection.Recv(); len(way) > 0 && structOf(t) != nil; way = way[1:] {
		field := structOf(t).Field(way[0])
		fields, t = append(fields, field), field.Type()
	}
	return fields
}

// isData reports whether a field holds something that could be written and read: no lock, func, channel or resource.
func isData(field *types.Var) bool {
	t := field.Type()
	isMachinery := codec.IsMachinery(t) || codec.IsMachinery(shape.Core(t))
	if field.Name() == "_" || isMachinery || codec.IsLive(t) {
		return false
	}
	named := shape.Named(t)
	return named == nil || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() != "sync"
}

// parameters returns a function's parameters, its receiver first.
func parameters(sig *types.Signature) []*types.Var {
	if sig.Recv() == nil {
		return slices.Collect(sig.Params().Variables())
	}
	return slices.AppendSeq([]*types.Var{sig.Recv()}, sig.Params().Variables())
}

func addOnce[T comparable](list *[]T, items ...T) {
	for _, item := range items {
		if !slices.Contains(*list, item) {
			*list = append(*list, item)
		}
	}
}

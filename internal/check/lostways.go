package check

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/typename"
)

// lostWays finds the values that go into a dependency and are not followed there.
type lostWays struct{ c *checker }

// mayEncode says of a dependency's function that its package uses an encoder, and that the way of an argument is lost there.
// Subject is the parameter's index, and Detail the codec.
const mayEncode summary.Topic = "may-encode"

// tellLostWays marks the exported functions of a dependency that may hand an any to an encoder in a way that is not followed.
func (lw *lostWays) tellLostWays() {
	c := lw.c
	isNoDependency := c.catalog.Own || c.catalog.IsStandard()
	if isNoDependency || c.index.IsInternal() || c.catalog.Models.Modelled(c.pass.Pkg) {
		return
	}
	encoder := lw.encoderInUse()
	if encoder == "" {
		return
	}
	tell := func(fn *types.Func, isLost func(param *types.Var) bool) {
		for i, param := range slices.Collect(fn.Signature().Params().Variables()) {
			if fn.Exported() && shape.HoldsAny(param.Type()) && isLost(param) {
				c.catalog.Tell(fn, summary.Note{Topic: mayEncode, Subject: strconv.Itoa(i), Detail: string(encoder)})
			}
		}
	}
	for _, d := range c.index.Decls() {
		if fn, ok := d.Object.(*types.Func); ok && !c.solution.SummaryOf(fn).Encodes() {
			tell(fn, func(param *types.Var) bool { return lw.handsOn(d, param) })
		}
	}
	for _, named := range c.index.Types() {
		if iface, ok := named.Underlying().(*types.Interface); ok && named.Obj().Exported() {
			for method := range iface.ExplicitMethods() {
				tell(method, func(*types.Var) bool { return !method.Signature().Variadic() }) // one that takes a list is a logger's
			}
		}
	}
}

// encoderInUse returns the codec of some encoding function that the package names, or "". Loggers do not count.
func (lw *lostWays) encoderInUse() (least codec.ID) {
	c := lw.c
	for _, imported := range c.pass.Pkg.Imports() {
		for fn, rows := range c.catalog.Models.Of(imported).Rows {
			row := rows[0]
			encodes := row.Logger == "" && row.Codec != "" && !codec.Lookup(row.Codec).Decodes
			comesFirst := least == "" || row.Codec < least
			if encodes && comesFirst && len(c.index.Users(fn)) > 0 {
				least = row.Codec
			}
		}
	}
	return least
}

// handsOn reports whether a function keeps a parameter, or passes it to anything but a function that only reads it, as fmt does.
func (lw *lostWays) handsOn(d *index.Decl, param *types.Var) bool {
	c := lw.c
	isParam := func(expr ast.Expr) bool {
		name, _ := expr.(*ast.Ident)
		return c.pass.TypesInfo.Uses[name] == param
	}
	for n := range ast.Preorder(d.Node) {
		var handed []ast.Expr
		switch n := n.(type) {
		case *ast.CallExpr:
			if !c.catalog.Models.OnlyReads(typeutil.Callee(c.pass.TypesInfo, n)) {
				handed = n.Args
			}
		case *ast.CompositeLit:
			handed = n.Elts
		case *ast.KeyValueExpr:
			handed = []ast.Expr{n.Value}
		case *ast.AssignStmt:
			handed = n.Rhs
		case *ast.SendStmt:
			handed = []ast.Expr{n.Value}
		}
		if slices.ContainsFunc(handed, isParam) {
			return true
		}
	}
	return false
}

// listLostWays lists as not seen each call that hands a struct to such a function, unless the value is seen to reach an encoder after all.
func (lw *lostWays) listLostWays(arrivals []arrival) {
	if !lw.c.catalog.Own {
		return
	}
	followed := map[token.Pos]bool{}
	for _, a := range arrivals {
		followed[a.Site.Pos] = true
	}
	for _, d := range lw.c.index.Decls() {
		if d.Test {
			continue
		}
		for n := range ast.Preorder(d.Node) {
			if call, ok := n.(*ast.CallExpr); ok && !followed[call.Lparen] {
				lw.listIfLost(d, call)
			}
		}
	}
}

func (lw *lostWays) listIfLost(d *index.Decl, call *ast.CallExpr) {
	c := lw.c
	fn, ok := typeutil.Callee(c.pass.TypesInfo, call).(*types.Func)
	if !ok || fn.Pkg() == c.pass.Pkg || !shape.HasParam(fn.Signature(), shape.HoldsAny) {
		return
	}
	for _, note := range c.catalog.Notes(fn.Origin()) {
		i, _ := strconv.Atoi(note.Subject)
		if note.Topic != mayEncode || i >= len(call.Args) || !lw.givesStruct(call.Args[i]) {
			continue
		}
		arg, name := call.Args[i], shape.Name(c.pass.Pkg, fn)
		param := cmp.Or(fn.Signature().Params().At(i).Name(), note.Subject)
		unknown := finding.Unknown{
			Path: typename.Short(c.pass.TypesInfo.TypeOf(arg), c.pass.Pkg), Reason: "its way is lost in a dependency that uses an encoder",
			Cure: "-sink " + fn.Pkg().Path() + "." + shape.Name(fn.Pkg(), fn) + ":" + param + ":" + note.Detail + ", if it is encoded there, or //serialvet:encodes on a wrapper of yours",
		}
		c.diagnostics = append(c.diagnostics, diagnostic{
			analysis.Diagnostic{Pos: arg.Pos(), End: arg.End(), Message: name + " may use " + note.Detail},
			finding.Finding{Kind: finding.Site, Function: c.nameOf(d.Object), Callee: name, Codec: note.Detail, Unknown: []finding.Unknown{unknown}},
		})
	}
}

// givesStruct reports whether an argument is a struct with fields that an encoder would write, or a literal with one in it.
func (lw *lostWays) givesStruct(arg ast.Expr) bool {
	switch arg := ast.Unparen(arg).(type) {
	case *ast.KeyValueExpr:
		return lw.givesStruct(arg.Value)
	case *ast.CompositeLit:
		if shape.HoldsAny(lw.c.pass.TypesInfo.TypeOf(arg)) {
			return slices.ContainsFunc(arg.Elts, lw.givesStruct)
		}
	}
	core := shape.Core(lw.c.pass.TypesInfo.TypeOf(arg))
	return shape.Is[*types.Struct](core) && !shape.IsStandard(core) && codec.ShowsField(core)
}

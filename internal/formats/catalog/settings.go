package catalog

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// NoteUse records what the use of another package's object sets up or switches off.
func (c *Catalog) NoteUse(x *index.Index, id *ast.Ident, used types.Object) {
	c.noteInstaller(x, id, used)
	c.noteSetter(x, id, used)
	switches := c.Models.Of(used.Pkg()).Switches
	if len(switches) == 0 {
		return
	}
	for _, s := range switches[cmp.Or(index.Member(used), used)] {
		if s.Harmless != nil && c.noteHarmless(x, id, s) {
			continue
		}
		if len(s.Stock) > 0 && isStock(x, x.GivenTo(id), s.Stock) {
			continue
		}
		if s.IfTrue && isFalse(x.Info.Types[x.GivenTo(id)].Value) {
			continue
		}
		if x.InTest(id.Pos()) { // a test's logger and marshalers say nothing of the program's
			c.silence(&c.inTests, s, x, id)
			continue
		}
		c.silence(&c.Program.Notes, s, x, id)
		c.noteLogger(x, id, used, s)
	}
}

// isStock reports whether an expression is like wrap(wrap(original())), with only those functions.
func isStock(x *index.Index, expr ast.Expr, functions []string) bool {
	for range bound.Levels {
		if name, ok := expr.(*ast.Ident); ok {
			expr = x.OnlyValueOf(name)
		}
		call, ok := expr.(*ast.CallExpr)
		if !ok {
			return false
		}
		if fn := typeutil.StaticCallee(x.Info, call); fn == nil || !slices.Contains(functions, fn.FullName()) {
			return false
		}
		if len(call.Args) == 0 {
			return true
		}
		expr = call.Args[0]
	}
	return false
}

// noteSetter records a change of format that may be meant for any logger, since it is not made on one that the function has just made.
func (c *Catalog) noteSetter(x *index.Index, id *ast.Ident, used types.Object) {
	listed := c.Models.Of(used.Pkg())
	family, isSetter := listed.Setters[used]
	if !isSetter || x.InTest(id.Pos()) {
		return
	}
	if logger, ok := x.ReceiverOf(id).(*ast.Ident); ok {
		if call, ok := x.OnlyValueOf(logger).(*ast.CallExpr); ok && listed.Makers[typeutil.Callee(x.Info, call)].Name != "" {
			return
		}
	}
	c.Program.Add(summary.Note{Topic: summary.Reformatted, Subject: string(family)})
}

// KeepsFormat reports whether a family's loggers keep the format that they are given where they are made.
// With no JSON in view, an importer may yet choose that for any of them.
func (c *Catalog) KeepsFormat(family string) bool {
	return c.Program.Has(summary.JSONLogs, family) && !c.Program.Has(summary.Reformatted, family)
}

func isFalse(c constant.Value) bool {
	return c != nil && c.Kind() == constant.Bool && !constant.BoolVal(c)
}

// Silenced reports whether the program, or for code in a test the tests, have changed what a target's library does.
func (c *Catalog) Silenced(t summary.Target, inTest bool) bool {
	marked := func(mark string) bool {
		return c.Program.Has(summary.Silenced, mark) || inTest && c.inTests.Has(summary.Silenced, mark)
	}
	return !model.InForce(t.Library, marked) || t.Pending.Has(summary.Unchanged) && marked(t.Pending.Of(summary.Unchanged))
}

// Follows reports whether the values that reach a target are checked here, be it only for an importer to decide on.
// Most functions log, so a dependency's calls of a logger are followed only if it sets the format itself.
func (c *Catalog) Follows(t summary.Target) bool { return c.Own || c.WritesJSON(t) }

func (c *Catalog) silence(notes *summary.Notes, s model.Switch, x *index.Index, use *ast.Ident) {
	for _, mark := range s.Marks() {
		note := summary.Note{Topic: summary.Silenced, Subject: mark, Detail: x.Info.Uses[use].Pkg().Name() + "." + s.Name}
		if d := x.DeclAround(use.Pos()); d != nil {
			note.Function = shape.Name(nil, d.Object)
		}
		notes.Add(note)
		if first, known := c.settings[note.Detail]; !known || isBefore(x.Fset.Position(use.Pos()), x.Fset.Position(first)) {
			c.settings[note.Detail] = use.Pos()
		}
	}
}

// isBefore orders places alike in every host, whatever the order in which it parsed the files.
func isBefore(a, b token.Position) bool {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), a.Offset-b.Offset) < 0
}

package catalog

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// defaultOf is the subject of the notes on a family's default logger: that it may be set to JSON, or that code takes it as a value.
func defaultOf(family string) string { return "the default of " + family }

// noteLogger records the format that a use of a logging library's name brings into the program.
func (c *Catalog) noteLogger(x *index.Index, id *ast.Ident, used types.Object, s model.Switch) {
	if s.Logger == "" {
		return
	}
	if s.Takes && c.mayWriteJSON(x, x.ArgumentOf(id), map[ast.Node]bool{}) != s.JSON {
		return // it is given a logger of the other format
	}
	if s.Gets {
		c.Program.Add(summary.Note{Topic: summary.TextLogs, Subject: defaultOf(s.Package)})
		return
	}
	if s.JSON || !s.Takes { // another use of the same function may be given JSON
		c.noteFormat(used, s)
	}
	if !s.JSON {
		c.Program.Add(summary.Note{Topic: summary.TextLogs, Subject: string(s.Logger)})
		return
	}
	c.Program.Add(summary.Note{Topic: summary.JSONLogs, Subject: string(s.Logger)})
	if s.Default {
		c.Program.Add(summary.Note{Topic: summary.JSONLogs, Subject: defaultOf(s.Package)})
	}
}

// mayWriteJSON reports whether the code that makes a logger or handler, which may be nil, names one that writes JSON or takes one from elsewhere.
func (c *Catalog) mayWriteJSON(x *index.Index, code ast.Node, seen map[ast.Node]bool) bool {
	if code == nil || seen[code] {
		return code == nil
	}
	seen[code] = true
	for n := range ast.Preorder(code) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if fn := typeutil.StaticCallee(x.Info, n); fn != nil && c.mayMakeJSON(x, fn, seen) {
				return true
			}
		case *ast.Ident:
			v, isVariable := x.Info.Uses[n].(*types.Var)
			if isVariable && c.Models.IsLogger(v.Type()) && c.mayWriteJSON(x, x.OnlyValueOf(n), seen) {
				return true
			}
		}
	}
	return false
}

func (c *Catalog) mayMakeJSON(x *index.Index, fn *types.Func, seen map[ast.Node]bool) bool {
	if slices.ContainsFunc(c.Models.Of(fn.Pkg()).Switches[fn], func(s model.Switch) bool { return s.JSON || s.Gets }) {
		return true
	}
	if d := x.Decl(fn.Origin()); d != nil {
		return c.mayWriteJSON(x, d.Node, seen)
	}
	_, makesJSON := c.Note(fn, summary.JSONLogs)
	_, makesText := c.Note(fn, summary.TextLogs)
	return makesJSON || !makesText && c.InModule(fn.Pkg())
}

// NamesJSONLogger reports whether the loggers in a call are made in its function, and all as JSON. That holds inside a closure too:
//
//	logger := log.NewJSONLogger(w)
//	retry(func() { level.Info(logger).Log("job", job) })
func (c *Catalog) NamesJSONLogger(x *index.Index, call *ast.CallExpr) bool {
	json, other, seen := false, false, map[types.Object]bool{}
	for work := []ast.Expr{call}; len(work) > 0 && !other; work = work[1:] {
		for n := range ast.Preorder(work[0]) {
			name, _ := n.(*ast.Ident)
			used := x.Info.Uses[name]
			if used == nil || seen[used] {
				continue
			}
			seen[used] = true
			for _, s := range c.Models.Of(used.Pkg()).Switches[used] {
				if s.Logger != "" && !s.Takes {
					json, other = json || s.JSON, other || !s.JSON
				}
			}
			if v, ok := used.(*types.Var); ok && c.Models.IsLogger(v.Type()) {
				made := x.OnlyValueOf(name)
				work, other = append(work, made), other || made == nil
			}
		}
	}
	return json && !other
}

// TellTextLoggers marks the exported functions that return a logger or handler, and can make none that writes JSON.
func (c *Catalog) TellTextLoggers(x *index.Index) {
	if !c.Own || !c.Program.HasAny(summary.TextLogs) {
		return
	}
	for _, d := range x.Decls() {
		if d.IsExportedFunc() && shape.HasResult(d.Signature(), c.Models.IsLogger) && !c.mayWriteJSON(x, d.Node, map[ast.Node]bool{}) {
			c.Tell(d.Object, summary.Note{Topic: summary.TextLogs})
		}
	}
}

// WritesText reports whether a logger of a target's family that does not write JSON is made in view, or is the default and is used as a value.
func (c *Catalog) WritesText(t summary.Target) bool {
	family := t.Pending.Of(summary.JSONLog)
	usesDefault := c.Program.Has(summary.TextLogs, defaultOf(family)) && !c.DefaultIsJSON(t)
	return !c.options.JSONLogs && (usesDefault || c.Program.Has(summary.TextLogs, family))
}

// DefaultIsJSON reports whether the default logger of a target's family may be set to one that writes JSON.
func (c *Catalog) DefaultIsJSON(t summary.Target) bool {
	return c.Program.Has(summary.JSONLogs, defaultOf(t.Pending.Of(summary.JSONLog)))
}

// WritesJSON reports whether a logger that writes JSON is made in view, for each family that a target needs.
func (c *Catalog) WritesJSON(t summary.Target) bool {
	for family := range strings.FieldsSeq(t.Pending.Of(summary.JSONLog)) {
		if !c.Program.Has(summary.JSONLogs, family) {
			return c.options.JSONLogs
		}
	}
	return true
}

package check

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/typename"
)

// gatherNeeds keeps the needs of the imports that this package can reach and that are still unmet.
func (c *checker) gatherNeeds() {
	program := &c.catalog.Program
	var unmet []summary.Need
	for _, need := range program.Needs {
		always := len(need.Entries) == 0
		if !always {
			need.Entries, always = c.index.Entries(c.usersOf(need.Entries))
		}
		isReached := always || len(need.Entries) > 0
		if isReached && (need.Wanted == summary.Note{} || program.Lacks(need.Wanted)) {
			unmet = append(unmet, need)
		}
	}
	program.Needs = unmet
}

// usersOf returns the declarations that name some functions of other packages, which are given as "path.Name".
func (c *checker) usersOf(entries []string) (users []*index.Decl) {
	for _, pkg := range c.pass.Pkg.Imports() {
		for _, entry := range entries {
			if name, ok := strings.CutPrefix(entry, pkg.Path()+"."); ok {
				users = append(users, c.index.Users(pkg.Scope().Lookup(name))...)
			}
		}
	}
	return users
}

func (c *checker) unregistered(t types.Type) bool {
	return !shape.IsGeneric(t) && c.catalog.Program.Lacks(summary.Note{Topic: summary.Registered, Subject: summary.RegistryKey(t)})
}

func (c *checker) isMain() bool {
	return c.pass.Pkg.Name() == "main" && c.pass.Pkg.Scope().Lookup("main") != nil && !strings.HasSuffix(c.pass.Pkg.Path(), ".test")
}

// programPos returns where a report about the whole program stands.
func (c *checker) programPos() (token.Pos, types.Object) {
	if c.isMain() {
		main := c.pass.Pkg.Scope().Lookup("main")
		return main.Pos(), main
	}
	return c.pass.Files[0].Name.Pos(), nil
}

// writesJSON reports whether the logger of a target, if it has one, is shown to write JSON.
// Where loggers of both formats are made, it has to be traced to its maker.
func (c *checker) writesJSON(t summary.Target, logger slotpath.Path) bool {
	json, text := c.links.Formats(logger)
	if json || text {
		return json
	}
	mayBeDefault := logger.IsZero() && c.catalog.DefaultIsJSON(t)
	return c.catalog.WritesJSON(t) && (mayBeDefault || !c.catalog.WritesText(t))
}

// settleLogFormat lets a call's own text show that its logger writes JSON, where the program has loggers of both formats.
func (c *checker) settleLogFormat(a arrival) {
	if a.through != nil || len(a.Route) > 0 || !c.catalog.WritesText(a.Target) {
		return
	}
	if call := c.syntax.locate(a.Site).call; call != nil && c.catalog.NamesJSONLogger(c.index, call) {
		a.Target.Pending = a.Target.Pending.Without(summary.JSONLog)
	}
}

// leaveToImporters passes a culprit on if an importer may yet register its type or set its log's format, and returns that reason.
func (c *checker) leaveToImporters(a arrival, found culprit.Culprit) (reason rule.Reason) {
	need := summary.Need{Target: a.Target, Logger: a.Logger, Function: c.pass.Pkg.Name() + "." + c.nameOf(a.Decl)}
	need.Callee, need.Anchor = a.Site.Callee, a.anchor()
	if a.isElsewhere() {
		need.Function = a.through.Source.Function
	} else {
		need.Anchor = c.anchorOf(a.Site)
	}
	t := found.Path.Type()
	switch {
	case !c.writesJSON(a.Target, a.Logger):
		reason, need.Key = rule.LogFormat, c.keyOf(a)
		need.Culprit = report.Word(c.pass, found, "when logs are JSON").Culprit
	case found.When != codec.IfUnregistered, c.isMain():
		return reason
	case isPrivate(c.pass.Pkg, t) && !types.IsInterface(t) && !c.solution.HandsOut(t): // no importer can register it
		return reason
	default:
		reason = rule.LeftToMain
		need.Wanted, need.Culprit = summary.Wanted(t), report.Word(c.pass, found, "").Culprit
		need.Culprit.Path, need.Culprit.Type, need.Culprit.Condition = found.Path.Spell(nil), typename.Short(t, nil), ""
	}
	need.Culprit.Field, need.Culprit.File, need.Culprit.Line = "", "", 0 // facts are free of positions
	always := true
	if d := c.index.Decl(a.Decl); d != nil {
		need.Entries, always = c.index.Entries([]*index.Decl{d})
	}
	if (always || len(need.Entries) > 0) && !c.isMain() {
		c.catalog.Program.Needs = append(c.catalog.Program.Needs, need)
	}
	return reason
}

// isPrivate reports whether no package but pkg can name a type.
func isPrivate(pkg *types.Package, t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		obj := t.Obj()
		return obj.Pkg() == pkg && (!obj.Exported() || obj.Parent() != obj.Pkg().Scope())
	case interface{ Elem() types.Type }:
		return isPrivate(pkg, t.Elem())
	}
	return false
}

// checkNeeds reports the needs that are decided here: a log whose logger this package wires, and in main all that are left.
func (c *checker) checkNeeds() {
	program := &c.catalog.Program
	program.Needs = slices.DeleteFunc(program.Needs, func(need summary.Need) bool {
		wiredAsJSON, _ := c.links.Formats(need.Logger)
		if !wiredAsJSON && !c.isMain() {
			return false
		}
		if !c.writesJSON(need.Target, need.Logger) || c.catalog.Silenced(need.Target, false) || c.catalog.MayReplace(need.Target, need.Key) {
			return true
		}
		a := arrival{Encode: &interp.Encode{Site: summary.Site{Callee: finding.Program}}}
		a.Site.Pos, a.Decl = c.programPos()
		if wiring := c.links.Wiring(need.Logger); wiredAsJSON && wiring != nil {
			a.Site.Pos, a.Site.Arg, a.Decl = wiring.Site.Pos, wiring.Site.Arg, wiring.Decl
		}
		at := c.syntax.locate(a.Site)
		if need.Anchor == "" && c.suppressed(at) {
			return true
		}
		if c.config.Data && need.Anchor != "" {
			a.Site.Callee = need.Callee
		} else {
			need.Culprit.Condition, need.Anchor = whereItHappens(need), ""
		}
		r := c.reportAt(at, a, need.Anchor)
		r.Arg, r.CuredByPointer = nil, false
		r.Add(report.Culprit{Culprit: need.Culprit})
		return true
	})
}

// whereItHappens returns the condition for a report that cannot be moved to its call.
func whereItHappens(need summary.Need) string {
	switch {
	case need.Culprit.Condition != "":
		return "where " + need.Function + " logs it, " + need.Culprit.Condition
	case codec.Lookup(need.Target.Codec).Decodes:
		return "where " + need.Function + " decodes it"
	}
	return "where " + need.Function + " encodes it"
}

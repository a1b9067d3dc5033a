package check

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/flow"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/typename"
)

// gatherRegistry adds this package's gob registrations to those of its imports,
// and keeps the needs that it can reach and that are still unmet.
func (c *checker) gatherRegistry() {
	program := &c.flow.Program
	keys, more := c.flow.Registry()
	program.Registered, program.RegistersMore = append(program.Registered, keys...), program.RegistersMore || more
	program.Tidy()
	var unmet []summary.Need
	for _, need := range program.Needs {
		always := len(need.Entries) == 0
		if !always {
			need.Entries, always = c.flow.EntriesVia(need.Entries)
		}
		if (always || len(need.Entries) > 0) && (need.Key == "" || c.lacks(need.Key)) {
			unmet = append(unmet, need)
		}
	}
	program.Needs = unmet
}

func (c *checker) lacks(key string) bool {
	_, registered := slices.BinarySearch(c.flow.Program.Registered, key)
	return !registered && !c.flow.Program.RegistersMore
}

func (c *checker) unregistered(t types.Type) bool {
	return !flow.IsGeneric(t) && c.lacks(flow.RegistryKey(t))
}

func (c *checker) isMain() bool {
	return c.pass.Pkg.Name() == "main" && c.pass.Pkg.Scope().Lookup("main") != nil && !strings.HasSuffix(c.pass.Pkg.Path(), ".test")
}

// leftToMain reports whether an importer may yet register a culprit's type or set its log's format, and if so passes that need on.
func (c *checker) leftToMain(e flow.Encode, found culprit.Culprit) bool {
	need := summary.Need{Target: e.Target, Function: c.pass.Pkg.Name() + "." + e.Function}
	switch t := found.Path.Type(); {
	case !c.flow.InForce(e.Target):
		need.Culprit = report.Word(c.pass, found, "where "+need.Function+" logs it, when logs are JSON").Culprit
	case found.When != codec.IfUnregistered || c.isMain() || c.private(t) && !c.flow.HandsOut(t):
		return false
	default:
		need.Key, need.Culprit = flow.RegistryKey(t), report.Word(c.pass, found, "").Culprit
		need.Culprit.Path, need.Culprit.Type, need.Culprit.Condition = found.Path.Spell(nil), typename.Short(t, nil), "where "+need.Function+" encodes it"
	}
	need.Culprit.Field, need.Culprit.File, need.Culprit.Line = "", "", 0 // facts are free of positions
	entries, always := c.flow.Entries(e)
	if need.Entries = entries; always || len(entries) > 0 {
		c.flow.Program.Needs = append(c.flow.Program.Needs, need)
	}
	return true
}

// private reports whether no other package can name a type.
func (c *checker) private(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		obj := t.Obj()
		return obj.Pkg() == c.pass.Pkg && (!obj.Exported() || obj.Parent() != obj.Pkg().Scope())
	case interface{ Elem() types.Type }:
		return c.private(t.Elem())
	}
	return false
}

// checkNeeds reports, in main, the types that the program sends and never registers, and what its JSON logs cannot hold.
func (c *checker) checkNeeds() {
	if !c.isMain() {
		return
	}
	pos := c.pass.Pkg.Scope().Lookup("main").Pos()
	r := &report.Report{Pos: pos, End: pos + token.Pos(len("main")), Function: "main", Callee: "this program"}
	for _, need := range c.flow.Program.Needs {
		if c.flow.InForce(need.Target) {
			r.Add(report.Culprit{Culprit: need.Culprit})
		}
	}
	if len(r.Culprits) > 0 && !c.suppressed(spot{pos: pos}) {
		c.reports = append(c.reports, report.Fixable{Report: r})
	}
}

package check

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/finding"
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
		if (always || len(need.Entries) > 0) && c.lacks(need.Key) {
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

// leftToMain reports whether a culprit is a type that an importer may yet register, and if so passes that need on.
func (c *checker) leftToMain(e flow.Encode, found culprit.Culprit) bool {
	t := found.Path.Type()
	if found.When != codec.IfUnregistered || c.isMain() || c.private(t) && !c.flow.HandsOut(t) {
		return false
	}
	if entries, always := c.flow.Entries(e); always || len(entries) > 0 {
		c.flow.Program.Needs = append(c.flow.Program.Needs, summary.Need{
			Key: flow.RegistryKey(t), Type: typename.Short(t, nil), Path: found.Path.Spell(nil), Why: found.Why,
			Function: c.pass.Pkg.Name() + "." + e.Function, Entries: entries,
		})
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

// checkNeeds reports, in main, the types that the program sends and never registers.
func (c *checker) checkNeeds() {
	if !c.isMain() {
		return
	}
	pos := c.pass.Pkg.Scope().Lookup("main").Pos()
	r := &report.Report{Pos: pos, End: pos + token.Pos(len("main")), Function: "main", Callee: "this program"}
	for _, need := range c.flow.Program.Needs {
		r.Add(report.Culprit{Culprit: finding.Culprit{
			Verdict: codec.Fails.String(), Path: need.Path, Type: need.Type, Codec: string(codec.Gob), Why: need.Why,
			Condition: "where " + need.Function + " encodes it", Remedy: report.Remedy(codec.Register, nil),
		}})
	}
	if len(r.Culprits) > 0 && !c.suppressed(spot{pos: pos}) {
		c.reports = append(c.reports, report.Fixable{Report: r})
	}
}

package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/rules/rule"
	"github.com/serialvet/serialvet/internal/rules/tagged"
)

// checkTagged reports on their declarations the fields of tagged types that no call has named.
func (c *checker) checkTagged(arrivals []arrival) {
	if !c.catalog.Own || !c.config.Reports(rule.Tagged.Name, "") {
		return
	}
	reports := map[token.Pos]*report.Report{} // by the start of the line, since the fields of one declaration share a tag
	for _, fault := range tagged.Find(c.taggedPackage(arrivals)) {
		at := spot{pos: fault.At.Pos(), end: fault.At.Pos() + token.Pos(len(fault.At.Name()))}
		if c.named[fault.Field()] || !c.config.Reports(rule.Tagged.Name, fault.Verdict.String()) || c.inGenerated(at.pos) || c.suppressed(at) {
			continue
		}
		if c.isStripped(fault) {
			continue
		}
		file := c.pass.Fset.File(at.pos)
		line := file.LineStart(file.PositionFor(at.pos, false).Line)
		if reports[line] == nil {
			name := fault.Type.Name()
			reports[line] = &report.Report{Pos: at.pos, End: at.end, Function: name, Callee: "encoding " + name}
			c.reports = append(c.reports, report.Fixable{Report: reports[line]})
		}
		reports[line].AddDeclared(c.pass, fault.Culprit)
	}
}

// isStripped reports whether a fault needs a field to be set, and the package clears that field, as it would before encoding.
func (c *checker) isStripped(fault tagged.Fault) bool {
	return slices.ContainsFunc(fault.Path.Steps[:fault.IfSet], func(step culprit.Step) bool {
		return step.Field != nil && slices.ContainsFunc(c.index.Writers(step.Field.Origin()).Assignments, func(a index.Assignment) bool {
			return a.Value != nil && c.pass.TypesInfo.Types[a.Value].IsNil() && !a.Decl.Test
		})
	})
}

func (c *checker) taggedPackage(arrivals []arrival) tagged.Package {
	pkg := tagged.Package{
		Types: c.pass.Pkg, Info: c.pass.TypesInfo, Env: codec.Env{JSONOnV2: c.catalog.Program.JSONOnV2}, Ignored: c.catalog.Ignored,
		Files: slices.DeleteFunc(slices.Clone(c.pass.Files), func(file *ast.File) bool { return c.index.InTest(file.Package) }),
	}
	known := map[token.Pos]tagged.Role{}
	for _, a := range arrivals {
		if !a.Query.Codec.Decodes || c.index.InTest(a.Site.Pos) {
			continue
		}
		known[a.Site.Pos] = tagged.Fills
		pkg.Decoded = append(pkg.Decoded, a.Query.Type)
		for _, held := range a.Query.Value.Holds {
			pkg.Decoded = append(pkg.Decoded, held.Type)
		}
	}
	for _, a := range arrivals {
		if !a.Query.Codec.Decodes && c.writesJSON(a.Target, a.Logger) {
			known[a.Site.Pos] = tagged.MayEncode
		}
	}
	pkg.Role = func(call *ast.CallExpr) tagged.Role {
		if role, ok := known[call.Lparen]; ok {
			return role
		}
		return c.roleOf(call)
	}
	return pkg
}

// roleOf judges a call that is not known to encode or decode. Of the standard library and of an encoder's package, all that encode are known.
func (c *checker) roleOf(call *ast.CallExpr) tagged.Role {
	switch callee, _ := typeutil.Callee(c.pass.TypesInfo, call).(*types.Func); {
	case callee == nil:
		return tagged.MayEncode
	case shape.InStandard(callee):
		return tagged.Harmless
	case c.catalog.Models.Modelled(callee.Pkg()) && len(c.catalog.Models.Of(callee.Pkg()).Rows[callee.Origin()]) == 0:
		return tagged.Fills
	}
	return tagged.MayEncode
}

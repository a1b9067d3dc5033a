package tagged

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

import _ "embed"

const name = "tagged"

//go:embed example.txtar
var example string

// Rule is the rule.
var Rule = rule.Rule{
	Name: name, Verdicts: []string{rule.Fails, rule.Loses}, Example: example,
	Summary: "A struct with an encoder's tags has a field that this encoder can never write.",
	Help: "It needs no encode call, and stands on the field. It reads json, yaml, xml, toml, bson, msgpack and cbor tags, and reports " +
		"only what all the libraries of that tag reject or lose. That is a func, a channel or the like, also in elements and in " +
		"untagged structs; an exported lock with a name; and an atomic or a resource such as `*tls.Config`, if its own tag names it. " +
		"It is silent on a struct with a marshaler, on a func type with an unmarshaler, and on data that the encoder of another of " +
		"the struct's tags can write. It does not look behind a pointer that no tag names or that the package sets to nil, nor at " +
		"tests and generated code. Three more kinds of type are passed over, unless the package returns them or puts them into an " +
		"`any`: an unexported type that is only decoded into, one whose field is overridden wherever it is embedded, and an options " +
		"struct that the package takes by value and whose field it uses. If a call in the same package names the field, only the " +
		"call is reported.",
	Start: func(pass *rule.Pass) rule.Hooks { return rule.Hooks{Findings: checker{pass}.findings} },
}

type checker struct{ *rule.Pass }

func (c checker) findings() (findings []rule.Finding) {
	if !c.Catalog.Own {
		return nil
	}
	for _, fault := range Find(c.taggedPackage()) {
		if c.isStripped(fault) {
			continue
		}
		fault.Rule = name
		pos, in := fault.At.Pos(), fault.Type.Name()
		findings = append(findings, rule.Finding{Pos: pos, End: pos + token.Pos(len(fault.At.Name())), In: in, Doing: "encoding " + in, Culprit: fault.Culprit})
	}
	return findings
}

// isStripped reports whether a fault needs a field to be set, and the package clears that field, as it would before encoding.
func (c checker) isStripped(fault Fault) bool {
	clears := func(a index.Assignment) bool { return a.Value != nil && c.Index.Info.Types[a.Value].IsNil() }
	return slices.ContainsFunc(fault.Path.Steps[:fault.IfSet], func(step culprit.Step) bool {
		return step.Field != nil && slices.ContainsFunc(c.Index.Writers(step.Field.Origin()).Assignments, clears)
	})
}

func (c checker) taggedPackage() Package {
	pkg := Package{
		Types: c.Index.Pkg, Info: c.Index.Info, Env: c.Catalog.Env(), Ignored: c.Catalog.Ignored,
		Files: slices.DeleteFunc(slices.Clone(c.Index.Files), func(file *ast.File) bool { return c.Index.InTest(file.Package) }),
	}
	known := map[token.Pos]Role{}
	for _, a := range c.Flow.Arrivals {
		if !a.Query.Codec.Decodes || c.Index.InTest(a.Site.Pos) {
			continue
		}
		known[a.Site.Pos] = Fills
		pkg.Decoded = append(pkg.Decoded, a.Query.Type)
		for _, held := range a.Query.Value.Holds {
			pkg.Decoded = append(pkg.Decoded, held.Type)
		}
	}
	for _, a := range c.Flow.Arrivals {
		if !a.Query.Codec.Decodes && !a.InTextLog {
			known[a.Site.Pos] = MayEncode
		}
	}
	pkg.Role = func(call *ast.CallExpr) Role {
		if role, ok := known[call.Lparen]; ok {
			return role
		}
		return c.roleOf(call)
	}
	return pkg
}

// roleOf judges a call that is not known to encode or decode. Of the standard library and of an encoder's package, all that encode are known.
func (c checker) roleOf(call *ast.CallExpr) Role {
	switch callee, _ := typeutil.Callee(c.Index.Info, call).(*types.Func); {
	case callee == nil:
		return MayEncode
	case shape.InStandard(callee):
		return Harmless
	case c.Catalog.Models.Modelled(callee.Pkg()) && !c.Catalog.Models.Encodes(callee.Origin()):
		return Fills
	}
	return MayEncode
}

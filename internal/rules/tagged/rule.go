package tagged

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

import _ "embed"

const name = "tagged"

// The rule's notes on the program. Subject is the key of a faulty field.
const (
	waiting  summary.Topic = name + "-waiting"  // its own package does not hand it over; Detail is the codec
	reported summary.Topic = name + "-reported" // an importer has
)

//go:embed example.txtar
var example string

// Rule is the rule.
var Rule = rule.Rule{
	Name: name, Verdicts: []string{rule.Fails, rule.Loses}, Example: example,
	Summary: "A struct with an encoder's tags has a field that this encoder can never write.",
	Help: "It needs no known encoder, so it also covers a framework that encodes by reflection. It is enough that a value is handed to code " +
		"that may encode it: `queue.Push(job)` is reported, and `fmt.Println(job)` is not. " +
		"Tag the field `json:\"-\"`, or remove tags that no encoder reads.",
	Start: func(pass *rule.Pass) rule.Hooks {
		c := checker{pass, map[*types.Func]bool{}}
		return rule.Hooks{Findings: c.findings, Tell: c.tellDeadEnds}
	},
}

type checker struct {
	*rule.Pass
	deadEnds map[*types.Func]bool
}

func (c checker) findings() (findings []rule.Finding) {
	if !c.Catalog.Own {
		return nil
	}
	f := &finder{Package: c.taggedPackage(), tags: tags(), shallow: map[string]*culprit.Walker{}}
	faults := slices.DeleteFunc(f.faults(), c.isStripped)
	var handed []handOver
	if !c.Strict && (len(faults) > 0 || c.Catalog.Program.HasAny(waiting)) {
		handed = f.handOvers()
		findings = c.ofImportedTypes(f, handed)
	}
	for _, fault := range faults {
		handsItOver := func(h handOver) bool {
			return f.reaches(h.t, fault.Field(), fault.Codec) && f.leadsOn(h, handed, fault.Codec)
		}
		if !c.Strict && !slices.ContainsFunc(handed, handsItOver) {
			c.Catalog.Program.Add(summary.Note{Topic: waiting, Subject: fieldKey(fault.Path), Detail: string(fault.Codec.ID)})
			continue
		}
		fault.Rule = name
		pos, in := fault.At.Pos(), fault.Type.Name()
		findings = append(findings, rule.Finding{Pos: pos, End: pos + token.Pos(len(fault.At.Name())), In: in, Doing: "encoding " + in, Culprit: fault.Culprit})
	}
	return findings
}

// ofImportedTypes returns the first hand-over of each faulty field that its own package has left to importers.
func (c checker) ofImportedTypes(f *finder, handed []handOver) (findings []rule.Finding) {
	program := &c.Catalog.Program
	var codecs []*codec.Codec
	for _, note := range program.List() {
		if meets := codec.Lookup(codec.ID(note.Detail)); note.Topic == waiting && !slices.Contains(codecs, meets) {
			codecs = append(codecs, meets)
		}
	}
	for _, meets := range codecs {
		isFor := func(note summary.Note) bool { return note.Detail == string(meets.ID) }
		for _, h := range handed {
			for _, found := range f.culpritsOf(h.t, meets) {
				key := fieldKey(found.Path)
				if !slices.ContainsFunc(program.About(waiting, key), isFor) || program.Has(reported, key) || !f.leadsOn(h, handed, meets) {
					continue
				}
				program.Add(summary.Note{Topic: reported, Subject: key})
				found.Rule = name
				findings = append(findings, rule.Finding{Pos: h.at.Pos(), End: h.at.End(), In: c.NameAround(h.at.Pos()), Doing: "encoding this", Culprit: found})
			}
		}
	}
	return findings
}

func fieldKey(path culprit.Path) string {
	i := path.LastField()
	for i > 0 && shape.Named(path.Owner(i)) == nil { // a field of an unnamed struct goes by the field that holds that
		i = culprit.Path{Steps: path.Steps[:i]}.LastField()
	}
	if i < 0 {
		return ""
	}
	return shape.FieldKey(path.Owner(i), path.Steps[i].Field) + " " + path.Field().Name()
}

// isStripped reports whether a fault needs a field to be set, and the package clears that field, as it would before encoding.
func (c checker) isStripped(fault Fault) bool {
	clears := func(a index.Assignment) bool { return a.Value != nil && c.Index.Info.Types[a.Value].IsNil() }
	return slices.ContainsFunc(fault.Path.Steps[:fault.IfSet], func(step culprit.Step) bool {
		return step.Field != nil && slices.ContainsFunc(c.Index.Writers(step.Field.Origin()).Assignments, clears)
	})
}

func (c checker) taggedPackage() Package {
	encodes, decodes := map[token.Pos]bool{}, map[token.Pos]bool{}
	for _, a := range c.Flow.Arrivals {
		decodes[a.Site.Pos] = decodes[a.Site.Pos] || a.Query.Codec.Decodes
		// A call that is followed to its encoder is judged there, unless the value also goes elsewhere.
		goesOn := a.Exposed || a.Purpose == interp.OutOfForce
		writes := !a.Query.Codec.Decodes && !a.InTextLog
		encodes[a.Site.Pos] = encodes[a.Site.Pos] || goesOn && writes
	}
	return Package{
		Types: c.Index.Pkg, Info: c.Index.Info, Env: c.Catalog.Env(), Ignored: c.Catalog.Ignored,
		Files:   slices.DeleteFunc(slices.Clone(c.Index.Files), func(file *ast.File) bool { return c.Index.InTest(file.Package) }),
		Decodes: func(call *ast.CallExpr) bool { return decodes[call.Lparen] },
		MayEncode: func(call *ast.CallExpr) bool {
			if does, known := encodes[call.Lparen]; known {
				return does
			}
			return c.mayEncode(call)
		},
	}
}

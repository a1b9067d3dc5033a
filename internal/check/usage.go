package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/report"
	"github.com/serialvet/serialvet/internal/report/usage"
)

// programFor returns what the fixes may ask. It leaves the tests out, so that a report is the same with and without them.
func (c *checker) programFor(arrivals []arrival) report.Program {
	decodedTags := sync.OnceValue(c.decodedTags)
	return report.Program{
		ForCommand: c.isForCommand(),
		Uses: sync.OnceValue(func() finding.Uses {
			uses := finding.Uses{}
			uses.Add(usage.Find(c.pass, c.files(false), c.codecsAt(arrivals)))
			return uses
		}),
		Decodes: func(encoder *codec.Codec) bool { return decodedTags()[encoder.Tag] },
	}
}

func (c *checker) isForCommand() bool { return c.config.Data && c.config.Sites }

func (c *checker) files(tests bool) []*ast.File {
	return slices.DeleteFunc(slices.Clone(c.pass.Files), func(file *ast.File) bool { return c.index.InTest(file.Package) != tests })
}

// listUses tells the command what a fix in another package could break in this one.
func (c *checker) listUses(arrivals []arrival) {
	if !c.isForCommand() || !c.catalog.Own {
		return
	}
	codecs := c.codecsAt(arrivals)
	// A test hands its values to assertions and mocks, so there only a known decoder counts.
	inTests := slices.DeleteFunc(usage.Find(c.pass, c.files(true), codecs), func(use finding.Use) bool { return use.How == finding.MayDecode })
	if uses := append(usage.Find(c.pass, c.files(false), codecs), inTests...); len(uses) > 0 {
		data := finding.Finding{Kind: finding.Usage, Across: finding.Across{Uses: uses}}
		c.diagnostics = append(c.diagnostics, diagnostic{analysis.Diagnostic{Pos: c.pass.Files[0].Package, Message: "uses"}, data})
	}
}

// codecsAt answers from the arrivals, or from the callee's rows: a call that cannot go wrong may have no arrival.
func (c *checker) codecsAt(arrivals []arrival) usage.Codecs {
	byCall := map[token.Pos][]arrival{}
	for _, a := range arrivals {
		byCall[a.Site.Pos] = append(byCall[a.Site.Pos], a)
	}
	return func(call *ast.CallExpr, arg int) (codecs []*codec.Codec, all bool) {
		if codecs := c.statedCodecs(typeutil.Callee(c.pass.TypesInfo, call), arg); len(codecs) > 0 {
			return codecs, true
		}
		exposed := false
		for _, a := range byCall[call.Lparen] {
			if a.Site.Arg == arg {
				codecs, exposed = append(codecs, a.Query.Codec), exposed || a.Exposed
			}
		}
		return codecs, len(codecs) > 0 && !exposed
	}
}

// statedCodecs returns the codecs that a function's rows give for one argument, or for any if arg is negative.
func (c *checker) statedCodecs(callee types.Object, arg int) (codecs []*codec.Codec) {
	fn, ok := callee.(*types.Func)
	if !ok || fn.Pkg() == nil {
		return nil
	}
	param := min(arg, fn.Signature().Params().Len()-1)
	for _, row := range c.catalog.Models.Of(fn.Pkg()).Rows[fn.Origin()] {
		if stated := codec.Lookup(row.Codec); stated != nil && (arg < 0 || row.Param == param) {
			codecs = append(codecs, stated)
		}
	}
	return codecs
}

// decodedTags returns the tags that are read by the decoders which the package names outside its tests.
func (c *checker) decodedTags() map[string]bool {
	tags := map[string]bool{}
	for name, obj := range c.pass.TypesInfo.Uses {
		for _, stated := range c.statedCodecs(obj, -1) {
			if stated.Decodes && !c.index.InTest(name.Pos()) {
				tags[stated.Tag] = true
			}
		}
	}
	return tags
}

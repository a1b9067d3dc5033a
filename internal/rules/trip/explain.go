package trip

import (
	"go/ast"
	"go/types"
	"maps"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/rules/rule"
)

// Hazards returns what does not come back if a t is written and read in a format, whether or not any code does that.
// The passes are those of the packages whose marshalers count, the one that declares t last.
func Hazards(passes []*rule.Pass, t types.Type, format *codec.Format) (culprits []culprit.Culprit) {
	var c *checker
	methods := map[*types.Func]*method{}
	for _, pass := range passes {
		c = rule.Shared(pass, newChecker)
		maps.Copy(methods, c.methods)
	}
	c.methods = methods
	c.walk(walked{inFormat{t, format}, false, "explain"}, func(t types.Type, way *trail, _ func(*types.Var) bool) bool {
		named, ok := t.(*types.Named)
		if !ok {
			return true
		}
		for _, h := range c.hazardsOf(named, format) {
			if h.Rule != lostZero || h.needs == bothEnds { // a default is no part of the type
				culprits = append(culprits, culpritOf(h.Fault, format, way.through(h.fields).path()))
			}
		}
		for _, pass := range passes {
			if why := rule.Shared(pass, newChecker).whyNotFilled(format.Unmarshaler(t)); why != "" {
				culprits = append(culprits, culpritOf(fault(emptyUnmarshaler, codec.Loses, why, ""), format, way.path()))
			}
		}
		return true
	})
	return culprits
}

// whyNotFilled says why an unmarshaler of this package, which may be nil, fills nothing.
func (c *checker) whyNotFilled(fn *types.Func) string {
	if fn == nil || c.Index.Decl(fn.Origin()) == nil {
		return ""
	}
	decl := c.Index.Decl(fn.Origin())
	if why, _ := c.whyEmpty(decl.Node.(*ast.FuncDecl), decl.Signature()); why != "" {
		return "its " + fn.Name() + " fills nothing: " + why
	}
	return ""
}

package report

import (
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/serialvet/serialvet/internal/finding"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/typename"
)

// refine adds to a report's culprits what only the syntax of the call shows.
func refine(pass *analysis.Pass, r Fixable) {
	for i := range r.Culprits {
		c := &r.Culprits[i]
		if c.Found.Codec == nil {
			continue // another package told of it
		}
		if isUncalled(c.Found) {
			c.Remedy = callRemedy(pass.TypesInfo, r, c.Found)
		}
		c.Cause = causeOf(pass, r, c.Found)
	}
}

// causeOf returns the wrapper or type where one edit mends the fault for all calls. It is zero if that is a field or the call itself.
func causeOf(pass *analysis.Pass, r Fixable, c culprit.Culprit) finding.Cause {
	if c.Path.LastField() >= 0 {
		return finding.Cause{}
	}
	cause := func(obj types.Object, name, remedy string) finding.Cause {
		at := pass.Fset.Position(obj.Pos())
		return finding.Cause{Name: name, File: at.Filename, Line: at.Line, Remedy: remedy}
	}
	if call := r.call(); c.Kind == codec.ErrorText && call != nil {
		if wrapper, ok := typeutil.Callee(pass.TypesInfo, call).(*types.Func); ok && inModule(pass, wrapper.Pkg()) {
			return cause(wrapper, r.Callee, "in "+r.Callee+", replace each error with the text of its Error method before encoding; that mends every call")
		}
	}
	named, ok := types.Unalias(c.Path.Pointee()).(*types.Named)
	if ok && c.Kind == codec.Opaque && !isService(named) && inModule(pass, named.Obj().Pkg()) {
		return cause(named.Obj(), typename.Short(named, pass.Pkg), remedyFor(c, pass.Pkg))
	}
	return finding.Cause{}
}

// inModule reports whether a package is one that the author of the analyzed package can edit.
func inModule(pass *analysis.Pass, pkg *types.Package) bool {
	return pkg == pass.Pkg || pkg != nil && pass.Module != nil && strings.HasPrefix(pkg.Path()+"/", pass.Module.Path+"/")
}

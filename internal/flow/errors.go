package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/value"
)

// richErrors counts each package's error types that encode themselves, as those of validation libraries do.
// The errors of a package that has one are made to be encoded.
type richErrors map[*types.Package]int

func (r richErrors) in(pkg *types.Package) int {
	if pkg == nil || isStandardPackage(pkg) {
		return 0
	}
	count, known := r[pkg]
	if known {
		return count
	}
	for _, name := range pkg.Scope().Names() {
		if named, ok := pkg.Scope().Lookup(name).Type().(*types.Named); ok && named.Obj().Name() == name && named.Obj().Exported() && isRichError(named) {
			count++
		}
	}
	r[pkg] = count
	return count
}

func isRichError(t *types.Named) bool {
	isError, marshals := false, false
	for method := range t.Methods() {
		isError, marshals = isError || method.Name() == "Error", marshals || method.Name() == "MarshalJSON"
	}
	return isError && marshals
}

// mayBeRich reports whether the error of a call that is not followed may encode itself, or be made from one that does.
func (f *frame) mayBeRich(c *call) bool {
	callee := calleeOf(c.instr.Common())
	return callee != nil && (f.rich.in(callee.Pkg()) > 0 || !inStandard(callee) &&
		slices.ContainsFunc(c.args, func(arg argument) bool { return isError(arg.Type) && arg.Value.Unknown == value.Guarded }))
}

// WrapsRichErrors reports whether an Encode is in a method of one of several such types, so that the errors in it are likely to be the others.
func (p *Package) WrapsRichErrors(e Encode) bool {
	owner := receiverOf(e.unit.obj)
	return owner != nil && isRichError(owner) && p.rich.in(p.pass.Pkg) > 1
}

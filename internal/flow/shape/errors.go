package shape

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// RichErrors counts a package's exported error types that encode themselves. The errors of a package that has one are made to be encoded.
func (c *Cache) RichErrors(pkg *types.Package) int {
	if pkg == nil {
		return 0
	}
	count, known := c.richErrors[pkg]
	if known {
		return count
	}
	for _, named := range Declared(pkg) {
		if named.Obj().Exported() && codec.IsRichError(named) {
			count++
		}
	}
	if c.richErrors == nil {
		c.richErrors = map[*types.Package]int{}
	}
	c.richErrors[pkg] = count
	return count
}

// GivesDetails reports whether a method is one by which an error may hand out data: it takes nothing, and returns what holds an any.
func GivesDetails(sig *types.Signature) bool {
	return sig.Params().Len() == 0 && sig.Results().Len() == 1 && HasResult(sig, HoldsAny)
}

// HoldsErrors reports whether t is an error, or a slice or map of them.
func HoldsErrors(t types.Type) bool {
	if list, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		t = list.Elem()
	}
	return IsError(t)
}

// IsPlainError reports whether t is an error whose fields are all exported, and are no errors in turn.
func IsPlainError(t types.Type) bool {
	structure, ok := t.Underlying().(*types.Struct)
	if !ok || structure.NumFields() == 0 || !ImplementsError(types.NewPointer(t)) {
		return false
	}
	return !slices.ContainsFunc(slices.Collect(structure.Fields()), func(field *types.Var) bool { return !field.Exported() || IsError(field.Type()) })
}

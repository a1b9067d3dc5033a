package value

import (
	"go/types"
	"slices"
)

// atKey narrows the elements that a loop has taken from another map to that map's entry of one key.
// So copied["name"] is original["name"], and not any of its entries, after:
//
//	for k, v := range original { copied[k] = v }
func (v *Value) atKey(entry Step) *Value {
	if !slices.ContainsFunc(v.From, isEachOfMap) {
		return v
	}
	rest := *v
	rest.From = slices.DeleteFunc(slices.Clone(v.From), isEachOfMap)
	narrowed := &rest
	for _, in := range v.From {
		if isEachOfMap(in) {
			narrowed = Join(narrowed, Of(in.Sym.Parent).derive(entry))
		}
	}
	return narrowed
}

func isEachOfMap(in Input) bool {
	if in.Sym.Step.Kind != Elem || len(in.When) > 0 || in.Sym.Parent.Type == nil {
		return false
	}
	_, isMap := in.Sym.Parent.Type.Underlying().(*types.Map)
	return isMap
}

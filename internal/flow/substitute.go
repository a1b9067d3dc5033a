package flow

import (
	"go/types"
	"slices"
)

// typeOf returns one of the callee's types with its type parameters filled in.
func (b *binding) typeOf(t types.Type) types.Type {
	if len(b.typeArgs) == 0 || t == nil {
		return t
	}
	budget := 100
	return b.substitute(t, &budget)
}

func (b *binding) substitute(t types.Type, budget *int) types.Type {
	if *budget--; *budget < 0 {
		return t
	}
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		if i := slices.Index(b.callee.TypeParams, t); i >= 0 && i < len(b.typeArgs) {
			return b.typeArgs[i]
		}
	case *types.Pointer:
		return types.NewPointer(b.substitute(t.Elem(), budget))
	case *types.Slice:
		return types.NewSlice(b.substitute(t.Elem(), budget))
	case *types.Array:
		return types.NewArray(b.substitute(t.Elem(), budget), t.Len())
	case *types.Map:
		return types.NewMap(b.substitute(t.Key(), budget), b.substitute(t.Elem(), budget))
	case *types.Struct:
		fields, tags := make([]*types.Var, t.NumFields()), make([]string, t.NumFields())
		for i := range fields {
			old := t.Field(i)
			if fields[i], tags[i] = old, t.Tag(i); IsGeneric(old.Type()) {
				fields[i] = types.NewField(old.Pos(), old.Pkg(), old.Name(), b.substitute(old.Type(), budget), old.Embedded())
			}
		}
		return types.NewStruct(fields, tags)
	case *types.Named:
		args := typeArgsOf(t)
		for i := range args {
			args[i] = b.substitute(args[i], budget)
		}
		if !slices.Equal(args, typeArgsOf(t)) {
			if instance, err := types.Instantiate(nil, t.Origin(), args, false); err == nil {
				return instance
			}
		}
	}
	return t
}

package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// typeOf returns one of the callee's types with its type parameters filled in.
func (b *binding) typeOf(t types.Type) types.Type {
	if len(b.typeArgs) == 0 || t == nil {
		return t
	}
	budget := bound.TypeNodes
	return b.substitute(t, &budget)
}

// instantiated returns a func that a generic callee hands out, with the type arguments of this call.
func (b *binding) instantiated(code *summary.Function) *summary.Function {
	if len(b.typeArgs) == 0 || code.Literal {
		return code
	}
	args := slices.Clone(code.TypeArgs)
	if s := code.Load(); len(args) == 0 && code.Object == nil && s != nil {
		for _, param := range s.TypeParams {
			args = append(args, param)
		}
	}
	if len(args) == 0 {
		return code
	}
	for i, arg := range args {
		args[i] = b.typeOf(arg)
	}
	instance := *code
	instance.TypeArgs = args
	return &instance
}

func (b *binding) substitute(t types.Type, budget *int) types.Type {
	*budget--
	if *budget < 0 {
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
			fields[i], tags[i] = old, t.Tag(i)
			if shape.IsGeneric(old.Type()) {
				fields[i] = types.NewField(old.Pos(), old.Pkg(), old.Name(), b.substitute(old.Type(), budget), old.Embedded())
			}
		}
		return types.NewStruct(fields, tags)
	case *types.Named:
		args := shape.TypeArgs(t)
		for i := range args {
			args[i] = b.substitute(args[i], budget)
		}
		if !slices.Equal(args, shape.TypeArgs(t)) {
			if instance, err := types.Instantiate(nil, t.Origin(), args, false); err == nil {
				return instance
			}
		}
	}
	return t
}

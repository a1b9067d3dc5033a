package model

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// GobRegistry is the registry of the types that gob may find in an interface.
const GobRegistry = "encoding/gob"

// Compile returns the summary that a function's or field's rows stand for.
func Compile(obj types.Object, rows []Row) *summary.Summary {
	s, receivers := new(summary.Summary), 0
	if fn, ok := obj.(*types.Func); ok {
		s.TypeParams = shape.TypeParams(fn.Signature())
		if fn.Signature().Recv() != nil {
			receivers = 1
		}
	}
	params := summary.NewParams()
	for _, row := range rows {
		if row.Part == Relayed {
			s.Calls = append(s.Calls, relay(obj.(*types.Func).Signature(), row, params, receivers))
			continue
		}
		h := summary.Hole{
			Target:  summary.Target{Codec: row.Codec, Mode: row.Mode, Library: row.Scope()},
			Scope:   summary.Whole,
			In:      params.At(receivers + row.Param),
			Options: row.Options,
			Exposed: row.Logger != "" || codec.Lookup(row.Codec).Framework,
		}
		if row.Variable != "" {
			h.Pending = h.Pending.With(summary.Unchanged, row.Package+"."+row.Variable)
		}
		if row.Logger != "" {
			h.Pending = h.Pending.With(summary.JSONLog, string(row.Logger))
		}
		if row.Logger != "" && receivers == 1 {
			h.When = value.When{{Sym: params.At(0), Not: []value.Test{{Text: intrinsic.TextLogger}}}}
		}
		if row.Part != Nothing && row.Part != TypeArgument && codec.Lookup(row.Codec).Decodes {
			s.Escapes = append(s.Escapes, h.In)
		}
		switch row.Part {
		case Nothing:
			continue
		case Elements:
			h.In = h.In.Child(value.Pointee).Child(value.AnyElem)
		case Spread:
			others := h
			others.Mode, others.In = codec.Root, h.In.Child(value.Pointee).Child(value.Step{Kind: value.Tail, N: 1})
			s.Holes = append(s.Holes, others)
			h.In = h.In.Child(value.Pointee).Child(value.Step{Kind: value.Index})
		case Within:
			h.In = follow(h.In, row.Steps)
		case Results:
			h.In, h.Exposed = h.In.Child(value.Step{Kind: value.Returned}), true
		case Reflected:
			h.In = h.In.Child(value.Step{Kind: value.Mirrored})
		case Registered:
			h.Registry = GobRegistry
		case TypeArgument:
			h.In, h.TypeParam = nil, row.Param+1
		}
		s.Holes = append(s.Holes, h)
	}
	if sig, ok := obj.Type().(*types.Signature); ok && len(s.Holes) == 0 {
		for i := range sig.Params().Len() {
			s.Escapes = append(s.Escapes, params.At(receivers+i))
		}
	}
	return s
}

func follow(from *value.Sym, steps []value.Step) *value.Sym {
	for _, step := range steps {
		from = from.Child(step)
	}
	return from
}

// relay returns the call that a row of part Relayed stands for.
func relay(sig *types.Signature, row Row, params *summary.Params, receivers int) summary.Call {
	call := summary.Call{Callee: params.At(receivers + row.To)}
	for range sig.Params().At(row.To).Type().Underlying().(*types.Signature).Params().Len() - 1 {
		call.Args = append(call.Args, value.Held{Value: value.Any})
	}
	call.Args = append(call.Args, value.Held{Type: shape.Any, Value: value.Of(follow(params.At(receivers+row.Param), row.Steps))})
	return call
}

// Maker tells how a function that returns a logger chooses its format. ok is false for any other function, and for nil.
func (t *Table) Maker(fn types.Object) (_ intrinsic.Maker, ok bool) {
	if fn == nil || !t.Of(fn.Pkg()).Logs {
		return intrinsic.Maker{}, false
	}
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Results().Len() == 0 || !t.IsLogger(sig.Results().At(0).Type()) {
		return intrinsic.Maker{}, false
	}
	listed := t.Of(fn.Pkg())
	for _, s := range listed.Switches[fn] {
		switch {
		case s.Logger == "" || s.Default || s.Takes:
		case s.JSON:
			return intrinsic.Maker{Format: intrinsic.JSONLogger}, true
		default:
			return intrinsic.Maker{Format: intrinsic.TextLogger}, true
		}
	}
	if maker, ok := listed.Makers[fn]; ok {
		return maker.resolve(fn.Pkg(), sig)
	}
	return intrinsic.Maker{}, true
}

// resolve finds what a Maker names. ok is false if this release of its package lacks any of that.
func (m Maker) resolve(pkg *types.Package, sig *types.Signature) (resolved intrinsic.Maker, ok bool) {
	resolved = intrinsic.Maker{Format: intrinsic.TextLogger, Family: m.Package}
	for _, name := range m.Setters {
		if setter := Resolve(pkg, name); setter != nil {
			resolved.Setters = append(resolved.Setters, setter)
		}
	}
	if m.Option == "" {
		return resolved, true
	}
	option, _, _ := types.LookupFieldOrMethod(sig.Params().At(sig.Params().Len()-1).Type(), false, pkg, m.Option)
	resolved.Option, ok = option.(*types.Var)
	if m.JSON == "" {
		return resolved, ok
	}
	json, isConst := pkg.Scope().Lookup(m.JSON).(*types.Const)
	if isConst {
		resolved.JSON = json.Val().ExactString()
	}
	return resolved, ok && isConst
}

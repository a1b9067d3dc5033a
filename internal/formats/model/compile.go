package model

import (
	"go/types"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The constants that stand for a logger, or its handler, made in view. No Go constant is spelled so.
const (
	TextLogger = "<text logger>"
	JSONLogger = "<JSON logger>"
)

// IsFormat reports whether a constant is one of those that stand for a logger.
func IsFormat(constant string) bool { return constant == TextLogger || constant == JSONLogger }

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
			Target:  summary.Target{Codec: row.Codec, Mode: row.Mode, Library: row.Scope(), Logger: string(row.Logger)},
			Scope:   summary.Whole,
			In:      params.At(receivers + row.Param),
			Options: row.Options,
			Exposed: row.Logger != "" || codec.Lookup(row.Codec).Framework,
		}
		if row.Variable != "" {
			h.Variable = row.Package + "." + row.Variable
		}
		if row.Logger != "" && receivers == 1 {
			h.When = value.When{{Sym: params.At(0), Not: []value.Test{{Text: TextLogger}}}}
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

// Format returns the constant for the logger or handler that a function makes, or "" if that depends on its arguments.
func (t *Table) Format(fn types.Object) string {
	for _, s := range t.Of(fn.Pkg()).Switches[fn] {
		switch {
		case s.Logger == "" || s.Default:
		case s.JSON:
			return JSONLogger
		default:
			return TextLogger
		}
	}
	return ""
}

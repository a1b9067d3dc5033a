package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// logger returns the format of the logger or handler that a call makes, or the logger that it derives one from. It is nil for any other call.
func (lib *intrinsics) logger(c *call, fn types.Object) *value.Value {
	maker, returnsLogger := lib.f.pkg.Library.Maker(fn)
	if !returnsLogger {
		return nil
	}
	if maker.Format != "" {
		return lib.madeLogger(c, maker)
	}
	for _, arg := range c.args {
		made := arg.Value
		if len(made.Holds) > 0 {
			made = &value.Value{Unknown: made.Unknown}
			for _, h := range arg.Value.Holds {
				made = value.Join(made, h.Value.Under(h.When))
			}
		}
		if hasFormat(made) {
			return &value.Value{Unknown: made.Unknown, Consts: made.Consts}
		}
	}
	if sig := fn.Type().(*types.Signature); sig.Recv() != nil && types.Identical(sig.Recv().Type(), sig.Results().At(0).Type()) {
		return c.args[0].Value
	}
	return nil
}

// keepsFormat reports whether a method of a library's logger interface derives another logger from its receiver, as hclog's Named does.
func (lib *intrinsics) keepsFormat(receiver value.Held, method *types.Signature) bool {
	if results := method.Results(); results.Len() != 1 || !types.Identical(results.At(0).Type(), receiver.Type) {
		return false
	}
	return len(receiver.Value.Holds) == 0 && lib.f.pkg.Library.IsLogger(receiver.Type)
}

// madeLogger returns the format of the logger that a Maker returns, or nil if that is not known.
func (lib *intrinsics) madeLogger(c *call, maker intrinsic.Maker) *value.Value {
	if len(maker.Setters) > 0 && lib.mayBeReformatted(c, maker) {
		return nil
	}
	if maker.Option == nil {
		return value.Constant(maker.Format)
	}
	chosen, known := lib.option(c.args[len(c.args)-1].Held, maker.Option).Constant()
	switch {
	case !known:
		return nil
	case chosen == "":
		return value.Constant(maker.Format)
	case maker.JSON == "" || chosen == maker.JSON:
		return value.Constant(intrinsic.JSONLogger)
	}
	return nil
}

func (lib *intrinsics) mayBeReformatted(c *call, maker intrinsic.Maker) bool {
	made, isWrittenHere := c.instr.(*ssa.Call)
	if !isWrittenHere || c.hops > 0 {
		return true
	}
	return !lib.f.pkg.Env.KeepsFormat(maker.Family) || idiom.MayBeReformatted(made, maker.Setters)
}

// option returns one field of a struct of options, or of a pointer to one.
func (lib *intrinsics) option(options value.Held, field *types.Var) *value.Value {
	if options.Type == nil {
		return value.Any
	}
	if shape.Is[*types.Pointer](options.Type) {
		options = lib.f.part(options, value.Pointee)
	}
	_, index, _ := types.LookupFieldOrMethod(options.Type, false, field.Pkg(), field.Name())
	if len(index) != 1 {
		return value.Any
	}
	return options.Value.Part(value.Step{Kind: value.Field, N: index[0]})
}

func hasFormat(logger *value.Value) bool {
	return slices.ContainsFunc(logger.Consts, func(c value.Const) bool { return intrinsic.IsFormat(c.Text) })
}

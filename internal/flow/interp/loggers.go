package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// logger returns the format of the logger or handler that a call makes, or the logger that it derives one from. It is nil for any other call.
func (f *frame) logger(c *call, fn types.Object) *value.Value {
	if fn == nil || !f.pkg.Models.Of(fn.Pkg()).Logs {
		return nil
	}
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Results().Len() == 0 || !f.pkg.Models.IsLogger(sig.Results().At(0).Type()) {
		return nil
	}
	if format := f.pkg.Models.Format(fn); format != "" {
		return value.Constant(format)
	}
	if maker, ok := f.pkg.Models.Of(fn.Pkg()).Makers[fn]; ok {
		return f.madeLogger(c, fn.Pkg(), maker)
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
	if sig.Recv() != nil && len(c.args) > 0 && types.Identical(sig.Recv().Type(), sig.Results().At(0).Type()) {
		return c.args[0].Value
	}
	return nil
}

// keepsFormat reports whether a method of a library's logger interface derives another logger from its receiver, as hclog's Named does.
func (f *frame) keepsFormat(receiver value.Held, method *types.Signature) bool {
	results := method.Results()
	return results.Len() == 1 && types.Identical(results.At(0).Type(), receiver.Type) && len(receiver.Value.Holds) == 0 && f.pkg.Models.IsLogger(receiver.Type)
}

// madeLogger returns the format of the logger that a Maker of a library returns, or nil if that is not known.
func (f *frame) madeLogger(c *call, library *types.Package, maker model.Maker) *value.Value {
	if len(maker.Setters) > 0 && (!f.pkg.Env.KeepsFormat(model.Logger(maker.Package)) || f.mayBeReformatted(c, library)) {
		return nil
	}
	if maker.Option == "" {
		return value.Constant(model.TextLogger)
	}
	options := c.args[len(c.args)-1].Held
	if options.Type == nil {
		return nil
	}
	if shape.Is[*types.Pointer](options.Type) {
		options = f.part(options, value.Pointee)
	}
	_, field, _ := types.LookupFieldOrMethod(options.Type, false, library, maker.Option)
	if len(field) != 1 {
		return nil
	}
	chosen, known := options.Value.Part(value.Step{Kind: value.Field, N: field[0]}).Constant()
	json, _ := library.Scope().Lookup(maker.JSON).(*types.Const)
	switch {
	case known && chosen == "":
		return value.Constant(model.TextLogger)
	case known && (maker.JSON == "" || json != nil && chosen == json.Val().ExactString()):
		return value.Constant(model.JSONLogger)
	}
	return nil
}

// mayBeReformatted reports whether the function gives the logger that a call makes another format, or keeps it where that cannot be seen.
func (f *frame) mayBeReformatted(c *call, library *types.Package) bool {
	made, ok := c.instr.(*ssa.Call)
	if !ok || c.hops > 0 {
		return true
	}
	setters := f.pkg.Models.Of(library).Setters
	return slices.ContainsFunc(*made.Referrers(), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case ssa.CallInstruction:
			return setters[ssafn.Callee(user.Common())] != ""
		case *ssa.FieldAddr:
			return setters[value.Step{Kind: value.Field, N: user.Field}.FieldOf(shape.Pointee(made.Type()))] != ""
		case *ssa.MakeInterface:
			for setter := range setters {
				if method, _ := value.Method(user.Type(), setter.Name()); method != nil {
					return true
				}
			}
		case *ssa.Store:
			_, inVariable := user.Addr.(*ssa.Alloc)
			return inVariable
		case *ssa.MakeClosure:
			return true
		}
		return false
	})
}

func hasFormat(logger *value.Value) bool {
	return slices.ContainsFunc(logger.Consts, func(c value.Const) bool { return model.IsFormat(c.Text) })
}

// loggerOf returns the logger that a call's result is handed to, or nil:
//
//	log.Info("started", slog.Any("job", job))
func (f *frame) loggerOf(made ssa.CallInstruction) *value.Value {
	if made == nil || made.Value() == nil {
		return nil
	}
	for _, instr := range made.Block().Instrs {
		user, ok := instr.(*ssa.Call)
		if !ok || len(user.Call.Args) < 2 || user.Call.Signature().Recv() == nil || !f.pkg.Models.IsLogger(user.Call.Args[0].Type()) {
			continue
		}
		listed, _ := ssafn.Varargs(user.Call.Args[len(user.Call.Args)-1])
		if slices.ContainsFunc(listed, func(arg ssa.Value) bool { return ssafn.Unboxed(arg) == made.Value() }) {
			return f.get(user.Call.Args[0])
		}
	}
	return nil
}

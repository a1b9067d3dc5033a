package flow

import (
	"go/types"
	"strings"

	"github.com/serialvet/serialvet/internal/value"
)

func neverReturns(fn types.Object) bool {
	if fn == nil || fn.Pkg() == nil {
		return false
	}
	name := fn.Name()
	return strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Panic") || name == "Exit" && fn.Pkg().Path() == "os"
}

// onlyReads reports whether a standard function leaves the values that it is given as they are.
func onlyReads(fn types.Object) bool {
	if fn == nil || fn.Pkg() == nil {
		return false
	}
	name := fn.Name()
	switch fn.Pkg().Path() {
	case "fmt":
		return !strings.Contains(strings.ToLower(name), "scan")
	case "errors":
		return name != "As"
	case "sync":
		return strings.HasSuffix(strings.ToLower(name), "lock")
	case "reflect":
		return name == "TypeOf" || name == "DeepEqual"
	case "slices", "maps":
		return name == "Values" || name == "Keys" || name == "All" || name == "Contains" || name == "Sort" || name == "Reverse"
	case "log", "log/slog":
		return true
	}
	return false
}

// makesLogger returns the constant that stands for the logger or handler that a call makes, or nil.
func (f *frame) makesLogger(c *call, fn types.Object) *value.Value {
	if fn == nil || !f.sinks.Of(fn.Pkg()).Logs {
		return nil
	}
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Results().Len() == 0 || is[*types.Basic](sig.Results().At(0).Type()) || isError(sig.Results().At(0).Type()) {
		return nil
	}
	for _, s := range f.object(fn).switches {
		if s.Logger != "" && s.JSON {
			return value.Constant(jsonLogger)
		} else if s.Logger != "" {
			return value.Constant(textLogger)
		}
	}
	for _, arg := range c.args {
		if text, _ := arg.Value.Constant(); text == jsonLogger || text == textLogger {
			return value.Constant(text)
		}
	}
	return nil
}

// library stands in for the standard functions that copy or walk a container, and reports whether it did.
func (f *frame) library(fn types.Object, c *call) (*value.Value, bool) {
	if fn.Pkg() == nil || len(c.args) == 0 {
		return nil, false
	}
	switch first := c.args[0]; fn.Pkg().Path() + "." + fn.Name() {
	case "errors.New", "fmt.Errorf":
		err := f.unknown(fn.Type().(*types.Signature).Results().At(0).Type(), value.Result, nil)
		return err.Under(value.When{{Sym: err.Sym(), Not: []value.Test{value.IsZero}}}), true
	case "cmp.Or":
		return f.element(first.Value), true
	case "maps.Clone", "slices.Clone":
		if content := f.load(first.Value); !content.IsNone() {
			return f.allocate(first.Type, content), true
		}
		return first.Value, true
	case "maps.Copy":
		for _, p := range f.load(c.args[1].Value).Elements(value.AnyElem) {
			f.store(address(first.Value, p.Step), p.Value)
		}
		return value.None, true
	}
	return nil, false
}

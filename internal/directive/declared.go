package directive

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// A Declared is a sink that the user declared.
type Declared struct {
	// Param is the parameter's index, not counting the receiver, or else
	// that of a type parameter, counting the receiver's first.
	Param  int
	IsType bool
	Codec  *codec.Codec
}

// declare finds a function's parameter by its name or its number.
func declare(fn types.Object, param string, c *codec.Codec) (Declared, error) {
	sig, ok := fn.Type().Underlying().(*types.Signature)
	if !ok {
		return Declared{}, fmt.Errorf("%s is not a function", fn.Name())
	}
	var allowed []string
	for i := range sig.Params().Len() {
		name := sig.Params().At(i).Name()
		if name == "" || name == "_" {
			name = strconv.Itoa(i)
		}
		if param == name || param == strconv.Itoa(i) {
			return Declared{Param: i, Codec: c}, nil
		}
		allowed = append(allowed, name)
	}
	for i, p := range shape.TypeParams(sig) {
		if p.Obj().Name() == param {
			return Declared{Param: i, IsType: true, Codec: c}, nil
		}
		allowed = append(allowed, p.Obj().Name())
	}
	if len(allowed) == 0 {
		return Declared{}, fmt.Errorf("%s has no parameters", fn.Name())
	}
	return Declared{}, fmt.Errorf("%s has no parameter %q; it has %s", fn.Name(), param, strings.Join(allowed, ", "))
}

// Row returns the declaration as a row for the function that it stands on.
func (d Declared) Row(fn types.Object) model.Row {
	row := model.Row{Param: d.Param, Codec: d.Codec.ID}
	sig := fn.Type().Underlying().(*types.Signature)
	if d.IsType {
		row.Part = model.TypeArgument
	} else if sig.Variadic() && d.Param == sig.Params().Len()-1 {
		row.Part = model.Elements
	}
	return row
}

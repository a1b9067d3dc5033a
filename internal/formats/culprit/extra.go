package culprit

import (
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// An Extra is a fault that a rule adds to those of a codec, in a field of a struct.
type Extra struct {
	// Edge leads to the field, and has the fault.
	Edge codec.Edge
	// Applies, if set, says whether the fault can occur with what is known of the field's value.
	Applies func(field *value.Value) bool
}

// linkExtras adds the faults that rules find in a type, which are asked for once.
func (k *walk) linkExtras(n, whole *node) {
	if k.options.Extra == nil || n.standard {
		return
	}
	if n == whole {
		n.extras = k.options.Extra(n.Type, n.Codec, *n.look)
	}
	for _, extra := range whole.extras {
		if extra.Applies == nil || extra.Applies(fieldValue(n.Type, n.Value, extra.Edge.Fields)) {
			k.followField(n, extra.Edge)
		}
	}
}

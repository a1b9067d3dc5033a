package outlets

import (
	"encoding/json"

	"waiting/relay"
)

type wire struct{}

func (wire) Emit(v any) { json.Marshal(v) }

func Wire() relay.Outlet { return wire{} }

type paper struct{}

func (*paper) Print(v any) { json.Marshal(v) }

// Promoting has its method from a field.
type Promoting struct{ *paper }

// Wrapping has its method from an interface.
type Wrapping struct{ relay.Printer }

type letter struct{}

func (letter) Compose(v any) { json.Marshal(v) }

func OpenLetter() relay.Writer { return letter{} }

type Bin struct{}

func (Bin) File(any) {}

type seal struct{}

func (seal) Stamp(v any) { json.Marshal(v) }

// No call of Stamp is in view here, so importers have to be told that it acts.
func init() { relay.Chosen = seal{} }

type wax[T any] struct{}

func (wax[T]) Seal(v any) { json.Marshal(v) }

func NewWax[T any]() relay.Sealer { return wax[T]{} }

type sheet struct{}

func (sheet) Fold(v any) { json.Marshal(v) }

type Mill struct{}

func (Mill) NewFolder() any { return sheet{} }

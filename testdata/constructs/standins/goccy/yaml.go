// Package yaml stands in for the library, with the names that the fixtures use.
package yaml

type EncodeOption func()

func MarshalWithOptions(v any, options ...EncodeOption) ([]byte, error) { return nil, nil }

func Flow(on bool) EncodeOption      { return nil }
func Indent(spaces int) EncodeOption { return nil }
func JSON() EncodeOption             { return nil }
func WithSmartAnchor() EncodeOption  { return nil }

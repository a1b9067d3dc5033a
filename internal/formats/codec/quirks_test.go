package codec_test

import (
	"testing"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// The real encoders gave these verdicts, on shapes that the conformance module's default seed does not generate.
func TestRareShapes(t *testing.T) {
	scope := typeCheck(t, `import ("math/big"; "time"; "unsafe")
type InArray [1]struct{ N big.Int }

type Left struct{ Done chan int }
type Right struct{ Name string }
func (Left) MarshalText() ([]byte, error) { return nil, nil }
func (Right) MarshalText() ([]byte, error) { return nil, nil }
type TwoMarshalers struct{ Left; Right }

type Shadowed struct{ Name chan int }
type Middle struct{ Name string; Shadowed `+"`msgpack:\",inline\"`"+` }
type DeepInline struct{ Middle }

type Stamped struct{ time.Time; Raw unsafe.Pointer }`).Scope()
	for _, test := range []struct {
		name  string
		codec codec.ID
		want  string
	}{
		{"InArray", codec.GoccyJSON, ""},
		{"InArray", codec.JSON, "loses"},
		{"TwoMarshalers", codec.GoccyJSON, ""},
		{"TwoMarshalers", codec.JSON, "fails"},
		{"TwoMarshalers", codec.TOML, "fails"},
		{"DeepInline", codec.Msgpack, ""},
		{"Stamped", codec.JSON, `loses\*`},
	} {
		if got := verdict(scope.Lookup(test.name).Type(), codec.Lookup(test.codec), codec.Env{}); got != test.want {
			t.Errorf("%s under %s: got %q, want %q", test.name, test.codec, got, test.want)
		}
	}
}

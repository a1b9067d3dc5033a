package summary_test

import (
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

func TestMergedHoleIsDiscardedOnlyIfBothAre(t *testing.T) {
	params := summary.NewParams()
	target := summary.Target{Codec: codec.JSON}
	guarded := summary.Hole{Target: target, In: params.At(0), When: value.When{{Sym: params.At(1), Not: []value.Test{value.IsZero}}}}
	discarded := summary.Hole{Target: target, In: params.At(0), Discarded: true}
	for name, holes := range map[string][]summary.Hole{
		"guarded first":   {guarded, discarded},
		"discarded first": {discarded, guarded},
	} {
		var s summary.Summary
		for _, h := range holes {
			s.AddHole(h, new(bound.Log))
		}
		if got, want := s.String(), "encodes the contents of param0 with json\n"; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

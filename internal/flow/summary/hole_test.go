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

func TestHolesForOtherTargetsStayApart(t *testing.T) {
	plain := summary.Hole{Target: summary.Target{Codec: codec.JSON}, In: summary.NewParams().At(0)}
	for name, target := range map[string]summary.Target{
		"codec":    {Codec: codec.Gob},
		"mode":     {Codec: codec.JSON, Mode: 1},
		"library":  {Codec: codec.JSON, Library: "example.com/json"},
		"registry": {Codec: codec.JSON, Registry: "gob"},
		"proviso":  {Codec: codec.JSON, Pending: summary.Provisos{}.With(summary.Chosen, "")},
	} {
		var s summary.Summary
		s.AddHole(plain, new(bound.Log))
		s.AddHole(summary.Hole{Target: target, In: plain.In}, new(bound.Log))
		if len(s.Holes) != 2 {
			t.Errorf("two holes that differ in their %s are merged", name)
		}
	}
}

func TestMergedHoleHasTheMarksOfEither(t *testing.T) {
	params := summary.NewParams()
	when := value.When{{Sym: params.At(1), Not: []value.Test{value.IsZero}}}
	for _, guarded := range []int{0, 1} {
		for _, marked := range []int{0, 1} {
			holes := []summary.Hole{{In: params.At(0)}, {In: params.At(0)}}
			holes[guarded].When = when
			holes[marked].Exposed, holes[marked].Later, holes[marked].Discarded = true, true, true
			var s summary.Summary
			s.AddHole(holes[0], new(bound.Log))
			s.AddHole(holes[1], new(bound.Log))
			if got, want := s.String(), "encodes the contents of param0 with  (later) (exposed)\n"; got != want {
				t.Errorf("hole %d has a guard and hole %d the marks: got %q, want %q", guarded, marked, got, want)
			}
		}
	}
}

func TestAHoleWithoutRoomIsLogged(t *testing.T) {
	params := summary.NewParams()
	for name, hole := range map[string]func(n int) summary.Hole{
		"too many guards": func(n int) summary.Hole {
			return summary.Hole{In: params.At(0), When: value.When{{Sym: params.At(n + 1), Not: []value.Test{value.IsZero}}}}
		},
		"too many parts": func(n int) summary.Hole { return summary.Hole{In: params.At(n)} },
	} {
		var s summary.Summary
		var log bound.Log
		for n := 0; len(log.Hit) == 0; n++ {
			if len(s.Holes) != n || n > 2000 {
				t.Fatalf("%s: %d holes of %d are kept, and nothing is logged", name, len(s.Holes), n)
			}
			s.AddHole(hole(n), &log)
		}
		if want := map[string]int{"too many guards": 4, "too many parts": 1024}[name]; len(s.Holes) != want {
			t.Errorf("%s: %d holes are kept, want %d", name, len(s.Holes), want)
		}
	}
}

func TestATextThatIsNoSummary(t *testing.T) {
	for _, text := range []string{"", "{}", `{"s": [{}], "y": 1}`} {
		if got := summary.NewDecoder(nil).Decode(text); got != nil {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

package main

import (
	"slices"
	"testing"
)

func TestCutMany(t *testing.T) {
	if seed, rest, err := cutMany([]string{"-v", "-many=7", "-run=X"}); seed != "7" || !slices.Equal(rest, []string{"-v", "-run=X"}) || err != nil {
		t.Errorf("with a seed: %q, %q, %v", seed, rest, err)
	}
	if seed, _, _ := cutMany([]string{"-many"}); seed == "" {
		t.Error("-many alone gives no seed")
	}
	if seed, _, _ := cutMany([]string{"-v"}); seed != "" {
		t.Errorf("without -many, the seed is %q", seed)
	}
	if _, _, err := cutMany([]string{"-many=yes"}); err == nil {
		t.Error("a word is taken for a seed")
	}
}

package main

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/gopls/internal/settings"
)

type renamed struct{ impl *analysis.Analyzer }

func (e *renamed) Analyzer() *analysis.Analyzer { return e.impl }

type retyped struct{ analyzer analysis.Analyzer }

func (e *retyped) Analyzer() *analysis.Analyzer { return &e.analyzer }

type bypassed struct{ analyzer, wrapped *analysis.Analyzer }

func (e *bypassed) Analyzer() *analysis.Analyzer { return e.wrapped }

func TestLinkFitsThisGopls(t *testing.T) {
	if err := link(new(settings.Analyzer), new(analysis.Analyzer)); err != nil {
		t.Fatal(err)
	}
}

func TestLinkRefusesOtherInternals(t *testing.T) {
	for _, e := range []entry{new(renamed), new(retyped), &bypassed{analyzer: nil}} {
		if err := link(e, new(analysis.Analyzer)); err == nil || !strings.Contains(err.Error(), "do not fit") {
			t.Errorf("link(%T) = %v, want a refusal", e, err)
		}
	}
}

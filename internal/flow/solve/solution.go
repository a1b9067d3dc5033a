package solve

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/summary"
)

// A Solution is what the functions of one package do.
type Solution struct {
	// Encodes and Records are in the order of their declarations.
	Encodes []interp.Encode
	Records []*summary.Record
	// Cuts lists the places at which a bound has dropped a flow.
	Cuts []interp.Cut
	// Failures lists the declarations that could not be analyzed.
	Failures []Failure
	// Package is what they were interpreted with. Its Env now answers from the final summaries.
	Package *interp.Package

	solver *solver
}

// A Failure is a declaration that was not analyzed.
type Failure struct {
	Decl *index.Decl
	// Panic is what a bug in the analysis said.
	Panic string
}

func (s *solver) solution() *Solution {
	solution := &Solution{Package: s.pkg, solver: s}
	mayMissRegistration := slices.ContainsFunc(s.registrars, func(fn types.Object) bool { return s.index.Callers(fn).AsValue })
	units, encodes := s.analyzed(), 0
	for _, u := range units {
		encodes += len(u.result.Encodes)
	}
	solution.Encodes = make([]interp.Encode, 0, encodes)
	for _, u := range units {
		solution.Encodes = append(solution.Encodes, u.result.Encodes...)
		u.retire()
		solution.Cuts = append(solution.Cuts, u.result.Cuts...)
		for _, name := range u.stale.Hit {
			solution.Cuts = append(solution.Cuts, interp.Cut{Pos: u.job.Decl.Object.Pos(), Bound: name})
		}
		if u.failure != nil {
			solution.Failures = append(solution.Failures, *u.failure)
		}
		if u.job.Decl.Test { // what a test wires or registers says nothing of the program
			continue
		}
		solution.Records = append(solution.Records, u.result.Records...)
		s.catalog.Program.Add(u.result.Notes...)
		mayMissRegistration = mayMissRegistration || u.isGivenUp() && len(s.registrars) > 0
	}
	for _, name := range s.slots.untracked.Hit {
		solution.Cuts = append(solution.Cuts, interp.Cut{Bound: name})
	}
	if mayMissRegistration {
		s.catalog.Program.Add(summary.Note{Topic: summary.RegistersUnknown})
	}
	solution.Records = s.completeRecords(solution.Records)
	return solution
}

// SummaryOf returns what a function of any package does, or nil.
func (s *Solution) SummaryOf(fn types.Object) *summary.Summary { return s.solver.summaryOf(fn) }

// Dump returns the summary and the records of each function that was interpreted, for a person to read.
func (s *Solution) Dump() map[*index.Decl]string {
	texts := map[*index.Decl]string{}
	for d, u := range s.solver.units {
		text := u.summary.String()
		for _, r := range u.result.Records {
			text += r.String()
		}
		if text != "" {
			texts[d] = text
		}
	}
	return texts
}

// retire frees what only the worklist needed of a unit. The analysis of a large package peaks after this.
func (u *unit) retire() {
	u.result.Encodes, u.result.Wants = nil, interp.Wants{}
	u.inCycle, u.asked, u.readers, u.texts = nil, nil, nil, texts{}
}

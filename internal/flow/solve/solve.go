// Package solve decides which functions of a package are interpreted, in which order and on what budget.
//
// There is one worklist. A declaration joins it when it uses something that leads to an encoder or a slot, when
// another needs its results, or when a summary that it has read changes. Callees go before their callers, so most
// run once. Within a cycle of calls the results count as unknown; the rest of a summary only grows, and so settles.
//
// It knows neither how a function is interpreted nor what is reported.
package solve

import (
	"fmt"
	"go/types"
	"maps"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/interp"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Watch is what the rules want to see of the interpretation.
type Watch struct {
	// Decls are interpreted whether or not they lead to an encoder.
	Decls    []*index.Decl
	Watchers []interp.Watcher
}

// A unit is a declaration with the state of its analysis.
type unit struct {
	job interp.Job
	// mustRun says that it matters for more than the sinks that it names, so that its syntax cannot settle it.
	mustRun bool
	// tooCostly says that its results took too much work, and are not worked out again.
	tooCostly bool
	// refused says that it needed results which lay too deep.
	refused bool
	queued  bool
	runs    int

	result  interp.Result
	failure *Failure
	// stale says that its callers were left with an earlier summary, past the bound on revisions.
	stale bound.Log
	// summary is what its callers see, and hasResults whether that has its results.
	summary    *summary.Summary
	hasResults bool
	// inCycle is what the other functions of its cycle see, and itself.
	inCycle func() *summary.Summary
	// asked holds the functions whose results it has wanted.
	asked     map[types.Object]bool
	texts     texts
	revisions int
	// readers holds those who have read its summary, and whether that had its results.
	readers map[*unit]bool
}

type solver struct {
	budget  budget
	catalog *catalog.Catalog
	index   *index.Index
	shapes  *shape.Cache
	pkg     *interp.Package
	ssa     ssafn.Builder

	units   map[*index.Decl]*unit
	work    worklist
	current *unit
	spent   int // the work of all runs so far
	slots   tracking
	// sinks lists the objects in use that are stated to lead to an encoder or a slot.
	sinks []types.Object
	// indirect lists the interface methods and func variables in use through which an encoder could be called.
	indirect []types.Object
	// registrars lists the imported functions in use that enter types in a registry.
	registrars []types.Object

	clients clients
}

// Solve analyzes a package until no summary changes.
func Solve(c *catalog.Catalog, x *index.Index, shapes *shape.Cache, walker *culprit.Walker, watch Watch) *Solution {
	s := &solver{
		budget: budgetFor(c), catalog: c, index: x, shapes: shapes,
		ssa:   ssafn.Builder{Fset: x.Fset, Pkg: x.Pkg, Info: x.Info},
		units: map[*index.Decl]*unit{}, work: worklist{order: callOrder{index: x}},
		slots:   tracking{tracked: map[*types.Var]bool{}, askedBy: map[types.Object]map[*unit]bool{}, pointingTo: map[*types.TypeName][]*types.Var{}},
		clients: clients{structs: map[*types.Named]bool{}, methods: map[string]bool{}},
	}
	s.pkg = &interp.Package{
		Env: s, Index: x, Shapes: shapes, Walker: walker, Budget: s.budget.Budget, Watchers: watch.Watchers,
		Library: &library{Library: c.Models, catalog: c, index: x, endings: map[types.Object]intrinsic.Kind{}},
	}
	if !c.Models.Modelled(x.Pkg) {
		s.interpret(watch.Decls...)
		s.seed()
		for len(s.work.units) > 0 {
			for len(s.work.units) > 0 {
				s.analyze(s.work.pop())
			}
			s.seedFromSummaries()
		}
	}
	s.ssa = ssafn.Builder{}
	return s.solution()
}

func (s *solver) unit(d *index.Decl) *unit {
	if s.units[d] == nil {
		s.units[d] = &unit{job: interp.Job{Decl: d, Work: s.budget.work}, inCycle: func() *summary.Summary { return nil }}
	}
	return s.units[d]
}

// analyzed returns the units that have been looked at, in the order of the source.
func (s *solver) analyzed() []*unit {
	return slices.SortedFunc(maps.Values(s.units), func(a, b *unit) int { return a.job.Decl.Number - b.job.Decl.Number })
}

// interpret queues declarations that are to be interpreted even if they name no sink.
func (s *solver) interpret(decls ...*index.Decl) {
	for _, d := range decls {
		if !d.Test { // what a test stores or wires meets nothing
			s.work.force(s.unit(d))
		}
	}
}

func (s *solver) analyze(u *unit) {
	s.current = u
	defer func() {
		s.current = nil
		if cause := recover(); cause != nil { // a bug costs one declaration, and is reported
			u.result, u.failure = interp.Result{}, &Failure{u.job.Decl, fmt.Sprint(cause)}
		}
	}()
	if encodes, settled := s.settleBySyntax(u); settled {
		u.result = interp.Result{Encodes: encodes}
		return
	}
	u.mustRun = u.mustRun || !u.job.Results
	if !u.tooCostly && s.mayReturnEncoder(u.job.Decl) {
		u.job.Results = true
	}
	if new(bound.Log).Past(bound.PackageWork, s.spent) { // each declaration that this then cuts short says so
		u.job.Work = bound.LateWork
	}
	result := interp.Run(s.pkg, s.ssa.Function(u.job.Decl, s.work.order.isInCycle(u.job.Decl)), u.job)
	s.spent += result.Work
	if u.job.Results && result.Exhausted {
		u.job.Results, u.tooCostly = false, true
		u.mustRun = u.mustRun || u.summary != nil // its callers have seen a summary, which has to be replaced
		s.work.push(u)
		return
	}
	if s.supply(u, result.Wants) {
		s.work.push(u)
		return
	}
	s.publish(u, result)
}

func (s *solver) mayReturnEncoder(d *index.Decl) bool {
	return s.budget.Wiring && d.Signature() != nil && shape.HasResult(d.Signature(), s.shapes.Dispatches)
}

// supply arranges for what a unit lacked, and reports whether any of it is new.
func (s *solver) supply(u *unit, wants interp.Wants) (more bool) {
	for _, fn := range wants.Results {
		more = s.askFor(fn, u) || more
	}
	for _, g := range wants.Variables {
		if !slices.Contains(u.job.Variables, g) && s.prepareVariable(g, u) {
			u.job.Variables, more = append(u.job.Variables, g), true
		}
	}
	for _, slot := range wants.Slots {
		more = !u.job.Decl.Test && s.track(slot) || more
	}
	return more
}

// askFor arranges for a unit to see a function's results, and reports whether it will see more than before.
func (s *solver) askFor(fn types.Object, by *unit) (more bool) {
	if by.asked == nil {
		by.asked = map[types.Object]bool{}
	}
	more = !by.asked[fn] && s.rewritesGraph(fn, s.summaryOf(fn))
	by.asked[fn] = true
	if d := s.index.Decl(fn); d != nil && s.want(d, by) {
		return true
	}
	return more
}

// want queues a declaration for its results, for a unit that needs them or else for importers. It reports whether that is new.
func (s *solver) want(d *index.Decl, by *unit) bool {
	u, depth := s.unit(d), 0
	if by != nil {
		depth = by.job.Depth + 1
	}
	switch {
	case u.job.Results:
		if depth < u.job.Depth {
			u.job.Depth = depth
			if u.refused {
				s.work.push(u)
			}
		}
		return false
	case u.tooCostly, u.isGivenUp(), bound.ResultNodes.Past(d.Size()):
		return false
	case s.budget.resultDepth.Past(depth):
		by.refused = true
		return false
	}
	u.job.Results, u.job.Depth = true, depth
	s.work.push(u)
	return true
}

func (u *unit) isInterpreted() bool { return u.mustRun || u.job.Results }

// isGivenUp reports whether another run could tell no more.
func (u *unit) isGivenUp() bool { return u.failure != nil || u.result.Exhausted }

// writersOf returns the declarations that store into a field or variable, or give it its initial value.
func (s *solver) writersOf(v *types.Var) []*index.Decl {
	writers := s.index.Writers(v).Decls
	if v.IsField() && s.shapes.IsGraph(shape.Core(v.Type())) { // any other field of a node is a slot of its own, or does not matter
		writers = s.index.Writers(v).Reaching(func(below *types.Var) bool { return below.Exported() && s.shapes.Carries(below.Type()) })
	}
	if initial := s.index.Decl(v); initial != nil && !slices.Contains(writers, initial) {
		return append([]*index.Decl{initial}, writers...)
	}
	return writers
}

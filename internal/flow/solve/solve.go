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
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A Solution is what the functions of one package do.
type Solution struct {
	// Encodes and Records are in the order of their declarations.
	Encodes []interp.Encode
	Records []*summary.Record
	// Failures lists the declarations that could not be analyzed.
	Failures []Failure
	// Package is what they were interpreted with. Its Env now answers from the final summaries.
	Package *interp.Package

	solver *solver
}

// A Failure is a declaration that was not analyzed.
type Failure struct {
	Decl *index.Decl
	// Panic is what a bug in the analysis said. If it is empty, the declaration is past the bound on work.
	Panic string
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
	// summary is what its callers see, and hasResults whether that has its results.
	summary    *summary.Summary
	hasResults bool
	revisions  int
	readers    map[*unit]bool
}

type solver struct {
	catalog *catalog.Catalog
	index   *index.Index
	shapes  *shape.Cache
	pkg     *interp.Package
	ssa     ssafn.Builder

	units   map[*index.Decl]*unit
	work    worklist
	current *unit
	spent   int // the work of all runs so far
	// tracked holds the fields and variables of a dependency that have turned out to be slots.
	tracked map[*types.Var]bool
	// sinks lists the objects in use that are stated to lead to an encoder or a slot.
	sinks []types.Object
	// indirect lists the interface methods and func variables in use through which an encoder could be called.
	indirect []types.Object
	// registrars lists the imported functions in use that enter types in a registry.
	registrars []types.Object
	endings    map[types.Object]summary.Ending
	clients    clients
}

// Solve analyzes a package until no summary changes.
func Solve(c *catalog.Catalog, x *index.Index, walker *culprit.Walker) *Solution {
	s := &solver{
		catalog: c, index: x, shapes: &shape.Cache{Thorough: c.Own, Keeps: c.Models.Keeps},
		ssa:   ssafn.Builder{Fset: x.Fset, Pkg: x.Pkg, Info: x.Info},
		units: map[*index.Decl]*unit{}, work: worklist{order: callOrder{index: x}},
		tracked: map[*types.Var]bool{}, endings: map[types.Object]summary.Ending{},
		clients: clients{structs: map[*types.Named]bool{}, methods: map[string]bool{}},
	}
	s.pkg = &interp.Package{Env: s, Index: x, Models: c.Models, Shapes: s.shapes, Walker: walker, Own: c.Own}
	if !c.Models.Modelled(x.Pkg) {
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
		s.units[d] = &unit{job: interp.Job{Decl: d, Work: bound.Work}}
		if !s.catalog.Own {
			s.units[d].job.Work = bound.DependencyWork
		}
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
		if u := s.unit(d); !u.mustRun {
			u.mustRun = true
			s.work.push(u)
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
	u.mustRun = true
	if sig := u.job.Decl.Signature(); s.catalog.Own && sig != nil && !u.tooCostly && shape.HasResult(sig, s.shapes.Dispatches) {
		u.job.Results = true // it may return an encoder
	}
	if s.spent > bound.PackageWork {
		u.job.Work = bound.LateWork
	}
	result := interp.Run(s.pkg, s.ssa.Function(u.job.Decl), u.job)
	s.spent += result.Work
	if u.job.Results && (result.Exhausted || result.Work > bound.ResultWork+bound.ResultWorkByNode*u.job.Decl.Size()) {
		// Such results come from interpreters and converters, and are as costly for each caller to apply.
		u.job.Results, u.tooCostly = false, true
		s.work.push(u)
		return
	}
	if s.supply(u, result.Needs) {
		s.work.push(u)
		return
	}
	if result.Exhausted {
		u.failure = &Failure{Decl: u.job.Decl}
	}
	s.publish(u, result)
}

// supply arranges for what a unit lacked, and reports whether any of it is new.
func (s *solver) supply(u *unit, needs interp.Needs) (more bool) {
	for _, fn := range needs.Results {
		more = s.want(s.index.Decl(fn), u) || more
	}
	for _, g := range needs.Variables {
		if !slices.Contains(u.job.Variables, g) && s.prepareVariable(g, u) {
			u.job.Variables, more = append(u.job.Variables, g), true
		}
	}
	for _, slot := range needs.Slots {
		more = s.track(slot) || more
	}
	return more
}

// want queues a declaration for its results, for a unit that needs them or else for importers. It reports whether that is new.
func (s *solver) want(d *index.Decl, by *unit) bool {
	u, depth, limit := s.unit(d), 0, bound.ResultDepth
	if by != nil {
		depth = by.job.Depth + 1
	}
	if !s.catalog.Own {
		limit = bound.DependencyResultDepth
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
	case u.tooCostly || u.failure != nil || d.Size() > bound.ResultNodes:
		return false
	case depth > limit:
		by.refused = true
		return false
	}
	u.job.Results, u.job.Depth = true, depth
	s.work.push(u)
	return true
}

// track makes a slot of a dependency's field or variable, and reports whether it is new.
func (s *solver) track(slot *types.Var) bool {
	if s.tracked[slot] || !slot.IsField() && !s.shapes.IsWiring(slot.Type()) {
		return false
	}
	writers := s.writersOf(slot)
	if len(writers) > bound.FieldWriters {
		return false
	}
	s.tracked[slot] = true
	s.interpret(writers...)
	for _, d := range s.index.Users(slot) {
		if u := s.units[d]; u != nil && u.mustRun {
			s.work.push(u)
		}
	}
	return true
}

// writersOf returns the declarations that store into a field or variable, or give it its initial value.
func (s *solver) writersOf(v *types.Var) []*index.Decl {
	writers := s.index.Writers(v).Decls
	if initial := s.index.Decl(v); initial != nil && !slices.Contains(writers, initial) {
		return append([]*index.Decl{initial}, writers...)
	}
	return writers
}

// publish makes a result the unit's own, and queues whoever its summary is news to.
func (s *solver) publish(u *unit, result interp.Result) {
	old := u.result
	u.result = result
	unchanged := u.summary != nil && u.hasResults == u.job.Results && describe(old) == describe(result)
	if unchanged || u.revisions >= bound.Revisions {
		return
	}
	sameWhenNested := shape.IsMarshaler(u.job.Decl.Object) && u.summary != nil && describeNested(u.summary) == describeNested(result.Summary)
	u.summary, u.hasResults = result.Summary, u.job.Results
	u.revisions++
	for reader := range u.readers {
		if d := reader.job.Decl; !sameWhenNested || !shape.IsMarshaler(d.Object) || slices.Contains(s.index.Used(d), u.job.Decl) {
			s.work.push(reader)
		}
	}
	if d := u.job.Decl; d.Signature() != nil && u.summary != nil && s.catalog.Stated(d.Object) == nil {
		s.queueUsers(d.Object, u.summary)
		if adapter := s.adapterOf(u); adapter != nil {
			s.interpret(s.index.Users(adapter)...)
		}
		for _, field := range s.renderedFields(u) {
			s.interpret(s.index.Writers(field).Decls...)
		}
	}
}

// describe returns all that others can learn from a result.
func describe(result interp.Result) string {
	assigned := new(summary.Summary)
	for _, a := range result.Assigned {
		assigned.Results = append(assigned.Results, a.Value)
	}
	return result.Summary.String() + assigned.String()
}

// describeNested returns what a marshaler's summary, which may be nil, tells the marshaler of a struct that has it in a field.
func describeNested(sum *summary.Summary) string {
	if sum == nil {
		return ""
	}
	near := *sum
	near.Holes = slices.DeleteFunc(slices.Clone(sum.Holes), func(h summary.Hole) bool { return h.In != nil && h.In.Fields() >= bound.NestedMarshalerFields })
	return near.String()
}

// queueUsers queues the users of an object if its summary leads to an encoder or a slot.
func (s *solver) queueUsers(obj types.Object, sum *summary.Summary) {
	if sum == nil || !sum.Acts() && !sum.Yields() && !s.catalog.IsActive(obj) {
		return
	}
	// Where a log is not followed, only a function that passes its own arguments on to it matters.
	onlyLogs := len(sum.Holes) > 0 && len(sum.Calls)+len(sum.Stores) == 0 &&
		!slices.ContainsFunc(sum.Holes, func(h summary.Hole) bool { return s.catalog.Follows(h.Target) })
	for _, d := range s.index.Users(obj) {
		if sig := d.Signature(); !onlyLogs || sig != nil && shape.HasParam(sig, shape.HoldsAny) {
			s.work.push(s.unit(d))
		}
	}
}

func (s *solver) solution() *Solution {
	solution := &Solution{Package: s.pkg, solver: s}
	program := &s.catalog.Program
	program.RegistersMore = program.RegistersMore || slices.ContainsFunc(s.registrars, func(fn types.Object) bool { return s.index.Callers(fn).AsValue })
	var encodes [][]interp.Encode
	for _, u := range s.analyzed() {
		encodes = append(encodes, u.result.Encodes)
		if u.failure != nil {
			solution.Failures = append(solution.Failures, *u.failure)
		}
		if u.job.Decl.Test { // what a test wires or registers says nothing of the program
			continue
		}
		solution.Records = append(solution.Records, u.result.Records...)
		program.Cycles = append(program.Cycles, u.result.Cycles...)
		program.Registered = append(program.Registered, u.result.Registered...)
		program.RegistersMore = program.RegistersMore || u.result.RegistersMore || u.failure != nil && len(s.registrars) > 0
	}
	solution.Encodes = slices.Concat(encodes...)
	solution.Records = s.completeRecords(solution.Records)
	program.Tidy()
	return solution
}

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

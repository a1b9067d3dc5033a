// Package interp turns one function into one summary.
//
// It interprets the function's SSA once, with the parameters as unknowns and a flow-sensitive heap, and applies
// the summaries of its callees. Where a value reaches a sink it is copied out of the heap and walked. What only
// the callers can know becomes a hole of the summary; what lies in a field or variable becomes a record of that slot.
//
// It knows no queue, no fact and no library, and it decides nothing about what is reported.
package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// An Env tells what is known outside the function.
type Env interface {
	// Callee returns what is known of a function so far.
	Callee(types.Object) Callee
	// Ending says how a function, which may be nil, is left on every way through it.
	Ending(types.Object) summary.Ending
	// Stated returns the summary that a row, a directive or a fact gives an object, or nil.
	Stated(types.Object) *summary.Summary
	// Variable returns the value of a package's variable that is given only one, or nil.
	Variable(*types.Var) *value.Value
	// Tracks reports whether a field of owner, or a variable if owner is nil, is a slot.
	Tracks(owner types.Type, v *types.Var) bool
	// EncodesInMethods reports whether an imported package is a dependency in which some method encodes an argument.
	EncodesInMethods(*types.Package) bool
	// Follows reports whether the values that reach a target are checked in this package.
	Follows(summary.Target) bool
	// KeepsFormat reports whether a family's loggers keep the format that they are given where they are made.
	KeepsFormat(model.Logger) bool
	// Silenced reports whether the program has changed what a target's library does.
	Silenced(summary.Target) bool
}

// A Callee is what is known of a function.
type Callee struct {
	Summary *summary.Summary // nil if nothing is
	// Partial says that its results could be worked out, and have not been.
	Partial bool
	// Recursive says that it may call the running function.
	Recursive bool
}

// A Package is what all the functions of one package are interpreted with.
type Package struct {
	Env    Env
	Index  *index.Index
	Models *model.Table
	Shapes *shape.Cache
	Walker *culprit.Walker
	// Own says that the package belongs to a module that is worked on, and not to a dependency.
	Own bool

	functions map[types.Object]*summary.Function
	variants  map[*types.Named]*value.Value
}

// A Job says what to interpret, and how far.
type Job struct {
	Decl *index.Decl
	// Results asks for the function's results and writes. Without it, the summary has only what leads to sinks and slots.
	Results bool
	// Depth counts the calls between the function and one that uses its results.
	Depth int
	// Variables are those whose values to ask the Env for.
	Variables []*types.Var
	// Work bounds the values that are read, copied or merged.
	Work int
}

// A Result is what one interpretation found.
type Result struct {
	Summary *summary.Summary
	Encodes []Encode
	Records []*summary.Record
	// Assigned lists what a job with Results gives to the package's variables.
	Assigned []Assignment
	// Registered lists the keys of the types that are entered in a registry, and RegistersMore says that an unknown one is.
	Registered    []string
	RegistersMore bool
	// Cycles lists the fields through which it makes structs point to each other.
	Cycles []summary.Cycle

	// Spared says of a meeting that it calls one of several funcs or types, and not all of them find a fault.
	Spared bool

	// Needs lists what turned out to matter. Once the Env knows it, another run may tell more.
	Needs Needs
	// Work is how much was done. Exhausted says that it went past the job's bound, and then the rest is empty.
	Work      int
	Exhausted bool
}

// Needs lists what an interpretation lacked.
type Needs struct {
	Results   []types.Object // functions of the package
	Variables []*types.Var
	Slots     []*types.Var // fields and variables that lead to a sink, and are not tracked
}

// Run interprets a declaration's SSA, its func literals included.
func Run(pkg *Package, fn *ssa.Function, job Job) Result {
	r := &run{pkg: pkg, job: job}
	r.Summary = r.interpret(fn)
	return r.finish()
}

// A run is the state that a declaration and its func literals share.
type run struct {
	Result
	pkg      *Package
	job      Job
	closures map[*ssa.Function]*summary.Function
	// numbers tells apart the allocations and calls that make an instance.
	numbers map[ssa.Instruction]int
	// implementations lists the pairs of interface and type that have their records.
	implementations []string
}

func (r *run) finish() Result {
	if r.Exhausted {
		return Result{Work: r.Work, Exhausted: true}
	}
	return r.Result
}

// closure returns a func literal of the declaration, with its summary.
func (r *run) closure(fn *ssa.Function) *summary.Function {
	if code := r.closures[fn]; code != nil {
		return code
	}
	var s *summary.Summary
	code := &summary.Function{Name: "func", Load: func() *summary.Summary { return s }, Literal: true}
	if r.closures == nil {
		r.closures = map[*ssa.Function]*summary.Function{}
	}
	r.closures[fn] = code
	s = r.interpret(fn)
	return code
}

// FindsFault reports whether one of the values has a culprit.
func (p *Package) FindsFault(encodes []Encode) bool {
	return slices.ContainsFunc(encodes, func(e Encode) bool { return p.Walker.Check(e.Query).Bad() })
}

// name returns an object's name for a reader of the package.
func (p *Package) name(obj types.Object) string { return shape.Name(p.Index.Pkg, obj) }

// function returns the Code of a declared function. Without type arguments there is one for each, so that values can be merged.
func (p *Package) function(obj types.Object, typeArgs []types.Type) *summary.Function {
	if code := p.functions[obj]; code != nil && len(typeArgs) == 0 {
		return code
	}
	load := func() *summary.Summary { return p.Env.Callee(obj).Summary }
	code := &summary.Function{Name: shape.Name(nil, obj), Object: obj, TypeArgs: typeArgs, Load: load}
	if len(typeArgs) == 0 {
		if p.functions == nil {
			p.functions = map[types.Object]*summary.Function{}
		}
		p.functions[obj] = code
	}
	return code
}

// Package interp turns one function into one summary.
//
// It interprets the function's SSA once, with the parameters as unknowns and a flow-sensitive heap, and applies
// the summaries of its callees. Where a value reaches a sink it is copied out of the heap and walked. What only
// the callers can know becomes a hole of the summary; what lies in a field or variable becomes a record of that slot.
//
// It knows no queue and no fact, and of a library only what an intrinsic.Library and its summaries say. Whether a fault is
// reported is decided later. A value that it stops following is either unknown where it reaches an encoder, or leaves a Cut.
package interp

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/index"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// An Env tells what is known outside the function.
type Env interface {
	// Callee returns what is known of a function so far.
	Callee(types.Object) Callee

	// Stated returns the summary that a row, a directive or a fact gives an object, or nil.
	Stated(types.Object) *summary.Summary
	// Variable returns the value of a package's variable that is given only one, or nil.
	Variable(*types.Var) *value.Value
	// Tracks reports whether a field of owner, or a variable if owner is nil, is a slot.
	Tracks(owner types.Type, v *types.Var) bool
	// TellsApart reports whether it matters which node of a graph a value of that type is.
	TellsApart(node types.Type) bool
	// Collects reports whether a field is judged by all that is stored in it.
	Collects(owner types.Type, field *types.Var) bool
	// EncodesInMethods reports whether an imported package is a dependency in which some method encodes an argument.
	EncodesInMethods(*types.Package) bool
	// Follows reports whether the values that reach a target are checked in this package.
	Follows(summary.Target) bool
	// KeepsFormat reports whether a family's loggers keep the format that they are given where they are made.
	KeepsFormat(family string) bool
	// InModule reports whether the author of the analyzed package can edit another one.
	InModule(*types.Package) bool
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
	declared map[conversion][]*types.Func // what declaredMethods has found

	Env     Env
	Index   *index.Index
	Library idiom.Library
	Shapes  *shape.Cache
	Walker  *culprit.Walker
	Budget  Budget
	// Watchers are shown each store of a function.
	Watchers []Watcher

	functions map[types.Object]*summary.Function
	variants  map[*types.Named]*value.Value
	constants map[constant.Value]*value.Value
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
	Work bound.Cutoff
}

// A Result is what one interpretation found.
type Result struct {
	Summary *summary.Summary
	Encodes []Encode
	Records []*summary.Record
	// Assigned lists what a job with Results gives to the package's variables.
	Assigned []Assignment
	// Notes are what it shows of the whole program, such as the types that it enters in a registry.
	Notes []summary.Note
	// Cuts are the places at which a flow went past a bound.
	Cuts []Cut

	// Spared says of a meeting that it calls one of several funcs or types, and not all of them find a fault.
	Spared bool

	// Wants lists what turned out to matter. Once the Env knows it, another run may tell more.
	Wants Wants
	// Work is how much was done. Exhausted says that it went past the job's bound, and then there is only a Cut.
	Work      int
	Exhausted bool
}

// Wants lists what an interpretation lacked.
type Wants struct {
	Results   []types.Object // functions that are Partial
	Variables []*types.Var
	Slots     []*types.Var // fields and variables that lead to a sink, and are not tracked
}

// Run interprets a declaration's SSA, its func literals included.
func Run(pkg *Package, fn *ssa.Function, job Job) Result {
	r := &run{pkg: pkg, job: job, meter: bound.Meter{Limit: job.Work}}
	if job.Results && job.Work != bound.LateWork {
		// Results that take more come from interpreters and converters, and would be as costly for each caller to apply.
		r.meter = bound.Meter{Limit: bound.ResultWork, Allowance: bound.ResultWorkByNode * job.Decl.Size()}
	}
	r.Summary = r.interpret(fn)
	return r.finish(job.Decl.Object.Pos())
}

// A run is the state that a declaration and its func literals share.
type run struct {
	Result
	pkg      *Package
	job      Job
	meter    bound.Meter
	closures map[*ssa.Function]*summary.Function
	// numbers tells apart the allocations and calls that make an instance.
	numbers map[ssa.Instruction]int
	// implementations lists the pairs of interface and type that have their records.
	implementations map[[2]string]bool
}

func (r *run) finish(at token.Pos) Result {
	r.Work = r.meter.Spent
	if !r.meter.Exhausted() {
		return r.Result
	}
	rough := &summary.Summary{Cut: r.meter.Hit[0]}
	if sig := r.job.Decl.Signature(); sig != nil {
		params := summary.NewParams()
		for i := range sig.Params().Len() + 1 { // one more for a receiver
			rough.Escapes = append(rough.Escapes, params.At(i))
		}
	}
	return Result{Summary: rough, Cuts: []Cut{{at, rough.Cut}}, Work: r.Work, Exhausted: true}
}

// instanceName returns the name of the holder that an instruction allocates, or gets from a constructor.
func (r *run) instanceName(instr ssa.Instruction) string {
	if r.numbers == nil {
		r.numbers = map[ssa.Instruction]int{}
	}
	if r.numbers[instr] == 0 {
		r.numbers[instr] = len(r.numbers) + 1
	}
	return r.pkg.Index.Key(r.job.Decl) + "#" + strconv.Itoa(r.numbers[instr])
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

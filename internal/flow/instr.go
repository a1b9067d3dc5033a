package flow

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// execute interprets one instruction, and reports whether the block goes on.
func (f *frame) execute(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Phi:
	case *ssa.Call:
		return f.call(instr)
	case *ssa.Go:
		f.call(instr)
		f.started = append(f.started, instr)
	case *ssa.Defer:
		if f.final {
			f.deferred = append(f.deferred, instr)
		}
	case *ssa.RunDefers:
		f.runDefers()
	case *ssa.Store:
		ref, v := f.get(instr.Addr), f.get(instr.Val)
		f.storeAt(instr, ref, v)
		f.noteStore(instr, ref, v)
	case *ssa.MapUpdate:
		f.updateMap(instr)
	case *ssa.Send:
		f.send(instr.Chan, instr.X, instr.Pos())
	case *ssa.Select:
		f.choose(instr)
	case *ssa.TypeAssert:
		f.assert(instr)
	case *ssa.Lookup:
		f.lookUp(instr)
	case *ssa.Next:
		f.next(instr)
	case *ssa.If:
		f.flushStores()
		f.branch(instr)
	case *ssa.Jump:
		f.flushStores()
		f.edges[f.block.Index][0] = new(f.state)
	case *ssa.Return:
		f.flushStores()
		f.leave(instr)
	case ssa.Value:
		f.set(instr, f.evaluate(instr))
	}
	return true
}

func (f *frame) evaluate(instr ssa.Value) *value.Value {
	switch instr := instr.(type) {
	case *ssa.Alloc:
		return f.allocate(pointee(instr.Type()), value.Zero)
	case *ssa.MakeMap, *ssa.MakeChan:
		return f.allocate(instr.Type(), value.Empty)
	case *ssa.MakeSlice:
		if text, ok := f.get(instr.Len).Constant(); ok && text == "" {
			return value.Zero
		}
		return f.allocate(instr.Type(), value.Zero)
	case *ssa.MakeClosure:
		return f.makeClosure(instr)
	case *ssa.MakeInterface:
		return value.Box(instr.X.Type(), f.get(instr.X))
	case *ssa.ChangeInterface:
		return f.convert(instr.X, instr.Type())
	case *ssa.ChangeType:
		f.checkFuncResults(instr)
		return f.convert(instr.X, instr.Type())
	case *ssa.Convert:
		if from, to := basicInfo(instr.X.Type()), basicInfo(instr.Type()); from&to&(types.IsInteger|types.IsString) != 0 {
			return f.get(instr.X)
		}
	case *ssa.Field:
		return f.get(instr.X).Part(value.Step{Kind: value.Field, N: instr.Field})
	case *ssa.FieldAddr:
		return address(f.get(instr.X), value.Step{Kind: value.Field, N: instr.Field})
	case *ssa.Index:
		if is[*types.Array](instr.X.Type()) {
			return f.get(instr.X).Part(f.indexStep(instr.Index))
		}
		return f.tainted(f.unknown(instr.Type(), value.Unseen, nil), f.subjectsOfKey(f.get(instr.X)))
	case *ssa.IndexAddr:
		return address(f.get(instr.X), f.elementStep(instr))
	case *ssa.Slice:
		return f.slice(instr)
	case *ssa.Range:
		return f.get(instr.X)
	case *ssa.Extract:
		if tuple := f.tuples[instr.Tuple]; instr.Index < len(tuple) {
			return tuple[instr.Index]
		}
	case *ssa.BinOp:
		return f.compare(instr)
	case *ssa.UnOp:
		return f.unary(instr)
	}
	return value.Any
}

func basicInfo(t types.Type) types.BasicInfo {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		return basic.Info()
	}
	return 0
}

func (f *frame) unary(instr *ssa.UnOp) *value.Value {
	x := f.get(instr.X)
	switch instr.Op {
	case token.MUL:
		if g, ok := instr.X.(*ssa.Global); ok && is[*types.Signature](instr.Type()) && g.Object() != nil {
			if o := f.object(g.Object()); len(o.rows)+len(o.declared) > 0 {
				return &value.Value{Funcs: []value.Func{{Code: f.function(g.Object(), nil)}}}
			}
		}
		if slices.ContainsFunc(f.pending, func(s pendingStore) bool { return slices.Contains(x.Refs, s.to) }) {
			f.flushStores() // or the value would be reported again where it goes next
		}
		return f.load(x)
	case token.NOT:
		return f.test(x, nil, value.IsZero)
	case token.ARROW:
		received := f.element(x)
		f.tuples[instr] = []*value.Value{received, value.Any}
		return received
	}
	return value.Any
}

// set gives a register its value. One of which nothing is known gets a name, so that later tests and stores can refer to it.
func (f *frame) set(reg ssa.Value, v *value.Value) {
	nameless := v.Unknown != value.Known && v.Unknown != value.Guarded && v.Plain() && len(v.From)+len(v.Refs)+len(v.Funcs) == 0
	if nameless || v.IsNone() {
		v = f.unknown(reg.Type(), max(v.Unknown, value.Unseen), nil)
	}
	f.regs[reg] = v
}

func (f *frame) get(reg ssa.Value) *value.Value {
	switch reg := reg.(type) {
	case *ssa.Const:
		return constantOf(reg.Value)
	case *ssa.Global:
		if v, ok := reg.Object().(*types.Var); ok {
			return value.Pointer(f.global(v))
		}
	case *ssa.Function:
		return &value.Value{Funcs: []value.Func{{Code: f.code(reg)}}}
	}
	if v := f.regs[reg]; v != nil {
		return v
	}
	return value.Any
}

func constantOf(c constant.Value) *value.Value {
	const maxText = 100
	if c == nil {
		return value.Zero
	}
	switch text := c.ExactString(); {
	case text == "false" || text == "0" || text == `""`:
		return value.Zero
	case len(text) > maxText:
		return value.Empty
	default:
		return value.Constant(text)
	}
}

// convert returns a value under another type of the same structure.
func (f *frame) convert(x ssa.Value, to types.Type) *value.Value {
	v, from := f.get(x), x.Type()
	switch {
	case !isInterface(to):
	case isTypeParam(from):
		return value.Box(from, v)
	case v.Open() && codec.IsLive(from) && !codec.IsLive(to):
		// An error of unknown type is still an error once it is in an any.
		rest := value.Box(from, &value.Value{Unknown: v.Unknown, From: v.From})
		return value.Join(&value.Value{Consts: v.Consts, Holds: v.Holds}, rest)
	}
	return v
}

// code returns the function that an SSA function stands for.
func (f *frame) code(fn *ssa.Function) *summary.Function {
	if fn.Parent() != nil {
		return f.closure(fn)
	}
	obj, ok := fn.Object().(*types.Func)
	if !ok || strings.HasSuffix(fn.Name(), "$thunk") && !types.Identical(fn.Signature.Params().At(0).Type(), obj.Signature().Recv().Type()) {
		return &summary.Function{Name: fn.Name(), Load: func() *summary.Summary { return nil }}
	}
	typeArgs := fn.TypeArgs()
	if recv := receiverOf(obj); recv != nil && fn.Origin() == nil {
		typeArgs = append(typeArgsOf(recv), typeArgs...)
	}
	return f.function(obj.Origin(), typeArgs)
}

func typeArgsOf(t *types.Named) (args []types.Type) {
	for arg := range t.TypeArgs().Types() {
		args = append(args, arg)
	}
	return args
}

func (p *Package) function(obj types.Object, typeArgs []types.Type) *summary.Function {
	code := p.functions[obj]
	if code == nil || len(typeArgs) > 0 {
		code = &summary.Function{Name: nameIn(nil, obj), Object: obj, TypeArgs: typeArgs, Load: func() *summary.Summary { return p.summaryOf(obj) }}
	}
	if len(typeArgs) == 0 {
		p.functions[obj] = code
	}
	return code
}

func (f *frame) makeClosure(instr *ssa.MakeClosure) *value.Value {
	fn := value.Func{Code: f.code(instr.Fn.(*ssa.Function))}
	for _, bound := range instr.Bindings {
		fn.Bound = append(fn.Bound, value.Held{Type: bound.Type(), Value: f.get(bound)})
	}
	if code := fn.Code.(*summary.Function); code.Literal && f.final {
		f.idle = append(f.idle, fn)
	}
	return &value.Value{Funcs: []value.Func{fn}}
}

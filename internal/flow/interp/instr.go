package interp

import (
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
)

// execute interprets one instruction, and reports whether the block goes on.
func (f *frame) execute(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Phi:
	case *ssa.Call:
		return f.call(instr)
	case *ssa.Go:
		f.stores.atAnyTime(func() { f.call(instr) })
		f.exits.started = append(f.exits.started, instr)
	case *ssa.Defer:
		f.exits.putOff(instr)
	case *ssa.RunDefers:
		f.exits.runDefers()
	case *ssa.Store:
		ref, v := f.get(instr.Addr), f.get(instr.Val)
		if boxed, ok := instr.Val.(*ssa.MakeInterface); ok && f.final {
			f.checkInstance(boxed, summary.Site{Pos: instr.Pos()})
		}
		f.storeAt(instr, ref, v)
		f.noteAssignment(instr.Addr, nil, v)
		if f.final && !shape.Is[*types.Basic](instr.Val.Type()) {
			stored, adds := f.stores.added(instr.Val)
			f.stores.noteStore(memory.PlacesOf(ref), stored, adds, instr.Pos())
			f.showWatchers(memory.PlacesOf(ref), stored, instr.Val)
		}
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
		f.stores.flushStores()
		f.branch(instr)
	case *ssa.Jump:
		f.stores.flushStores()
		f.edges[f.mem.Block.Index][0] = new(f.mem.State())
	case *ssa.Panic:
		f.exits.runDefers()
		f.stores.flushStores()
	case *ssa.Return:
		f.exits.leave(instr)
	case ssa.Value:
		f.set(instr, f.evaluate(instr))
	}
	return true
}

func (f *frame) evaluate(instr ssa.Value) *value.Value {
	switch instr := instr.(type) {
	case *ssa.Alloc:
		return f.allocateZero(instr)
	case *ssa.MakeMap, *ssa.MakeChan:
		return f.mem.Allocate(instr.Type(), value.Empty)
	case *ssa.MakeSlice:
		if text, ok := f.get(instr.Len).Constant(); ok && text == "" {
			return f.emptySlice(instr.Type())
		}
		return f.mem.Allocate(instr.Type(), value.Zero)
	case *ssa.MakeClosure:
		return f.makeClosure(instr)
	case *ssa.MakeInterface:
		f.useAsInterface(instr)
		return value.Box(instr.X.Type(), f.get(instr.X))
	case *ssa.ChangeInterface:
		return f.convert(instr.X, instr.Type())
	case *ssa.ChangeType:
		f.sinks.encodeResults(instr)
		return f.convert(instr.X, instr.Type())
	case *ssa.Convert:
		if shape.IsBasic(instr.X.Type(), types.IsInteger) && shape.IsBasic(instr.Type(), types.IsInteger) {
			return f.get(instr.X)
		}
	case *ssa.Field:
		return f.get(instr.X).Part(value.Step{Kind: value.Field, N: instr.Field})
	case *ssa.FieldAddr:
		return memory.Address(f.get(instr.X), value.Step{Kind: value.Field, N: instr.Field})
	case *ssa.Index:
		if shape.Is[*types.Array](instr.X.Type()) {
			return f.get(instr.X).Part(f.indexStep(instr.Index))
		}
		return f.guards.derivedFrom(f.mem.Unknown(instr.Type(), value.Unseen, nil), f.guards.subjectsOfKey(f.get(instr.X)))
	case *ssa.IndexAddr:
		return memory.Address(f.get(instr.X), f.elementStep(instr))
	case *ssa.Slice:
		return f.slice(instr)
	case *ssa.Range:
		return f.get(instr.X)
	case *ssa.Extract:
		if tuple := f.tuples[instr.Tuple]; instr.Index < len(tuple) {
			return tuple[instr.Index]
		}
	case *ssa.BinOp:
		if shape.IsBasic(instr.Type(), types.IsString) {
			return value.Join(value.Any, value.Join(textsOnly(f.get(instr.X)), textsOnly(f.get(instr.Y))))
		}
		return f.compare(instr)
	case *ssa.UnOp:
		return f.unary(instr)
	}
	return value.Any
}

// allocateZero returns a pointer to a new variable. A holder gets a name, also where a plain struct embeds it.
func (f *frame) allocateZero(instr *ssa.Alloc) *value.Value {
	t := shape.Pointee(instr.Type())
	if f.pkg.Shapes.IsHolder(t) {
		return f.mem.Allocate(t, f.newHolder(instr, t))
	}
	content := value.Zero
	structure, _ := t.Underlying().(*types.Struct)
	for i := 0; structure != nil && f.pkg.Budget.Wiring && i < structure.NumFields(); i++ {
		if field := structure.Field(i); field.Embedded() && f.pkg.Shapes.IsHolder(field.Type()) {
			content = content.With(value.Step{Kind: value.Field, N: i}, f.newHolder(instr, field.Type()))
		}
	}
	return f.mem.Allocate(t, content)
}

func (f *frame) newHolder(instr *ssa.Alloc, t types.Type) *value.Value {
	made := slotpath.Step{Kind: slotpath.Allocated, Type: codec.QualifiedName(t), Name: f.run.instanceName(instr)}
	isResult := func(result types.Type) bool {
		return types.Identical(shape.Pointee(result), t) || shape.IsAbstract(result)
	}
	if shape.HasResult(f.fn.Signature, isResult) {
		made.Kind = slotpath.Constructed
	}
	return &value.Value{Consts: value.Zero.Consts, Instance: slotpath.New(made)}
}

func (f *frame) unary(instr *ssa.UnOp) *value.Value {
	x := f.get(instr.X)
	switch instr.Op {
	case token.MUL:
		if g, ok := instr.X.(*ssa.Global); ok && shape.Is[*types.Signature](instr.Type()) {
			if f.pkg.Env.Stated(g.Object()).Encodes() {
				return &value.Value{Funcs: []value.Func{{Code: f.pkg.function(g.Object(), nil)}}}
			}
		}
		f.stores.flushBeforeRead(instr)
		if element := f.firstOrOther(instr.X); element != nil {
			return element
		}
		return f.mem.Load(x)
	case token.NOT:
		return f.guards.test(x, nil, value.IsZero)
	case token.ARROW:
		received := f.mem.Element(x)
		f.tuples[instr] = []*value.Value{received, value.Any}
		return received
	}
	return value.Any
}

// set gives a register its value. One of which nothing is known gets a name, so that later tests and stores can refer to it.
func (f *frame) set(reg ssa.Value, v *value.Value) {
	isUnknown := v.Unknown != value.Guarded
	nameless := isUnknown && v.Plain() && len(v.From)+len(v.Refs)+len(v.Funcs) == 0
	if nameless || v.IsNone() {
		v = f.mem.Unknown(reg.Type(), max(v.Unknown, value.Unseen), nil)
	}
	f.regs[reg] = memory.Typed(v, reg.Type())
}

func (f *frame) get(reg ssa.Value) *value.Value {
	switch reg := reg.(type) {
	case *ssa.Const:
		return f.pkg.constant(reg.Value)
	case *ssa.Global:
		if v, ok := reg.Object().(*types.Var); ok {
			return value.Pointer(f.mem.Global(v))
		}
	case *ssa.Function:
		return f.code(reg).Value()
	}
	if v := f.regs[reg]; v != nil {
		return v
	}
	return value.Any
}

// constant is ConstantOf with one value for each constant.
func (p *Package) constant(c constant.Value) *value.Value {
	if p.constants[c] == nil {
		if p.constants == nil {
			p.constants = map[constant.Value]*value.Value{}
		}
		p.constants[c] = ConstantOf(c)
	}
	return p.constants[c]
}

// ConstantOf returns the value of a Go constant, or of nil.
func ConstantOf(c constant.Value) *value.Value {
	if c == nil {
		return value.Zero
	}
	switch text := c.ExactString(); {
	case text == "false" || text == "0" || text == `""`:
		return value.Zero
	case bound.ConstantBytes.Past(len(text)):
		return value.Empty
	default:
		return value.Constant(text)
	}
}

// convert returns a value under another type of the same structure.
func (f *frame) convert(x ssa.Value, to types.Type) *value.Value {
	v, from := f.get(x), x.Type()
	switch {
	case !shape.IsInterface(to):
	case shape.IsTypeParam(from):
		return value.Box(from, v)
	case v.Open() && codec.IsLive(from):
		// An error of unknown type is still an error once it is in an any.
		rest := value.Box(from, &value.Value{Unknown: v.Unknown, From: v.From})
		return value.Join(&value.Value{Consts: v.Consts, Holds: v.Holds}, rest)
	}
	return v
}

// code returns the function that an SSA function stands for.
func (f *frame) code(fn *ssa.Function) *summary.Function {
	if fn.Parent() != nil {
		return f.run.closure(fn)
	}
	obj, ok := fn.Object().(*types.Func)
	if !ok || strings.HasSuffix(fn.Name(), "$thunk") && !types.Identical(fn.Signature.Params().At(0).Type(), obj.Signature().Recv().Type()) {
		return &summary.Function{Name: fn.Name(), Load: func() *summary.Summary { return nil }}
	}
	typeArgs := fn.TypeArgs()
	if recv := shape.Receiver(obj); fn.Origin() == nil {
		typeArgs = append(shape.TypeArgs(recv), typeArgs...)
	}
	return f.pkg.function(obj.Origin(), typeArgs)
}

func (f *frame) makeClosure(instr *ssa.MakeClosure) *value.Value {
	fn := value.Func{Code: f.code(instr.Fn.(*ssa.Function))}
	for _, bound := range instr.Bindings {
		fn.Bound = append(fn.Bound, value.Held{Type: bound.Type(), Value: f.get(bound)})
	}
	if code := summary.CodeOf(fn); code.Literal && f.final {
		f.exits.uncalled = append(f.exits.uncalled, fn)
	}
	return &value.Value{Funcs: append(f.implementationsOf(fn), fn)}
}

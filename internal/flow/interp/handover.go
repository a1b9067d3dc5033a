package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// handOver checks a value that is passed on or returned as an interface whose method encodes it:
//
//	respond(w, JSON{Data: job})
//
// Whoever takes it can do nothing else with it than call its methods.
func (f *frame) handOver(reg ssa.Value, site summary.Site) {
	boxed, ok := reg.(*ssa.MakeInterface)
	if !ok || !f.final || !shape.IsAbstract(boxed.Type()) {
		return
	}
	f.checkInstance(boxed, site)
	if len(*boxed.Referrers()) > 1 {
		return
	}
	// A struct that a dependency has made may be no named instance. What it keeps is then in no slot, and is checked here.
	content := f.mem.Load(f.get(boxed.X))
	inSlots := shape.Is[*types.Pointer](boxed.X.Type()) && (!content.Instance.IsZero() || content.Open())
	if inSlots && f.pkg.Shapes.IsHolder(shape.Pointee(boxed.X.Type())) && f.pkg.Shapes.Dispatches(boxed.Type()) {
		return // its calls are followed
	}
	for _, method := range f.pkg.declaredMethods(boxed) {
		s := f.pkg.Env.Callee(method.Origin()).Summary
		adaptsHandler := EncodesResults(s) && !inSlots
		rendersField := len(RenderedFields(s)) > 0 && !shape.IsStandard(boxed.Type())
		if adaptsHandler || rendersField {
			site.Callee = f.pkg.name(method)
			f.callOn(&call{site: site, holesOnly: true, receiverSite: &site}, value.Held{Type: boxed.X.Type(), Value: f.get(boxed.X)}, method)
		}
	}
}

// A conversion is a named type, or a pointer to it, that is used as an interface.
type conversion struct {
	from      *types.Named
	isPointer bool
	to        types.Type
}

// declaredMethods returns the methods of an interface that a value's type declares itself.
func (p *Package) declaredMethods(boxed *ssa.MakeInterface) []*types.Func {
	key := conversion{shape.Named(boxed.X.Type()), shape.Is[*types.Pointer](boxed.X.Type()), boxed.Type()}
	methods, known := p.declared[key]
	if known || key.from == nil {
		return methods
	}
	for wanted := range boxed.Type().Underlying().(*types.Interface).Methods() {
		if method, embedded := value.Method(boxed.X.Type(), wanted.Name()); method != nil && len(embedded) == 0 {
			methods = append(methods, method)
		}
	}
	if p.declared == nil {
		p.declared = map[conversion][]*types.Func{}
	}
	p.declared[key] = methods
	return methods
}

// checkInstance checks the type arguments of a generic value that is used as an interface whose methods name those types.
// Calls of such methods are not followed, since they pass no any. So only what fails for any arguments counts:
//
//	var leases interface{ Save(Lease) error } = repo.New[Lease]()
func (f *frame) checkInstance(boxed *ssa.MakeInterface, site summary.Site) {
	t := boxed.X.Type()
	if !f.pkg.Budget.Wiring || len(shape.TypeArgs(shape.Named(t))) == 0 || shape.IsGeneric(t) {
		return
	}
	for wanted := range boxed.Type().Underlying().(*types.Interface).Methods() {
		method, embedded := value.Method(t, wanted.Name())
		if method == nil || len(embedded) > 0 || f.pkg.Shapes.MayEncode(wanted.Origin().Type()) {
			continue
		}
		if s := f.pkg.Env.Callee(method.Origin()).Summary; !s.Encodes() || slices.ContainsFunc(s.Holes, dependsOnArguments) {
			continue
		}
		site.Callee = f.pkg.name(method)
		c := &call{site: site, holesOnly: true, receiverSite: &site}
		for param := range method.Signature().Params().Variables() {
			c.args = append(c.args, argument{Held: value.Held{Type: param.Type(), Value: f.blank(param.Type())}, site: site})
		}
		f.callOn(c, value.Held{Type: t, Value: f.get(boxed.X)}, method)
	}
}

func dependsOnArguments(h summary.Hole) bool {
	return slices.ContainsFunc(h.When, func(c *value.Cond) bool { return c.Sym.FromCaller() && !isOnReceiver(c.Sym) })
}

// blank returns a value of type t in which no field is set, but which is not itself nil or empty.
func (f *frame) blank(t types.Type) *value.Value {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return f.mem.Allocate(t.Elem(), value.Zero)
	case *types.Slice:
		if shape.Is[*types.Slice](t.Elem()) {
			return value.Zero
		}
		return f.mem.ListOf(t, f.blank(t.Elem()))
	}
	return value.Zero
}

// RenderedFields returns the fields of its receiver that a method encodes, or gives to a func that may:
//
//	func (j JSON) Render() ([]byte, error) { return marshal(j.Data) }
func RenderedFields(s *summary.Summary) (fields []*value.Sym) {
	if s == nil {
		return nil
	}
	isField := func(part *value.Sym) bool { return isOnReceiver(part) && part.After(value.Field) == part }
	for _, h := range s.Holes {
		if isField(h.In) && !h.Pending.Has(summary.JSONLog) && h.Scope != summary.Evidence {
			fields = append(fields, h.In)
		}
	}
	for _, c := range s.Calls {
		for _, arg := range c.Args {
			if !c.Logs && isField(arg.Value.Sym()) && shape.IsAny(arg.Type) {
				fields = append(fields, arg.Value.Sym())
			}
		}
	}
	return fields
}

// EncodesResults reports whether a method encodes what its receiver, or a func in it, returns:
//
//	func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) { json.NewEncoder(w).Encode(h(r)) }
func EncodesResults(s *summary.Summary) bool {
	return s != nil && slices.ContainsFunc(s.Holes, func(h summary.Hole) bool { return isOnReceiver(h.In) && h.In.After(value.Returned) != nil })
}

func isOnReceiver(s *value.Sym) bool { return s != nil && s.Root.Kind == value.Param && s.Root.N == 0 }

// useAsInterface notes a holder that becomes an error, or an interface whose calls are not followed.
func (f *frame) useAsInterface(boxed *ssa.MakeInterface) {
	t := boxed.X.Type()
	if !f.final || !f.pkg.Budget.Wiring {
		return
	}
	f.noteImplementation(t, boxed.Type())
	f.noteDetails(boxed)
	if slot := f.slots.errorSlot(t); slot != nil {
		f.putError(slot.Root.Path, t, boxed)
		return
	}
	if !shape.Is[*types.Pointer](t) || !f.pkg.Shapes.IsHolder(shape.Pointee(t)) || f.pkg.Shapes.Dispatches(boxed.Type()) {
		return
	}
	for _, method := range f.pkg.declaredMethods(boxed) {
		f.mayBeCalled(value.Func{Code: f.pkg.function(method.Origin(), nil), Bound: []value.Held{{Type: t, Value: f.get(boxed.X)}}})
	}
}

// mayBeCalled notes that code out of view may call a method on its receiver at any time, and so on whatever the slots then hold:
//
//	mux.HandleFunc("/status", board.Show)
func (f *frame) mayBeCalled(method value.Func) {
	code := summary.CodeOf(method)
	isMethodValue := len(method.Bound) == 1 && shape.Receiver(code.Object) != nil
	if !f.final || !isMethodValue || !code.Load().Acts() {
		return
	}
	receiver := method.Bound[0]
	t := shape.Pointee(receiver.Type)
	if t == receiver.Type || !f.pkg.Shapes.IsHolder(t) {
		return
	}
	c, _ := call{holesOnly: true}.with([]value.Held{receiver}, nil)
	f.stores.atAnyTime(f.bind(c, f.pkg.name(code.Object), code, code.Load()).applyHoles)
}

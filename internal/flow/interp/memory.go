package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// memory is what a frame knows of its places, whatever the state.
type memory struct {
	// written and refined hold each Sym at or below which something has been stored, or been tested.
	written, refined map[*value.Sym]bool
	// swept gives the content of a place after a loop that rewrites each of its elements.
	swept map[*value.Sym]*value.Value
	// renamed gives the contents of a place that is not in the heap, after each time that it escaped.
	// That spares the heap, and so each merge, most of its entries.
	renamed   map[*value.Sym][]renaming
	origins   map[*value.Sym]*origin
	globals   map[*types.Var]*value.Sym
	variables []*types.Var // by the numbers of their Syms
	// rows gives, for the number of an Elem step, the Sym that says which row of a table it selects.
	rows    map[int]*value.Sym
	escaped []*value.Sym
	ids     int
}

type renaming struct {
	block   *ssa.BasicBlock
	content *value.Value
}

// An origin lists the package's functions whose results or writes would tell more about an unknown value.
type origin struct {
	callee types.Object
	before *origin
}

// wantSym notes that the outcome depends on a value that more analysis may tell.
func (f *frame) wantSym(s *value.Sym) {
	var callees []types.Object
	for from := f.origins[s.Top()]; from != nil; from = from.before {
		callees = append(callees, from.callee)
		if len(callees) > bound.Origins {
			return // one of so many calls is sure to hide it
		}
	}
	f.run.Needs.Results = append(f.run.Needs.Results, callees...)
	if g := f.globalOf(s); g != nil {
		f.run.Needs.Variables = append(f.run.Needs.Variables, g)
	}
}

// wantResults is like wantSym for what a function, which may be nil, returns.
func (f *frame) wantResults(fn types.Object) {
	if fn != nil && f.pkg.Env.Callee(fn).Partial {
		f.run.Needs.Results = append(f.run.Needs.Results, fn)
	}
}

func newMemory() memory {
	return memory{
		written: map[*value.Sym]bool{}, refined: map[*value.Sym]bool{}, swept: map[*value.Sym]*value.Value{},
		renamed: map[*value.Sym][]renaming{}, origins: map[*value.Sym]*origin{}, globals: map[*types.Var]*value.Sym{},
		rows: map[int]*value.Sym{},
	}
}

func (m *memory) newID() int {
	m.ids++
	return m.ids
}

func mark(marks map[*value.Sym]bool, s *value.Sym) {
	for ; s != nil && !marks[s]; s = s.Parent {
		marks[s] = true
	}
}

// unknown returns a new value of which nothing is known yet.
func (f *frame) unknown(t types.Type, gap value.Gap, from *origin) *value.Value {
	sym := f.table.NewRoot(value.Root{Kind: value.Local, Gap: gap}, t)
	if from != nil {
		f.origins[sym] = from
	}
	return value.Of(sym)
}

// allocate returns a reference to new memory.
func (f *frame) allocate(t types.Type, content *value.Value) *value.Value {
	cell := f.table.NewRoot(value.Root{Kind: value.Cell}, t)
	f.heap = f.heap.set(cell, content)
	return value.Pointer(cell)
}

func (f *frame) global(v *types.Var) *value.Sym {
	if f.globals[v] == nil {
		f.globals[v] = f.table.NewRoot(value.Root{Kind: value.Global, N: len(f.variables)}, v.Type())
		f.variables = append(f.variables, v)
	}
	return f.globals[v]
}

func (f *frame) globalOf(s *value.Sym) *types.Var {
	if s.Root.Kind == value.Global {
		return f.variables[s.Root.N]
	}
	return nil
}

// isInMemory reports whether a Sym names a place, and not a value in a register.
func isInMemory(s *value.Sym) bool {
	return s.Root.Kind == value.Cell || s.Root.Kind == value.Global || s.After(value.Deref) != nil
}

// split returns the piece of memory that a place is in, and the Syms that lead from that to the place.
func split(place *value.Sym) (object *value.Sym, within []*value.Sym) {
	for object = place; object.Parent != nil && object.Step.Kind != value.Deref; object = object.Parent {
		within = append(within, object)
	}
	slices.Reverse(within)
	return object, within
}

func (f *frame) orInitial(content *value.Value, object *value.Sym) *value.Value {
	switch {
	case content != nil:
		return content
	case object.Root.Kind == value.Cell && object.Parent == nil:
		return value.None
	case f.escapedContent(object) != nil:
		return f.escapedContent(object)
	}
	return value.Of(object)
}

// escapedContent returns what a place has held since it last escaped on a way to here, or nil.
func (f *frame) escapedContent(object *value.Sym) *value.Value {
	for _, r := range slices.Backward(f.renamed[object]) {
		if f.block == nil || f.order.Reaches(r.block, f.block) {
			return r.content
		}
	}
	return nil
}

// changed reports whether anything that a value points to may have been written by now.
func (f *frame) changed(s *value.Sym) bool {
	return f.written[s] && (f.heap.get(s) != nil || f.escapedContent(s) != nil || slices.ContainsFunc(s.Children, f.changed))
}

func (f *frame) content(object *value.Sym) *value.Value {
	return f.orInitial(f.heap.get(object), object)
}

func (f *frame) read(place *value.Sym) *value.Value {
	f.spend(1)
	object, within := split(place)
	v := f.content(object)
	for _, s := range within {
		v = f.partOf(v, s.Step)
	}
	return v
}

// placesOf returns the places that a reference may point to.
func placesOf(ref *value.Value) []*value.Sym {
	places := slices.Clip(ref.Refs)
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place != nil {
			places = append(places, place)
		}
	}
	return places
}

// load returns what a pointer points to, or the content of a map, slice or channel.
func (f *frame) load(ref *value.Value) *value.Value {
	if frozen := ref.Listed(value.Pointee); frozen != nil {
		return frozen
	}
	v := value.None
	if ref.Unknown != value.Known {
		v = &value.Value{Unknown: ref.Unknown}
	}
	for _, place := range ref.Refs {
		v = f.join(v, f.read(place))
	}
	for _, in := range ref.From {
		if place := in.Sym.Child(value.Pointee); place == nil {
			v = f.join(v, value.Of(nil))
		} else {
			v = f.join(v, f.read(place).Under(in.When))
		}
	}
	return v
}

// address returns a pointer to a part of what ref points to.
func address(ref *value.Value, step value.Step) *value.Value {
	at := &value.Value{Unknown: ref.Unknown}
	for _, place := range placesOf(ref) {
		if part := place.Child(step); part != nil {
			at.Refs = append(at.Refs, part)
		} else {
			at.Unknown = value.Bounded
		}
	}
	return at
}

func (f *frame) store(ref, v *value.Value) {
	places := placesOf(ref)
	for _, place := range places {
		if len(places) > 1 {
			f.write(place, f.join(f.read(place), v))
		} else {
			f.write(place, v)
		}
	}
}

func (f *frame) write(place *value.Sym, v *value.Value) {
	object, within := split(place)
	mark(f.written, object)
	content := f.content(object)
	each := slices.IndexFunc(within, func(s *value.Sym) bool { return s.Step.Kind == value.Elem })
	if each >= 0 && each < len(within)-1 || model.HasMade(content) {
		// for i := range list { list[i].TLS = nil }
		f.sweep(object, f.update(content, within, v))
		return
	}
	content = f.update(content, within, v)
	f.heap = f.heap.set(object, content)
	if object.After(value.Elem) != nil {
		// for _, item := range list { item.TLS = nil }
		f.swept[object] = content
	}
}

// sweep replaces a place's content, and keeps that after the loop even if it never runs: then there is no element.
func (f *frame) sweep(object *value.Sym, content *value.Value) {
	mark(f.written, object)
	f.heap, f.swept[object] = f.heap.set(object, content), content
}

// update returns content with the part that a chain of Syms leads to replaced by v.
func (f *frame) update(content *value.Value, within []*value.Sym, v *value.Value) *value.Value {
	if len(within) == 0 {
		return v
	}
	s := within[0]
	if s.Step.IsElement() && s.Type != nil && value.Simple(s.Type) && !v.IsNone() {
		return content.With(value.AnyElem, value.Empty) // which number is where tells nothing
	}
	f.spend(len(content.Parts)/16 + weight(content))
	if len(within) > 1 {
		v = f.update(content.Part(s.Step), within[1:], v)
		if s.Step.Kind == value.Elem {
			content = value.Empty
		}
	}
	content = content.With(s.Step, v)
	if field := s.Step.FieldOf(s.Parent.Type); field != nil && !field.Exported() && !content.Given && f.isData(field.Type(), v) {
		given := *content
		given.Given = true
		return &given
	}
	return content
}

// isData reports whether storing v gives a struct something to lose, as an empty map or a channel does not.
func (f *frame) isData(t types.Type, v *value.Value) bool {
	switch t.Underlying().(type) {
	case *types.Chan, *types.Signature:
		return false
	case *types.Map, *types.Slice:
		return f.load(v).HasElements()
	}
	return v.MaybeSet() && !hasEscaped(v)
}

func hasEscaped(v *value.Value) bool {
	s := v.Sym()
	return s != nil && s.Parent == nil && s.Root.Gap == value.Escaped
}

// typed gives the Syms of v, a value of type t, their types where they have none, and returns v. Syms from a fact have no types.
func typed(v *value.Value, t types.Type) *value.Value {
	if t == nil {
		return v
	}
	for _, in := range v.From {
		if in.Sym.Type == nil {
			in.Sym.Type = t
		}
	}
	for _, place := range v.Refs {
		if place.Type == nil {
			place.Type = value.Pointee.Type(t)
		}
	}
	return v
}

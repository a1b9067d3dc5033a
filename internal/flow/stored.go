package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A store is a value put into a tracked field, or into a package's variable or one of its entries.
type store struct {
	field    string
	variable *types.Var
	entry    *value.Step
	value    *value.Value
}

// A question is one that only all of the package can answer: what a field holds, or what a method does.
type question struct {
	field    string
	method   summary.Method
	answered bool
}

// answered reports whether a question that was open has an answer now.
func (p *Package) answered(q question) bool {
	if q.field != "" {
		return !q.answered && p.storedIn(q.field) != nil
	}
	return !q.answered && p.injectedSummary(q.method) != nil
}

// tracked reports whether all that is stored in a field is collected: an exported interface
// with methods, whose content may be encoded, or a field of this package through which a sink may be called.
func (p *Package) tracked(field *types.Var) bool {
	t := field.Type()
	if inStandard(field) || isTypeParam(t) {
		return false
	}
	return field.Exported() && isAbstract(t) && (p.own || !p.internal()) && codec.QualifiedName(t) != "" ||
		p.own && field.Pkg() == p.pass.Pkg && (is[*types.Signature](t) || types.IsInterface(t)) && dispatches(t)
}

func fieldKey(owner types.Type, field *types.Var) string {
	if name := codec.QualifiedName(owner); name != "" {
		return name + "." + field.Name()
	}
	return ""
}

// eachField calls f for each field of the package's named struct types.
func (p *Package) eachField(f func(owner types.Type, field *types.Var)) {
	scope := p.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		if obj, ok := scope.Lookup(name).(*types.TypeName); ok && !obj.IsAlias() {
			if structure, ok := obj.Type().Underlying().(*types.Struct); ok {
				for field := range structure.Fields() {
					if field.Pkg() == p.pass.Pkg { // not so in "type T other.T"
						f(obj.Type(), field)
					}
				}
			}
		}
	}
}

// seedStores queues the units that store into tracked fields.
func (p *Package) seedStores(used map[types.Object]bool) {
	if isStandardPackage(p.pass.Pkg) {
		return
	}
	const maxWriters, maxBytes = 16, 10_000 // past them, one store is sure to be good or unknown
	p.eachField(func(owner types.Type, field *types.Var) {
		if !p.tracked(field) {
			return
		}
		units := p.writersOf(field).units
		if p.writersOf(field).exposed || len(units) > maxWriters || slices.ContainsFunc(units, func(u *unit) bool { return u.size() > maxBytes }) {
			p.untracked = append(p.untracked, fieldKey(owner, field))
		} else {
			p.enqueueDeep(units...)
		}
	})
	for obj := range used {
		if field, ok := obj.(*types.Var); ok && field.IsField() && field.Pkg() != p.pass.Pkg && p.own && p.tracked(field) {
			p.enqueueDeep(p.writersOf(field).units...)
		}
	}
}

func (f *frame) noteTracked(instr *ssa.Store, v *value.Value) {
	f.noteGlobal(instr.Addr, nil, v)
	if at, ok := instr.Addr.(*ssa.FieldAddr); ok {
		owner := pointee(at.X.Type())
		if field := (value.Step{Kind: value.Field, N: at.Field}).FieldOf(owner); field != nil && f.tracked(field.Origin()) {
			f.storeInField(fieldKey(owner, field), v)
		}
	}
}

// storeInField records what a field is given. What comes from a parameter is left to the callers.
func (f *frame) storeInField(field string, v *value.Value) {
	if field == "" || slices.Contains(f.untracked, field) {
		return
	}
	rest := &value.Value{Unknown: v.Unknown}
	for _, h := range v.Holds {
		rest.Holds = append(rest.Holds, value.Held{Type: h.Type, Value: f.withoutCallers(h.Value)})
		if types.IsInterface(h.Type) {
			rest.Unknown = value.Unseen
		}
	}
	for _, fn := range v.Funcs {
		if rest.Funcs = append(rest.Funcs, value.Func{Code: detached(fn.Code.(*summary.Function), len(fn.Bound))}); len(fn.Bound) > 0 {
			rest.Funcs[len(rest.Funcs)-1].Bound = slices.Repeat([]value.Held{{Type: types.Typ[types.Invalid], Value: value.Any}}, len(fn.Bound))
		}
	}
	for _, in := range v.From {
		switch s := in.Sym; {
		case keyOf(s) == field: // a copy
		case isParam(s) && (s.Parent == nil || s.Parent.Parent == nil && s.Root.N < len(f.fn.FreeVars)) && len(f.sum.Stores) < maxDeferred:
			f.sum.Stores = append(f.sum.Stores, summary.Store{Field: field, Value: value.Of(s)})
			if f.unit.obj.Exported() && s.Type != nil && dispatches(s.Type) {
				rest.Set = true // importers may choose another encoder
			}
		default:
			f.wantSym(s)
			rest.Unknown = value.Unseen
		}
	}
	f.out.stores = append(f.out.stores, store{field: field, value: rest})
}

// withoutCallers returns a small value that means the same outside the function.
func (f *frame) withoutCallers(v *value.Value) *value.Value {
	return f.freeze(v, false).Trimmed(maxWritten).Rewrite(func(v *value.Value) *value.Value {
		out := &value.Value{Unknown: v.Unknown, Set: v.Set || len(v.Funcs) > 0, Parts: v.Parts}
		if v.Open() || len(v.Holds) > 0 {
			out.Unknown = value.Unseen
		}
		if v.MaybeZero() || len(v.Consts) > 0 && len(v.Parts) > 0 {
			out.Consts = value.Zero.Consts
		} else if len(v.Consts) > 0 {
			out.Set = true
		}
		return out
	})
}

// keyOf returns the key of the field that a Sym ends in, or "".
func keyOf(s *value.Sym) string {
	if s.Parent != nil {
		if field := s.Step.FieldOf(s.Parent.Type); field != nil {
			return fieldKey(s.Parent.Type, field)
		}
	}
	return ""
}

// ownStores returns all that this package stores in each tracked field.
func (p *Package) ownStores() map[string]*value.Value {
	if p.stores == nil {
		p.stores = map[string]*value.Value{}
		for _, field := range p.untracked {
			p.stores[field] = value.Any
		}
		for _, u := range p.units {
			for _, s := range u.out.stores {
				if old := p.stores[s.field]; s.field == "" || u.test {
					continue
				} else if old != nil {
					s.value = value.Join(old, s.value)
				}
				p.stores[s.field] = s.value
			}
		}
	}
	return p.stores
}

// storedIn returns the funcs or types that a field of this package is called through, if all are in view.
func (p *Package) storedIn(field string) *value.Value {
	if v := p.ownStores()[field]; v != nil && !v.Open() && !v.Set && len(v.Holds)+len(v.Funcs) == 1 {
		return v
	}
	return nil
}

// withStored returns a func or interface value with what its fields are known to hold.
func (f *frame) withStored(v *value.Value) *value.Value {
	rest := *v
	rest.From = nil
	known := value.None
	for _, in := range v.From {
		var stored *value.Value
		if key := keyOf(in.Sym); key != "" && in.Sym.Step.FieldOf(in.Sym.Parent.Type).Pkg() == f.pass.Pkg {
			if f.injected != nil {
				stored = f.storedIn(key)
			}
			f.out.questions = append(f.out.questions, question{field: key, answered: stored != nil})
		}
		if stored == nil {
			rest.From = append(rest.From, in)
		} else {
			known = value.Join(known, stored)
		}
	}
	return value.Join(&rest, known)
}

// storedIfClosed returns the types that are stored in a field anywhere in view, or nil if one store is not known.
func (p *Package) storedIfClosed(owner types.Type, field *types.Var) *value.Value {
	if field = field.Origin(); !field.Exported() || !isAbstract(field.Type()) || !p.tracked(field) {
		return nil
	}
	key := fieldKey(owner, field)
	all := value.None
	add := func(s *summary.Summary) {
		if s != nil && len(s.Results) == 1 {
			all = value.Join(all, s.Results[0])
		}
	}
	if own := p.ownStores()[key]; own != nil {
		all = own
	}
	if field.Pkg() != p.pass.Pkg {
		// One that is rebuilt from a fact has no position, and its own facts are out of reach.
		if !field.Pos().IsValid() || p.writersOf(field).exposed {
			return nil
		}
		add(p.stated(field))
	}
	for _, program := range p.inView {
		if program.Overflow {
			return nil
		}
		for _, stored := range program.Stored {
			if stored.Field == key {
				add(p.decoder.Decode(stored.Summary))
			}
		}
	}
	if all.Open() || len(all.Holds) == 0 {
		return nil
	}
	return all
}

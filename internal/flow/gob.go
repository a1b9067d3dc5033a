package flow

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/typename"
	"github.com/serialvet/serialvet/internal/value"
)

// RegistryKey returns the key under which gob knows a type. T and *T register each other.
func RegistryKey(t types.Type) string {
	for range 8 {
		if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
			t = pointer.Elem()
		}
	}
	return typename.Key(t)
}

// register records the types that reach gob.Register.
func (f *frame) register(h summary.Hole, at subject) {
	if param, ok := types.Unalias(pointee(at.Type)).(*types.TypeParam); ok {
		h.TypeParam, h.Whole = slices.Index(f.sum.TypeParams, param)+1, true
		f.addHole(h, value.Input{}, at.site)
		// A type argument that is an interface says nothing of the value's type.
		f.out.registersAny = f.out.registersAny || h.TypeParam == 0
		return
	}
	if !types.IsInterface(at.Type) {
		f.out.registered = append(f.out.registered, RegistryKey(at.Type))
		f.out.registersAny = f.out.registersAny || IsGeneric(at.Type)
		return
	}
	for _, held := range at.Value.Holds {
		f.register(h, subject{Held: held, site: at.site})
	}
	unknown := at.Value.Unknown != value.Known || at.Value.Set
	for _, in := range at.Value.From {
		f.wantSym(in.Sym)
		if isParam(in.Sym) && in.Sym.After(value.Field) == nil && f.callersInView() {
			// Whatever a guard says, it may be registered.
			h.TypeParam, h.Whole = 0, true
			f.addHole(h, value.Input{Sym: in.Sym}, at.site)
		} else {
			unknown = true
		}
	}
	f.out.registersAny = f.out.registersAny || unknown
}

// callersInView reports whether each call of the function applies its summary: it is not
// a closure or a method, which may be called through a func value or an interface.
func (f *frame) callersInView() bool {
	return f.fn.Parent() == nil && receiverOf(f.unit.obj) == nil && !f.usedAsValue(f.unit.obj)
}

// Registry returns the keys of the types that this package registers, and whether it may register any other.
func (p *Package) Registry() (keys []string, more bool) {
	usesGob := len(p.registrars) > 0
	more = slices.ContainsFunc(p.registrars, p.usedAsValue)
	for _, u := range p.units {
		keys, more = append(keys, u.out.registered...), more || u.out.registersAny || u.failure != "" && usesGob
	}
	return keys, more
}

// HandsOut reports whether an exported function or variable gives importers a value of type t, which they can register.
func (p *Package) HandsOut(t types.Type) (found bool) {
	key := RegistryKey(t)
	look := func(t types.Type, v *value.Value) {
		if found = found || RegistryKey(t) == key; v != nil && (holdsAny(t) || isAbstract(t)) {
			v.Visit(func(v *value.Value) bool {
				found = found || slices.ContainsFunc(v.Holds, func(h value.Held) bool { return RegistryKey(h.Type) == key })
				return len(v.Holds) == 0
			})
		}
	}
	for _, name := range p.pass.Pkg.Scope().Names() {
		if alias, ok := p.pass.Pkg.Scope().Lookup(name).(*types.TypeName); ok && alias.Exported() {
			look(alias.Type(), nil)
		}
	}
	for _, u := range p.units {
		if g, ok := u.obj.(*types.Var); ok && g.Exported() {
			p.want(u)
			for _, s := range u.out.stores {
				look(types.Universe.Lookup("any").Type(), s.value)
			}
		} else if sig := u.signature(); sig != nil && u.obj.Exported() && sig.Recv() == nil {
			for i := range sig.Results().Len() {
				var result *value.Value
				if u.summary != nil && i < len(u.summary.Results) {
					result = u.summary.Results[i]
				}
				look(sig.Results().At(i).Type(), result)
			}
		}
	}
	return found
}

// Entries returns the exported functions through which importers reach an Encode, as "path.Name".
// always says that it may run whatever they call.
func (p *Package) Entries(e Encode) (entries []string, always bool) {
	return p.entries([]*unit{e.unit})
}

// EntriesVia is like Entries for code behind those entries of other packages.
func (p *Package) EntriesVia(imported []string) (entries []string, always bool) {
	var users []*unit
	for _, pkg := range p.pass.Pkg.Imports() {
		for _, entry := range imported {
			if n := len(pkg.Path()); len(entry) > n && entry[:n+1] == pkg.Path()+"." {
				users = append(users, p.usersOf(pkg.Scope().Lookup(entry[n+1:]))...)
			}
		}
	}
	return p.entries(users)
}

func (p *Package) entries(work []*unit) (entries []string, always bool) {
	seen := map[*unit]bool{}
	for ; len(work) > 0; work = work[1:] {
		u := work[0]
		if seen[u] || u.test {
			continue
		}
		if seen[u] = true; u.signature() == nil || receiverOf(u.obj) != nil || u.obj.Name() == "init" || u.obj.Name() == "main" {
			return nil, true
		}
		if u.obj.Exported() {
			entries = append(entries, p.pass.Pkg.Path()+"."+u.obj.Name())
		}
		work = append(work, p.usersOf(u.obj)...)
	}
	slices.Sort(entries)
	return entries, false
}

package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// learnGlobal works out a variable's value for a unit that needs it, and reports whether that is known and new.
func (p *Package) learnGlobal(u *unit, g *types.Var) bool {
	if slices.Contains(u.globals, g) || p.valueOf(g) == nil {
		return false
	}
	u.globals = append(u.globals, g)
	return true
}

// valueOf returns the value of a package's variable if all that it is given is in view, or nil.
func (p *Package) valueOf(g *types.Var) *value.Value {
	if g.Pkg() != p.pass.Pkg {
		if s := p.stated(g); s != nil && len(s.Results) == 1 && !p.writersOf(g).changed() {
			return s.Results[0]
		}
		return nil
	}
	w := p.writersOf(g)
	units, assigned := w.units, w.assigned
	if initial := p.unitOf(g); initial != nil {
		units, assigned = append([]*unit{initial}, units...), assigned+1
	}
	// Of two values, which one is there at the call is not known.
	if assigned != 1 || w.exposed || w.entries && !dispatches(g.Type()) {
		return nil
	}
	whole, entries := value.None, value.None
	for _, u := range units {
		if p.want(u); u.running || u.failure != "" {
			return nil
		}
		for _, s := range u.out.stores {
			switch {
			case s.variable != g:
			case s.value.Mentions(isParam):
				return nil
			case s.entry == nil:
				whole = s.value
			case entries.Listed(*s.entry) != nil || s.value.Open():
				return nil
			default:
				entries = entries.With(*s.entry, s.value)
			}
		}
	}
	for _, entry := range entries.Parts {
		content := whole.Part(value.Pointee)
		if content.Listed(entry.Step) != nil {
			return nil
		}
		whole = whole.With(value.Pointee, content.With(entry.Step, entry.Value))
	}
	if whole.Plain() || whole.IsNone() {
		return nil
	}
	return whole
}

// loadGlobals puts the values of the variables that the unit needs into the heap.
func (f *frame) loadGlobals() {
	b := &binding{frame: f, call: new(call), callee: new(summary.Summary)}
	for _, g := range f.unit.globals {
		if v := f.valueOf(g); v != nil {
			if g.Exported() {
				v = v.Rewrite(func(v *value.Value) *value.Value { return readFrom(g, v) })
			}
			f.heap = f.heap.set(f.global(g), b.value(v))
		}
	}
}

// readFrom marks the funcs in v as coming from a variable that importers can set.
func readFrom(g *types.Var, v *value.Value) *value.Value {
	if len(v.Funcs) == 0 {
		return v
	}
	marked := *v
	marked.Funcs = slices.Clone(v.Funcs)
	for i, fn := range v.Funcs {
		code := *fn.Code.(*summary.Function)
		code.Variable, marked.Funcs[i].Code = variableKey(g), &code
	}
	return &marked
}

func variableKey(g *types.Var) string { return g.Pkg().Path() + "." + g.Name() }

func (f *frame) noteGlobal(at ssa.Value, entry *value.Step, v *value.Value) {
	global, ok := at.(*ssa.Global)
	if !ok || !f.final || !f.unit.wanted {
		return
	}
	if g, ok := global.Object().(*types.Var); ok && g.Pkg() == f.pass.Pkg {
		frozen := f.freeze(v, true)
		f.wantResult(frozen)
		f.out.stores = append(f.out.stores, store{variable: g, entry: entry, value: f.exported(frozen)})
	}
}

func (f *frame) noteEntry(instr *ssa.MapUpdate, step value.Step, v *value.Value) {
	if load, ok := instr.Map.(*ssa.UnOp); ok {
		if step.Kind != value.Entry {
			step = value.AnyElem
		}
		f.noteGlobal(load.X, &step, v)
	}
}

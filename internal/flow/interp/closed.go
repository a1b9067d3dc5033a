package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// dependsOnCallers reports whether only the callers know what a frozen value puts before an encoder.
// contentOnly says that it does not matter which holder or node of a graph it has.
func (sl *slots) dependsOnCallers(v *value.Value, contentOnly bool) bool {
	matters := sl.pkg.Shapes.IsWiring
	if contentOnly {
		matters = sl.pkg.Shapes.IsContent
	}
	isSupplied := func(in value.Input) bool {
		return (in.Sym.Type == nil || matters(in.Sym.Type)) && sl.isSupplied(in.Sym)
	}
	wiring := false
	eachSurface(v, func(v *value.Value) {
		wiring = wiring || slices.ContainsFunc(v.From, isSupplied) || slices.ContainsFunc(v.Funcs, sl.capturesSupplied)
	})
	return wiring || v.Mentions(func(s *value.Sym) bool { return s.Type != nil && isOpenToContent(s.Type) && sl.isSupplied(s) })
}

// isOpenToContent reports whether a t holds what its type does not show, and what that is may be followed.
func isOpenToContent(t types.Type) bool {
	return shape.HoldsAny(t) || shape.IsAbstract(t) && !shape.IsStandard(t)
}

// isSupplied reports whether the callers know what s is, and no slot does.
func (sl *slots) isSupplied(s *value.Sym) bool {
	return s.Root.Kind == value.Updated || s.FromCaller() && sl.locate(s).at == nil
}

// capturesSupplied reports whether a func has captured something of the callers' that it may call, or an any that it returns.
func (sl *slots) capturesSupplied(fn value.Func) bool {
	returnsIt := returnsCapturedAny(fn)
	return slices.ContainsFunc(fn.Bound, func(captured value.Held) bool {
		return captured.Value.Mentions(func(s *value.Sym) bool { return (returnsIt || sl.pkg.Shapes.Dispatches(s.Type)) && sl.isSupplied(s) })
	})
}

func returnsCapturedAny(fn value.Func) bool {
	isCapturedAny := func(from *value.Sym) bool {
		isCaptured := from.Root.Kind == value.Param && from.Root.N < len(fn.Bound)
		return isCaptured && from.Type != nil && shape.HoldsAny(from.Type)
	}
	s := summary.CodeOf(fn).Load()
	return s != nil && slices.ContainsFunc(s.Results, func(result *value.Value) bool { return result.Mentions(isCapturedAny) })
}

// eachSurface calls visit for v, and for what it holds, points to or has as an element, but for no struct's field.
func eachSurface(v *value.Value, visit func(*value.Value)) {
	seen := map[*value.Value]bool{}
	for work := []*value.Value{v}; len(work) > 0; work = work[1:] {
		v := work[0]
		if seen[v] {
			continue
		}
		seen[v] = true
		visit(v)
		for _, h := range v.Holds {
			work = append(work, h.Value)
		}
		for _, p := range v.Parts {
			if p.Step.Kind != value.Field {
				work = append(work, p.Value)
			}
		}
	}
}

// closed returns a frozen value of type t, which may be nil, in terms that mean the same everywhere: those of slots and instances.
func (sl *slots) closed(v *value.Value, t types.Type) *value.Value {
	v = v.Trimmed(bound.ResultValues.Most()).Rewrite(func(v *value.Value) *value.Value {
		if len(v.From)+len(v.Consts)+len(v.Holds)+len(v.Funcs) == 0 || v == value.Zero {
			return v
		}
		out := &value.Value{Unknown: v.Unknown, Set: v.Set, Given: v.Given, Instance: v.Instance, Parts: v.Parts}
		for _, c := range v.Consts {
			out.Consts = append(out.Consts, value.Const{Text: c.Text})
		}
		for _, in := range v.From {
			sl.closeInput(out, in)
		}
		for _, h := range v.Holds {
			out.Holds = append(out.Holds, value.Held{Type: h.Type, Value: sl.shared(h.Value, h.Type), Checked: h.Checked})
		}
		for _, fn := range v.Funcs {
			closed := value.Func{Code: detached(summary.CodeOf(fn), len(fn.Bound))}
			for _, h := range fn.Bound {
				closed.Bound = append(closed.Bound, value.Held{Type: h.Type, Value: sl.shared(h.Value, h.Type)})
			}
			out.Funcs = append(out.Funcs, closed)
		}
		return out.WithoutImplied()
	})
	return sl.shared(v, t)
}

// closeInput adds to out what an input is to code outside the function.
func (sl *slots) closeInput(out *value.Value, in value.Input) {
	t := in.Sym.Type
	if in.BehindOpaqueGuard() && (t == nil || types.IsInterface(t)) {
		out.Unknown = value.Guarded
		return
	}
	var s *value.Sym
	if t == nil || sl.pkg.Shapes.IsWiring(t) || shape.IsAbstract(t) {
		s = sl.inSlot(in.Sym)
	}
	if s == nil && t != nil && sl.pkg.Shapes.IsHolder(shape.Pointee(t)) {
		if path := sl.pathOf(in.Sym); !path.IsZero() {
			s = sl.mem.Slot(path, nil)
		}
	}
	if s == nil && in.Sym.Root.Kind == value.Slot {
		s = in.Sym
	}
	if s != nil {
		when := conditionsIn(in.When, func(c *value.Sym) *value.Sym { return value.Rebase(c, in.Sym, s) })
		out.From = append(out.From, value.Input{Sym: s, When: when, Escaped: in.Escaped})
		return
	}
	out.Unknown = max(out.Unknown, in.Sym.Root.Gap, value.Unseen)
	if sl.pkg.Budget.Evidence && t != nil && shape.Is[*types.Basic](t) {
		out.Given = out.Given || in.Sym.Step.Kind != value.Field // a copy of another field gives no more than that had
	}
}

// shared returns a value of type t with the slots of its holders read through their records: other code may store there later.
func (sl *slots) shared(v *value.Value, t types.Type) *value.Value {
	if t == nil || !sl.pkg.Shapes.IsHolder(shape.Core(t)) {
		return v
	}
	structure, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		for _, p := range v.Parts {
			if p.Step == value.Pointee {
				v = v.With(p.Step, sl.shared(p.Value, p.Step.Type(t)))
			}
		}
		return v
	}
	for i := range structure.NumFields() {
		if field := structure.Field(i); !v.Instance.IsZero() && sl.pkg.Env.Tracks(t, field.Origin()) {
			slot := sl.mem.Slot(shape.FieldSlot(t, field).WithRoot(v.Instance), field.Type())
			v = v.With(value.Step{Kind: value.Field, N: i}, value.Of(slot))
		}
	}
	return v
}

// describe notes in a put's header which holders a closed value is, and whether it may be unknown.
func (sl *slots) describe(put *summary.Header, v *value.Value) {
	put.Open = v.Unknown != value.Known && v.Instance.IsZero()
	eachSurface(v, func(v *value.Value) {
		if !v.Instance.IsZero() {
			put.Refers = append(put.Refers, v.Instance)
		}
		for _, in := range v.From {
			if in.Sym.Fields() == 0 && v.Instance.IsZero() {
				put.Refers = append(put.Refers, in.Sym.Root.Path)
			}
		}
		for _, c := range v.Consts {
			if intrinsic.IsFormat(c.Text) {
				put.Refers = append(put.Refers, slotpath.New(slotpath.Step{Kind: slotpath.Logger, Name: c.Text}))
			}
		}
	})
}

// matters reports whether a value has anything in an interface or func that an encoder, or a call, could make more of than a string or number.
func matters(v *value.Value) bool {
	return v.Contains(func(v *value.Value) bool {
		return len(v.Funcs) > 0 ||
			slices.ContainsFunc(v.Holds, func(h value.Held) bool { _, basic := h.Type.(*types.Basic); return !basic || !value.Simple(h.Type) }) ||
			slices.ContainsFunc(v.From, func(in value.Input) bool { return in.Sym.Root.Kind == value.Slot })
	})
}

// exported returns a frozen value in terms that mean something to callers.
func (sl *slots) exported(v *value.Value) *value.Value {
	return v.Trimmed(bound.ResultValues.Most()).Rewrite(func(v *value.Value) *value.Value {
		if v.IsShared() {
			return v
		}
		out := &value.Value{Unknown: v.Unknown, Set: v.Set, Instance: v.Instance, Parts: v.Parts}
		// Data that a constructor chose for itself is not given at the call.
		out.Given = v.Given && slices.ContainsFunc(v.Parts, func(p value.Part) bool { return p.Value.Mentions((*value.Sym).FromCaller) })
		for _, c := range v.Consts {
			out.Consts = append(out.Consts, value.Const{Text: c.Text, When: ofParams(c.When)})
		}
		for _, in := range v.From {
			switch {
			case in.BehindOpaqueGuard() && (in.Sym.Type == nil || types.IsInterface(in.Sym.Type)):
				out.Unknown = value.Guarded
			case in.Sym.FromCaller():
				out.From = append(out.From, value.Input{Sym: in.Sym, When: forCallers(in.When)})
			case !sl.mem.InstanceOf(in.Sym).IsZero():
				out.Unknown, out.Instance = value.Escaped, sl.mem.InstanceOf(in.Sym)
			case in.Sym.Root.Gap == value.Decoded && !in.Escaped:
				out.Unknown = max(out.Unknown, value.Decoded)
			default:
				sl.closeInput(out, in)
			}
		}
		for _, h := range v.Holds {
			out.Holds = append(out.Holds, value.Held{Type: h.Type, Value: h.Value, When: forCallers(h.When), Checked: h.Checked})
		}
		for _, fn := range v.Funcs {
			out.Funcs = append(out.Funcs, value.Func{Code: detached(summary.CodeOf(fn), len(fn.Bound)), Bound: fn.Bound, When: forCallers(fn.When)})
		}
		return out.WithoutImplied()
	})
}

// detached returns a closure as callers see it. What it does with captured variables was dealt with where it was made.
func detached(code *summary.Function, captured int) *summary.Function {
	if !code.Literal {
		return code
	}
	s := code.Load()
	outside := *s
	outside.Holes = slices.DeleteFunc(slices.Clone(s.Holes), func(h summary.Hole) bool {
		return h.In == nil || h.In.Root.Kind == value.Param && h.In.Root.N < captured
	})
	return &summary.Function{Name: code.Name, Load: func() *summary.Summary { return &outside }}
}

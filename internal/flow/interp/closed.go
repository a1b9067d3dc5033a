package interp

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// wantStored follows the calls that a stored or passed value comes from, and the funcs in it whose results may be encoded.
func (f *frame) wantStored(v *value.Value) {
	shapes := f.pkg.Shapes
	v.Visit(func(v *value.Value) bool {
		for _, in := range v.From {
			if t := in.Sym.Type; t != nil && (shapes.IsWiring(t) || shape.IsAbstract(t)) {
				f.wantSym(in.Sym)
			}
		}
		for _, fn := range v.Funcs {
			code := summary.CodeOf(fn).Object
			if code != nil && shape.HasResult(code.Type().Underlying().(*types.Signature), shapes.Carries) {
				f.wantResults(code)
			}
		}
		return true
	})
}

// dependsOnCallers reports whether only the callers know what a frozen value puts before an encoder.
func (f *frame) dependsOnCallers(v *value.Value) bool {
	shapes := f.pkg.Shapes
	supplied := func(s *value.Sym) bool {
		return s.Root.Kind == value.Updated || s.FromCaller() && f.locate(s).at == nil
	}
	wiring := false
	eachSurface(v, func(v *value.Value) {
		wiring = wiring || slices.ContainsFunc(v.From, func(in value.Input) bool {
			return supplied(in.Sym) && (in.Sym.Type == nil || shapes.IsWiring(in.Sym.Type))
		})
		for _, fn := range v.Funcs {
			s := summary.CodeOf(fn).Load()
			returnsIt := s != nil && slices.ContainsFunc(s.Results, func(result *value.Value) bool {
				return result.Mentions(func(from *value.Sym) bool {
					return from.Root.Kind == value.Param && from.Root.N < len(fn.Bound) && from.Type != nil && shape.HoldsAny(from.Type)
				})
			})
			for _, captured := range fn.Bound {
				wiring = wiring || captured.Value.Mentions(func(s *value.Sym) bool { return supplied(s) && (returnsIt || shapes.Dispatches(s.Type)) })
			}
		}
	})
	return wiring || v.Mentions(func(s *value.Sym) bool {
		return supplied(s) && s.Type != nil && (shape.HoldsAny(s.Type) || shape.IsAbstract(s.Type) && !shape.IsStandard(s.Type))
	})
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
func (f *frame) closed(v *value.Value, t types.Type) *value.Value {
	v = v.Trimmed(bound.ResultValues).Rewrite(func(v *value.Value) *value.Value {
		if len(v.From)+len(v.Consts)+len(v.Holds)+len(v.Funcs) == 0 || v == value.Zero {
			return v
		}
		out := &value.Value{Unknown: v.Unknown, Set: v.Set, Given: v.Given, Instance: v.Instance, Parts: v.Parts}
		for _, c := range v.Consts {
			out.Consts = append(out.Consts, value.Const{Text: c.Text})
		}
		for _, in := range v.From {
			f.closeInput(out, in)
		}
		for _, h := range v.Holds {
			out.Holds = append(out.Holds, value.Held{Type: h.Type, Value: f.shared(h.Value, h.Type, 0), Checked: h.Checked})
		}
		for _, fn := range v.Funcs {
			closed := value.Func{Code: detached(summary.CodeOf(fn), len(fn.Bound))}
			for _, h := range fn.Bound {
				closed.Bound = append(closed.Bound, value.Held{Type: h.Type, Value: f.shared(h.Value, h.Type, 0)})
			}
			out.Funcs = append(out.Funcs, closed)
		}
		return out
	})
	return f.shared(v, t, 0)
}

// closeInput adds to out what an input is to code outside the function.
func (f *frame) closeInput(out *value.Value, in value.Input) {
	t := in.Sym.Type
	if in.BehindOpaqueGuard() && (t == nil || types.IsInterface(t)) {
		out.Unknown = value.Guarded
		return
	}
	var s *value.Sym
	if t == nil || f.pkg.Shapes.IsWiring(t) || shape.IsAbstract(t) {
		s = f.inSlot(in.Sym)
	}
	if s == nil && t != nil && f.pkg.Shapes.IsHolder(shape.Pointee(t)) {
		if path := f.pathOf(in.Sym); !path.IsZero() {
			s = f.slot(path, nil)
		}
	}
	if s == nil && in.Sym.Root.Kind == value.Slot {
		s = in.Sym
	}
	if s != nil {
		when := conditionsIn(in.When, func(c *value.Sym) *value.Sym { return rebase(c, in.Sym, s) })
		out.From = append(out.From, value.Input{Sym: s, When: when, Escaped: in.Escaped})
		return
	}
	out.Unknown = max(out.Unknown, in.Sym.Root.Gap, value.Unseen)
	out.Given = out.Given || f.pkg.Own && t != nil && shape.Is[*types.Basic](t) && in.Sym.Step.Kind != value.Field
}

// shared returns a value of type t with the slots of its holders read through their records: other code may store there later.
func (f *frame) shared(v *value.Value, t types.Type, depth int) *value.Value {
	if t == nil || depth > bound.Fields || !f.pkg.Shapes.IsHolder(shape.Core(t)) {
		return v
	}
	structure, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		for _, p := range v.Parts {
			if p.Step == value.Pointee {
				v = v.With(p.Step, f.shared(p.Value, p.Step.Type(t), depth+1))
			}
		}
		return v
	}
	for i := range structure.NumFields() {
		if field := structure.Field(i); !v.Instance.IsZero() && f.pkg.Env.Tracks(t, field.Origin()) {
			slot := f.slot(shape.FieldSlot(t, field).WithRoot(v.Instance), field.Type())
			v = v.With(value.Step{Kind: value.Field, N: i}, value.Of(slot))
		}
	}
	return v
}

// describe notes in a put's header which holders a closed value is, and whether it may be unknown.
func (f *frame) describe(put *summary.Header, v *value.Value) {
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
			if model.IsFormat(c.Text) {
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

// checkedHere returns a frozen value with its faulty types marked as checked, or nil if it has none.
// A value that goes to the callers for the sake of its contents would otherwise never be checked where no caller is in view:
//
//	func (c *Client) Create(r Request) { c.codec.Encode(r) } // Request has a channel and an any
func (f *frame) checkedHere(v *value.Value) *value.Value {
	if !f.pkg.Own {
		return nil
	}
	isNews := func(h value.Held) bool {
		return !h.Checked && !types.IsInterface(h.Type) && !shape.IsGeneric(h.Type) && f.pkg.Walker.MayFail(h.Type)
	}
	marked := v.Rewrite(func(v *value.Value) *value.Value {
		if !slices.ContainsFunc(v.Holds, isNews) {
			return v
		}
		next := *v
		next.Holds = slices.Clone(v.Holds)
		for i, h := range next.Holds {
			next.Holds[i].Checked = h.Checked || isNews(h)
		}
		return &next
	})
	if marked == v {
		return nil
	}
	return marked
}

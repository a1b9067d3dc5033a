package flow

import (
	"cmp"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/codec"
	"github.com/serialvet/serialvet/internal/culprit"
	"github.com/serialvet/serialvet/internal/summary"
	"github.com/serialvet/serialvet/internal/value"
)

// A subject is the part of an argument that a hole stands for.
type subject struct {
	value.Held
	path culprit.Path
	site summary.Site
}

// applyHole sends each part of the arguments that a hole stands for to its encoder.
func (b *binding) applyHole(h summary.Hole) {
	if h.Variable = cmp.Or(h.Variable, b.variable); h.Later && b.undone(h) {
		return
	}
	if b.silenced(h) || b.call.queuesOnly && !throughChannel(h.In) {
		return
	}
	if h.Options && !b.applyOptions(&h) {
		return
	}
	if !h.Registers && b.excused(&h) {
		return
	}
	site := b.siteOf(h.In)
	if h.Site.Pos.IsValid() {
		site = h.Site
	} else {
		h.Route = b.route(h.Route)
	}
	if h.In == nil {
		at := subject{Held: value.Held{Value: value.Any}, site: site}
		if h.Zero {
			at.Value = value.Zero
		}
		b.encodeSubject(h, at)
		return
	}
	chain := h.In.Chain()
	arg := b.sym(chain[0])
	if h.Reflected {
		h.Reflected, arg = false, b.reflected(h.In)
	}
	b.reach(h, chain[1:], subject{arg, culprit.Path{Root: arg.Type}, site})
}

// reflected returns the value that an argument is the reflect.ValueOf of.
func (b *binding) reflected(param *value.Sym) value.Held {
	if n := param.Root.N; n < len(b.call.args) {
		if made, ok := b.call.args[n].reg.(*ssa.Call); ok {
			if maker := calleeOf(&made.Call); maker != nil && nameIn(nil, maker) == "reflect.ValueOf" {
				return value.Held{Type: made.Call.Args[0].Type(), Value: b.get(made.Call.Args[0])}
			}
		}
	}
	return value.Held{Value: value.None}
}

func throughChannel(s *value.Sym) bool {
	return s != nil && slices.ContainsFunc(s.Chain(), func(s *value.Sym) bool { return s.Type != nil && is[*types.Chan](s.Type) })
}

// reach follows a hole's steps through the caller's value.
func (b *binding) reach(h summary.Hole, rest []*value.Sym, at subject) {
	if at.Value.IsNone() {
		return
	}
	if len(rest) == 0 {
		b.encodeSubject(h, at)
		return
	}
	s := rest[0]
	if s.Step.Kind == value.Elem || s.Step.Kind == value.Tail {
		b.eachElement(s, at.Held, func(p value.Part) { b.reach(h, rest[1:], b.into(at, s, p.Step, b.fixed[s])) })
		return
	}
	step := b.step(s.Step)
	b.reach(h, rest[1:], b.into(at, s, step, b.part(at.Held, step)))
}

// into returns the subject one step further.
func (b *binding) into(at subject, s *value.Sym, step value.Step, part value.Held) subject {
	next := subject{part, at.path, at.site}
	switch {
	case part.Type == nil || step.Kind == value.Deref:
	case step.Kind == value.Field:
		next.path = at.path.Then(culprit.Step{Kind: codec.Field, Field: step.FieldOf(at.Type), Type: part.Type})
	case step.Kind == value.Returned:
		next.path = culprit.Path{Root: part.Type}
	case step.Kind == value.Assert:
		next.path = at.path.Then(culprit.Step{Kind: codec.Content, Type: part.Type})
	case step.Kind == value.Key:
		next.path = at.path.Then(culprit.Step{Kind: codec.Key, Type: part.Type})
	case step.Kind == value.Index && len(at.path.Steps) == 0 && b.gathered(s):
		next.path = culprit.Path{Root: part.Type}
		if next.site.Arg += step.N; step == value.Last {
			next.site.Arg += len(at.Value.Parts)
		}
	default:
		next.path = at.path.Then(culprit.Step{Kind: codec.Element, Text: step.Text, Type: part.Type})
	}
	return next
}

// gathered reports whether a Sym's parameter is variadic, and the call lists its elements.
func (b *binding) gathered(s *value.Sym) bool {
	if s.Root.N >= len(b.call.args) || b.call.args[s.Root.N].reg == nil {
		return false
	}
	_, ok := varargs(b.call.args[s.Root.N].reg)
	return ok
}

func (b *binding) encodeSubject(h summary.Hole, at subject) {
	for _, c := range h.When {
		if c.Sym.Parent != nil && c.Sym.After(value.Field) != nil && len(at.Value.Holds) > 0 {
			if made := b.sym(c.Sym.Top()).Value.Sym(); made != nil && made.Root.Gap == value.Result {
				b.wantSym(made) // its constructor may decide the guard
			}
		}
	}
	when, ok := b.when(h.When)
	if ok {
		when, ok = b.frame.when.And(when)
	}
	if h.TypeParam > 0 && h.TypeParam <= len(b.typeArgs) {
		at.Type = b.typeArgs[h.TypeParam-1]
	}
	if at.Type == nil && !h.Whole && at.Value.Plain() {
		at.Type = types.Universe.Lookup("any").Type() // the callers know its type
	}
	if !ok || at.Type == nil {
		return
	}
	if at.path.Root == nil || h.TypeParam > 0 && (len(at.path.Steps) == 0 || slices.ContainsFunc(at.path.Steps, hidden)) {
		at.path = culprit.Path{Root: at.Type}
	}
	if at.Value = b.freeze(at.Value, false).Under(when); h.Escaped {
		at.Value = at.Value.Blurred()
	}
	if h.When = when; h.Registers {
		b.register(h, at)
	} else {
		b.encode(h, at, b.call)
	}
}

func hidden(step culprit.Step) bool { return step.Field != nil && !step.Field.Exported() }

// applyOptions sets the mode that a call's options select, and reports whether all of them are known.
func (b *binding) applyOptions(h *summary.Hole) bool {
	if len(b.call.args) == 0 {
		return false
	}
	options, ok := varargs(b.call.args[len(b.call.args)-1].reg)
	choose := codec.Lookup(h.Codec).Option
	for _, option := range options {
		made, isCall := unboxed(option).(*ssa.Call)
		if !ok || !isCall || choose == nil {
			return false
		}
		maker, isFunc := calleeOf(&made.Call).(*types.Func)
		if !isFunc {
			return false
		}
		on := true
		if args := made.Call.Args; len(args) == 1 && basicInfo(args[0].Type())&types.IsBoolean != 0 {
			text, known := b.get(args[0]).Constant()
			if on = text != ""; !known {
				return false
			}
		}
		h.Mode, ok = choose(h.Mode, maker.FullName(), on)
	}
	return ok
}

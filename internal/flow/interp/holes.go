package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/serialvet/serialvet/internal/flow/idiom"
	"github.com/serialvet/serialvet/internal/flow/intrinsic"
	"github.com/serialvet/serialvet/internal/flow/memory"
	"github.com/serialvet/serialvet/internal/flow/shape"
	"github.com/serialvet/serialvet/internal/flow/ssafn"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/culprit"
)

// A subject is the part of an argument that a hole stands for.
type subject struct {
	value.Held
	path culprit.Path
	site summary.Site
	// logger is the logger that the value is given to, or nil.
	logger  *value.Value
	purpose Purpose
}

// applyHole sends each part of the arguments that a hole stands for to its encoder.
func (b *binding) applyHole(h summary.Hole) {
	if b.variable != "" {
		h.Pending = h.Pending.With(summary.Unchanged, b.variable)
	}
	if b.call.queuesOnly && !throughChannel(h.In) {
		return
	}
	if h.Options && !b.applyOptions(&h) {
		return
	}
	at := subject{Held: value.Held{Value: value.Any}, site: b.siteOf(h.In)}
	if b.f.pkg.Env.Silenced(h.Target) {
		at.purpose = OutOfForce
	} else if h.Registry == "" {
		at.purpose = b.purpose(&h)
	}
	if h.Site.Pos.IsValid() {
		at.site = h.Site
	} else {
		h.Route = b.route(h.Route)
	}
	_, isPlainCall := b.call.instr.(*ssa.Call)
	h.Exposed = h.Exposed || !isPlainCall
	if h.In == nil {
		if h.Zero {
			at.Value = value.Zero
		}
		b.encodeSubject(h, at)
		return
	}
	chain := h.In.Chain()
	if h.Later || b.f.stores.unordered {
		b.shareHolders(chain)
	}
	at.Held = b.sym(chain[0])
	at.path.Root = at.Type
	b.reach(h, chain[1:], at)
}

// shareHolders makes the holders on a hole's way that are known here be read through their slots, where others may store later.
func (b *binding) shareHolders(chain []*value.Sym) {
	for _, s := range chain[1:] {
		if s.Step.Kind != value.Deref {
			continue
		}
		for _, place := range b.sym(s.Parent).Value.Refs {
			if !b.f.mem.Read(place).Instance.IsZero() {
				b.f.mem.ForgetHolder(place)
			}
		}
	}
}

// reach follows a hole's steps through the caller's value.
func (b *binding) reach(h summary.Hole, rest []*value.Sym, at subject) {
	if at.Value.IsNone() || !b.f.mem.Spend(1) {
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
	at = b.into(at, s, step, b.f.part(at.Held, step))
	if step.Kind == value.Returned && h.Reply != nil {
		at.path = inReply(h.Reply, at.Type)
	}
	b.reach(h, rest[1:], at)
}

// into returns the subject one step further.
func (b *binding) into(at subject, s *value.Sym, step value.Step, part value.Held) subject {
	next := at
	next.Held = part
	switch {
	case part.Type == nil || step.Kind == value.Deref:
	case step.Kind == value.Field:
		next.path = at.path.Then(culprit.Step{Kind: codec.Field, Field: step.FieldOf(at.Type), Type: part.Type})
	case step.Kind == value.Returned || step.Kind == value.Mirrored:
		next.path = culprit.Path{Root: part.Type}
	case step.Kind == value.Assert:
		next.path = at.path.Then(culprit.Step{Kind: codec.Content, Type: part.Type})
	case step.Kind == value.Key:
		next.path = at.path.Then(culprit.Step{Kind: codec.Key, Type: part.Type})
	case step.Kind == value.Index && len(at.path.Steps) == 0 && b.gathered(s):
		next.path = culprit.Path{Root: part.Type}
		next.site.Arg += step.N
		if step == value.Last {
			next.site.Arg += len(at.Value.Parts)
		}
	default:
		next.path = at.path.Then(culprit.Step{Kind: codec.Element, Text: step.Text, Type: part.Type})
	}
	return next
}

// gathered reports whether a Sym's parameter is variadic, and the call lists its elements.
func (b *binding) gathered(s *value.Sym) bool {
	reg := b.argument(s).reg
	if reg == nil {
		return false
	}
	_, ok := ssafn.Varargs(reg)
	return ok
}

func (b *binding) encodeSubject(h summary.Hole, at subject) {
	for _, c := range h.When {
		if c.Sym.After(value.Field) != nil && len(at.Value.Holds) > 0 {
			if made := b.sym(c.Sym.Top()).Value.Sym(); made != nil && made.Root.Gap == value.Result {
				b.f.wants.sym(made) // its constructor may decide the guard
			}
		}
	}
	when, ok := b.when(h.When)
	if ok {
		when, ok = b.f.mem.When.And(when)
	}
	if h.TypeParam > 0 && h.TypeParam <= len(b.typeArgs) {
		at.Type = b.typeArgs[h.TypeParam-1]
	}
	mayBeInterface := at.Value.Plain() || len(at.Value.Holds) > 0
	if at.Type == nil && h.Scope == summary.Contents && mayBeInterface {
		at.Type = shape.Any // the callers know its type
	}
	if !ok || at.Type == nil {
		return
	}
	saysNothing := len(at.path.Steps) == 0 || slices.ContainsFunc(at.path.Steps, hidden)
	if at.path.Root == nil || h.TypeParam > 0 && saysNothing {
		at.path = culprit.Path{Root: at.Type}
	}
	at.Value = b.f.mem.Freeze(at.Value, false).Under(when)
	if h.Escaped {
		at.Value = memory.AfterEscape(at.Value)
	}
	if h.Pending.Has(summary.JSONLog) {
		at.logger = b.logger(h)
	}
	if h.Pending.Has(summary.OptionGiven) && !b.optionUnknown(h) {
		h.Pending = h.Pending.Without(summary.OptionGiven)
	}
	h.When = when
	if h.Registry != "" {
		b.f.sinks.register(h, at)
	} else {
		b.f.sinks.encode(h, at, b.call)
	}
}

// logger returns the logger whose format a hole depends on, or nil.
func (b *binding) logger(h summary.Hole) *value.Value {
	for _, c := range h.When {
		if slices.Contains(c.Not, value.Test{Text: intrinsic.TextLogger}) {
			return b.sym(c.Sym).Value
		}
	}
	if made, ok := b.call.instr.(*ssa.Call); ok {
		if logger := idiom.LoggerOf(made, b.f.pkg.Library); logger != nil {
			return b.f.get(logger)
		}
	}
	return nil
}

// optionUnknown reports whether the fields that a hole needs to be set may still not be.
func (b *binding) optionUnknown(h summary.Hole) bool {
	guarded := false
	for _, c := range h.When {
		if c.NotNil() && c.Sym.Step.Kind == value.Field {
			guarded = true
			if field := b.sym(c.Sym).Value; field.Unknown != value.Known || slices.ContainsFunc(field.From, func(in value.Input) bool { return in.Sym.Step.Kind == value.Field }) {
				return true
			}
		}
	}
	return !guarded
}

func hidden(step culprit.Step) bool { return step.Field != nil && !step.Field.Exported() }

// applyOptions sets the mode that a call's options select, and reports whether all of them are known.
func (b *binding) applyOptions(h *summary.Hole) bool {
	if len(b.call.args) == 0 {
		return false
	}
	options, ok := ssafn.Varargs(b.call.args[len(b.call.args)-1].reg)
	choose := codec.Lookup(h.Codec).Option
	for _, option := range options {
		made, isCall := ssafn.Unboxed(option).(*ssa.Call)
		if !ok || !isCall || choose == nil {
			return false
		}
		maker, isFunc := ssafn.Callee(&made.Call).(*types.Func)
		if !isFunc {
			return false
		}
		on := true
		if args := made.Call.Args; len(args) == 1 && shape.IsBasic(args[0].Type(), types.IsBoolean) {
			text, known := b.f.get(args[0]).Constant()
			on = text != ""
			if !known {
				return false
			}
		}
		h.Mode, ok = choose(h.Mode, maker.FullName(), on)
	}
	return ok
}

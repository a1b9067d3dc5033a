package summary

import (
	"strconv"
	"strings"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/typename"
)

// String returns the summary for a person to read, one line for each thing that it says.
// The scheduler compares these texts, so a change that does not show in one, as of a route, queues no caller.
func (s *Summary) String() string {
	var d dump
	d.summary(s)
	return d.String()
}

// String is like Summary.String.
func (r *Record) String() string {
	var d dump
	d.write([...]string{"puts ", "drains ", "calls ", "offers "}[r.Kind])
	d.slot(r.Slot)
	if r.Kind == Puts {
		d.write(" = ")
		d.value(r.Content.Value)
		d.write("\n")
	} else {
		d.write(": ")
		d.summary(r.Use)
	}
	return d.String()
}

// A dump makes no text but the whole, since each summary and record is spelled to be compared.
type dump struct {
	strings.Builder
	shown map[*value.Value]bool
	// loops numbers the steps to a loop's element in the order in which they appear.
	loops   map[int]int
	nesting int
}

func (d *dump) write(texts ...string) {
	for _, text := range texts {
		d.WriteString(text)
	}
}

// optional writes a text that may be empty, and otherwise has a prefix.
func (d *dump) optional(prefix, text string) {
	if text != "" {
		d.write(prefix, text)
	}
}

func (d *dump) mark(name string, set bool) {
	if set {
		d.write(" (", name, ")")
	}
}

func (d *dump) summary(s *Summary) {
	if s == nil {
		return
	}
	for _, h := range s.Holes {
		d.hole(h)
	}
	for _, c := range s.Calls {
		d.call(c)
	}
	for i, u := range s.Updates {
		d.write("updated", strconv.Itoa(i), " = ")
		d.sym(u.Funcs)
		d.optional(".", u.Method.Name)
		d.line(" applied to ", u.Before.Value)
	}
	for _, store := range s.Stores {
		d.store(store)
	}
	for _, w := range s.Writes {
		d.write("writes *")
		d.sym(w.Through)
		d.line(" = ", w.Value)
	}
	for _, escaped := range s.Escapes {
		d.write("escapes ")
		d.sym(escaped)
		d.write("\n")
	}
	for i, result := range s.Results {
		d.line("result"+strconv.Itoa(i)+" = ", result)
	}
	if len(s.Returns) > 0 {
		d.write("returns only")
		d.when(s.Returns)
		d.write("\n")
	}
	if s.Cut != "" {
		d.write("is past the bound on ", s.Cut, "\n")
	}
	if s.Forwards {
		d.write("forwards its receiver\n")
	}
}

// line ends a line with a text and a value.
func (d *dump) line(text string, v *value.Value) {
	d.write(text)
	d.value(v)
	d.write("\n")
}

func (d *dump) hole(h Hole) {
	d.write("encodes ", [...]string{"the contents of ", "", "the optional fields of "}[h.Scope])
	if h.In != nil {
		d.sym(h.In)
	}
	if h.TypeParam > 0 {
		d.write("<type", strconv.Itoa(h.TypeParam-1), ">")
	}
	d.write(" with ", string(h.Codec))
	if h.Mode != 0 {
		d.write(" in mode ", strconv.Itoa(int(h.Mode)))
	}
	d.optional(" into the registry ", h.Registry)
	for _, proviso := range h.Pending {
		d.write(" ", proviso.String())
	}
	d.when(h.When)
	d.mark("zero", h.Zero)
	d.mark("escaped", h.Escaped)
	d.mark("discarded", h.Discarded)
	d.mark("later", h.Later)
	d.mark("exposed", h.Exposed)
	d.write("\n")
}

func (d *dump) call(c Call) {
	d.write("calls ")
	d.sym(c.Callee)
	d.optional(".", c.Method.Name)
	d.write("(")
	d.helds(c.Args)
	d.write(")")
	d.when(c.When)
	d.write("\n")
}

func (d *dump) store(s Store) {
	d.write("stores ")
	d.slot(s.Slot)
	for _, step := range s.At {
		d.step(step)
	}
	if s.Owner != nil {
		d.write(" of ")
		d.value(s.Owner)
	}
	d.write(" = ")
	d.value(s.Value)
	d.mark("adds", s.Adds)
	d.mark("picked", s.Picked)
	d.write("\n")
}

func (d *dump) slot(path slotpath.Path) {
	d.write("[")
	path.Spell(&d.Builder)
	d.write("]")
}

func (d *dump) sym(s *value.Sym) {
	switch {
	case s.Parent != nil:
		d.sym(s.Parent)
		d.step(s.Step)
	case s.Root.Kind == value.Slot:
		d.slot(s.Root.Path)
	case s.Root.Kind == value.TypeArg:
		d.write("type", strconv.Itoa(s.Root.N))
	case s.Root.Kind == value.Updated:
		d.write("updated", strconv.Itoa(s.Root.N))
	case s.Root.Kind != value.Param: // no summary has one, but the tests also dump what reaches an encoder
		d.write("local", strconv.Itoa(s.Root.N))
	default:
		d.write("param", strconv.Itoa(s.Root.N))
	}
}

func (d *dump) step(s value.Step) {
	if s.Kind == value.Elem || s.Kind == value.Key || s.Kind == value.Opaque {
		if d.loops == nil {
			d.loops = map[int]int{0: 0}
		}
		if _, known := d.loops[s.N]; !known {
			d.loops[s.N] = len(d.loops)
		}
		s.N = d.loops[s.N]
	}
	d.write(s.String())
}

func (d *dump) when(w value.When) {
	conjunction := " if "
	write := func(s *value.Sym, relation string, tests []value.Test) {
		if len(tests) == 0 {
			return
		}
		d.write(conjunction)
		d.sym(s)
		d.write(relation, "[", tests[0].String())
		for _, test := range tests[1:] {
			d.write(" ", test.String())
		}
		d.write("]")
		conjunction = " and "
	}
	for _, c := range w {
		write(c.Sym, " in ", c.In)
		write(c.Sym, " not in ", c.Not)
	}
}

func (d *dump) helds(list []value.Held) {
	for i, h := range list {
		if i > 0 {
			d.write(", ")
		}
		d.value(h.Value)
	}
}

// value writes the alternatives of v with bars between them, and then its parts. A shared value is spelled out once.
func (d *dump) value(v *value.Value) {
	if len(v.Parts)+len(v.Holds)+len(v.Funcs) > 0 {
		if d.shown[v] {
			d.write("…")
			return
		}
		if d.shown == nil {
			d.shown = map[*value.Value]bool{}
		}
		d.shown[v] = true
	}
	separator := ""
	alternative := func(text string) {
		d.write(separator, text)
		separator = " | "
	}
	if v.IsNone() {
		alternative("none")
	}
	if v.Unknown != value.Known {
		alternative("unknown")
	}
	if v.Set && len(v.Parts) == 0 {
		alternative("set")
	}
	for _, c := range v.Consts {
		alternative(value.Test{Text: c.Text}.String())
		d.when(c.When)
	}
	for _, in := range v.From {
		alternative("")
		d.sym(in.Sym)
		d.when(in.When)
	}
	for _, h := range v.Holds {
		alternative(typename.Short(h.Type, nil) + "(")
		d.value(h.Value)
		d.write(")")
		d.when(h.When)
	}
	for _, fn := range v.Funcs {
		alternative(fn.Code.String() + "(")
		d.function(fn)
		d.write(")")
		d.when(fn.When)
	}
	d.parts(v)
}

// function writes what a func value has captured and, for a literal, what it does.
func (d *dump) function(fn value.Func) {
	d.helds(fn.Bound)
	if code := CodeOf(fn); code.Object == nil && d.nesting < 2 {
		inner := dump{nesting: d.nesting + 1}
		inner.summary(code.Load())
		d.optional(": ", strings.ReplaceAll(strings.TrimSpace(inner.String()), "\n", "; "))
	}
}

func (d *dump) parts(v *value.Value) {
	if !v.Instance.IsZero() {
		d.write(" as ")
		v.Instance.Spell(&d.Builder)
	}
	if len(v.Parts) == 0 {
		return
	}
	d.write("{")
	for i, p := range v.Parts {
		if i > 0 {
			d.write(", ")
		}
		d.step(p.Step)
		d.write(": ")
		d.value(p.Value)
	}
	d.write("}")
}

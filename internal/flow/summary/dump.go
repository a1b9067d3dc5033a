package summary

import (
	"fmt"
	"strconv"
	"strings"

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
	d.printf("%s [%s]", [...]string{"puts", "drains", "calls", "offers"}[r.Kind], r.Slot)
	if r.Kind == Puts {
		d.printf(" = ")
		d.value(r.Content.Value)
		d.printf("\n")
	} else {
		d.printf(": ")
		d.summary(r.Use)
	}
	return d.String()
}

type dump struct {
	strings.Builder
	shown map[*value.Value]bool
	// loops numbers the steps to a loop's element in the order in which they appear.
	loops   map[int]int
	nesting int
}

func (d *dump) printf(format string, args ...any) { fmt.Fprintf(&d.Builder, format, args...) }

func (d *dump) summary(s *Summary) {
	if s == nil {
		return
	}
	for _, h := range s.Holes {
		d.hole(h)
	}
	for _, c := range s.Calls {
		d.printf("calls %s%s(", d.sym(c.Callee), prefixed(".", c.Method.Name))
		d.helds(c.Args)
		d.printf(")%s\n", d.when(c.When))
	}
	for i, u := range s.Updates {
		d.printf("updated%d = %s%s applied to ", i, d.sym(u.Funcs), prefixed(".", u.Method.Name))
		d.value(u.Before.Value)
		d.printf("\n")
	}
	for _, store := range s.Stores {
		d.store(store)
	}
	for _, w := range s.Writes {
		d.printf("writes *%s = ", d.sym(w.Through))
		d.value(w.Value)
		d.printf("\n")
	}
	for _, escaped := range s.Escapes {
		d.printf("escapes %s\n", d.sym(escaped))
	}
	for i, result := range s.Results {
		d.printf("result%d = ", i)
		d.value(result)
		d.printf("\n")
	}
	if len(s.Returns) > 0 {
		d.printf("returns only%s\n", d.when(s.Returns))
	}
	if s.Cut != "" {
		d.printf("is past the bound on %s\n", s.Cut)
	}
	if s.Forwards {
		d.printf("forwards its receiver\n")
	}
}

func (d *dump) hole(h Hole) {
	d.printf("encodes %s", [...]string{"the contents of ", "", "the optional fields of "}[h.Scope])
	if h.In != nil {
		d.printf("%s", d.sym(h.In))
	}
	if h.TypeParam > 0 {
		d.printf("<type%d>", h.TypeParam-1)
	}
	d.printf(" with %s", h.Codec)
	if h.Mode != 0 {
		d.printf(" in mode %d", h.Mode)
	}
	d.printf("%s", prefixed(" into the registry ", h.Registry))
	for _, proviso := range h.Pending {
		d.printf(" %s", proviso)
	}
	d.printf("%s", d.when(h.When))
	d.mark("zero", h.Zero)
	d.mark("escaped", h.Escaped)
	d.mark("discarded", h.Discarded)

	d.mark("later", h.Later)
	d.mark("exposed", h.Exposed)
	d.printf("\n")
}

func (d *dump) mark(name string, set bool) {
	if set {
		d.printf(" (%s)", name)
	}
}

func (d *dump) store(s Store) {
	d.printf("stores [%s]", s.Slot)
	for _, step := range s.At {
		d.printf("%s", d.step(step))
	}
	if s.Owner != nil {
		d.printf(" of ")
		d.value(s.Owner)
	}
	d.printf(" = ")
	d.value(s.Value)
	d.mark("adds", s.Adds)
	d.mark("picked", s.Picked)
	d.printf("\n")
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func (d *dump) sym(s *value.Sym) string {
	switch {
	case s.Parent != nil:
		return d.sym(s.Parent) + d.step(s.Step)
	case s.Root.Kind == value.Slot:
		return "[" + s.Root.Path.String() + "]"
	case s.Root.Kind == value.TypeArg:
		return "type" + strconv.Itoa(s.Root.N)
	case s.Root.Kind == value.Updated:
		return "updated" + strconv.Itoa(s.Root.N)
	case s.Root.Kind != value.Param: // no summary has one, but the tests also dump what reaches an encoder
		return "local" + strconv.Itoa(s.Root.N)
	}
	return "param" + strconv.Itoa(s.Root.N)
}

func (d *dump) step(s value.Step) string {
	if s.Kind == value.Elem || s.Kind == value.Key || s.Kind == value.Opaque {
		if d.loops == nil {
			d.loops = map[int]int{0: 0}
		}
		if _, known := d.loops[s.N]; !known {
			d.loops[s.N] = len(d.loops)
		}
		s.N = d.loops[s.N]
	}
	return s.String()
}

func (d *dump) when(w value.When) string {
	var tests []string
	for _, c := range w {
		if len(c.In) > 0 {
			tests = append(tests, fmt.Sprintf("%s in %v", d.sym(c.Sym), c.In))
		}
		if len(c.Not) > 0 {
			tests = append(tests, fmt.Sprintf("%s not in %v", d.sym(c.Sym), c.Not))
		}
	}
	return prefixed(" if ", strings.Join(tests, " and "))
}

func (d *dump) helds(list []value.Held) {
	for i, h := range list {
		if i > 0 {
			d.printf(", ")
		}
		d.value(h.Value)
	}
}

// value writes the alternatives of v with bars between them, and then its parts. A shared value is spelled out once.
func (d *dump) value(v *value.Value) {
	if len(v.Parts)+len(v.Holds)+len(v.Funcs) > 0 {
		if d.shown[v] {
			d.printf("…")
			return
		}
		if d.shown == nil {
			d.shown = map[*value.Value]bool{}
		}
		d.shown[v] = true
	}
	separator := ""
	alternative := func(text string) {
		d.printf("%s%s", separator, text)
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
		alternative(value.Test{Text: c.Text}.String() + d.when(c.When))
	}
	for _, in := range v.From {
		alternative(d.sym(in.Sym) + d.when(in.When))
	}
	for _, h := range v.Holds {
		alternative(typename.Short(h.Type, nil) + "(")
		d.value(h.Value)
		d.printf(")%s", d.when(h.When))
	}
	for _, fn := range v.Funcs {
		alternative(fn.Code.String() + "(")
		d.function(fn)
		d.printf(")%s", d.when(fn.When))
	}
	d.parts(v)
}

// function writes what a func value has captured and, for a literal, what it does.
func (d *dump) function(fn value.Func) {
	d.helds(fn.Bound)
	if code := CodeOf(fn); code.Object == nil && d.nesting < 2 {
		inner := dump{nesting: d.nesting + 1}
		inner.summary(code.Load())
		d.printf("%s", prefixed(": ", strings.ReplaceAll(strings.TrimSpace(inner.String()), "\n", "; ")))
	}
}

func (d *dump) parts(v *value.Value) {
	d.printf("%s", prefixed(" as ", v.Instance.String()))
	if len(v.Parts) == 0 {
		return
	}
	d.printf("{")
	for i, p := range v.Parts {
		if i > 0 {
			d.printf(", ")
		}
		d.printf("%s: ", d.step(p.Step))
		d.value(p.Value)
	}
	d.printf("}")
}

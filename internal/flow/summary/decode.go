package summary

import (
	"encoding/json"
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/value"
)

// A Decoder reads facts for one package, and remembers what came with the types that it rebuilt.
type Decoder struct {
	Package *types.Package
	Ignored map[types.Object]bool
	Notes   map[types.Object][]Note
	Methods map[*types.Func]*Summary
}

// NewDecoder returns a Decoder for the facts that a package imports.
func NewDecoder(pkg *types.Package) *Decoder {
	return &Decoder{pkg, map[types.Object]bool{}, map[types.Object][]Note{}, map[*types.Func]*Summary{}}
}

// Decode returns the summary that Encode made the text of, or nil if it is not such a text.
func (d *Decoder) Decode(text string) *Summary {
	if r := d.read(text); r != nil {
		return r.summaries[0]
	}
	return nil
}

// DecodeRecords returns the records, without their headers, that EncodeRecords made the text of. Any other text has none.
func (d *Decoder) DecodeRecords(text string) []Record {
	r := d.read(text)
	if r == nil {
		return nil
	}
	return each(r.Records, func(w wireRecord) Record { return Record{Use: r.summaries[w.Use-1], Content: r.held(w.Content)} })
}

func (d *Decoder) read(text string) *reader {
	r := new(reader)
	if json.Unmarshal([]byte(text), &r.document) != nil || len(r.Summaries) == 0 {
		return nil
	}
	r.summaries = each(r.Summaries, func(wireSummary) *Summary { return new(Summary) })
	r.types = snapshot.Reader{
		Table:   r.Types,
		Imports: d.imported,
		Ignored: func(obj types.Object) { d.Ignored[obj] = true },
		Notes:   d.readNotes,
		Summary: func(fn *types.Func, ref int) { d.Methods[fn] = r.summaries[ref-1] },
	}
	table := new(value.Table)
	r.syms = []*value.Sym{nil}
	for _, w := range r.Syms {
		if w.Parent == 0 {
			r.syms = append(r.syms, table.NewRoot(value.Root{Kind: value.RootKind(w.Kind), N: w.N, Path: w.Path}, nil))
		} else {
			r.syms = append(r.syms, r.syms[w.Parent].Child(value.Step{Kind: value.StepKind(w.Kind), N: w.N, Text: w.Text}))
		}
	}
	r.values = make([]*value.Value, len(r.Values))
	for i, w := range r.Summaries {
		*r.summaries[i] = r.summary(w)
	}
	return r
}

func (d *Decoder) readNotes(obj types.Object, text string) {
	var notes []Note
	if json.Unmarshal([]byte(text), &notes) == nil {
		d.Notes[obj] = notes
	}
}

func (d *Decoder) imported(path string) *types.Package {
	for _, pkg := range d.Package.Imports() {
		if pkg.Path() == path {
			return pkg
		}
	}
	return nil
}

type reader struct {
	document
	types     snapshot.Reader
	syms      []*value.Sym
	values    []*value.Value
	summaries []*Summary
}

func (r *reader) summary(w wireSummary) Summary {
	return Summary{
		TypeParams: each(w.TypeParams, func(ref snapshot.Ref) *types.TypeParam { return r.types.Type(ref).(*types.TypeParam) }),
		Holes: each(w.Holes, func(h wireHole) Hole {
			return Hole{
				Target: h.Target, In: r.syms[h.In], TypeParam: h.TypeParam, Scope: h.Scope, Zero: h.Zero, Escaped: h.Escaped, Discarded: h.Discarded,
				Exposed: h.Exposed, Later: h.Later, Imported: true, When: r.when(h.When), Route: h.Route, Reply: r.types.Type(h.Reply),
			}
		}),
		Calls: each(w.Calls, func(c wireCall) Call {
			return Call{Callee: r.syms[c.Callee], Method: c.Method, Args: each(c.Args, r.held), When: r.when(c.When), Route: c.Route, Hops: c.Hops, Logs: c.Logs}
		}),
		Stores: each(w.Stores, func(s wireStore) Store {
			return Store{Slot: s.Slot, Owner: r.value(s.Owner), At: each(s.At, wirePart.step), Value: r.value(s.Value), Adds: s.Adds, Picked: s.Picked, Data: s.Data, Collected: s.Collected}
		}),
		Updates:  each(w.Updates, func(u wireUpdate) Update { return Update{r.syms[u.Funcs], u.Method, r.held(u.Before)} }),
		Returns:  r.when(w.Returns),
		Forwards: w.Forwards,
		Cut:      w.Cut,
		Results:  each(w.Results, r.value),
		Writes:   each(w.Writes, func(refs [2]int) Write { return Write{r.syms[refs[0]], r.value(refs[1])} }),
		Escapes:  each(w.Escapes, func(ref int) *value.Sym { return r.syms[ref] }),
	}
}

func (r *reader) when(conds []wireCond) value.When {
	when := each(conds, func(c wireCond) value.Cond { return value.Cond{Sym: r.syms[c.Sym], In: c.In, Not: c.Not} })
	slices.SortFunc(when, func(a, b value.Cond) int { return a.Sym.ID - b.Sym.ID })
	return when
}

func (r *reader) held(w wireAlt) value.Held {
	return value.Held{Type: r.types.Type(w.Type), Value: r.value(w.Ref), When: r.when(w.When), Checked: w.Checked}
}

func (r *reader) value(ref int) *value.Value {
	if ref == 0 {
		return nil
	}
	if r.values[ref-1] != nil {
		return r.values[ref-1]
	}
	w := r.Values[ref-1]
	r.values[ref-1] = &value.Value{
		Unknown: w.Unknown, Set: w.Set, Given: w.Given, Instance: w.Instance,
		Consts: each(w.Consts, func(c wireAlt) value.Const { return value.Const{Text: c.Text, When: r.when(c.When)} }),
		From: each(w.From, func(in wireAlt) value.Input {
			return value.Input{Sym: r.syms[in.Ref], When: r.when(in.When), Escaped: in.Escaped}
		}),
		Holds: each(w.Holds, r.held),
		Funcs: each(w.Funcs, r.function),
		Parts: each(w.Parts, func(p wirePart) value.Part {
			return value.Part{Step: p.step(), Value: r.value(p.Value)}
		}),
	}
	return r.values[ref-1]
}

func (r *reader) function(w wireAlt) value.Func {
	var s *Summary
	if w.Ref != 0 {
		s = r.summaries[w.Ref-1]
	}
	code := &Function{Name: w.Text, TypeArgs: each(w.TypeArgs, r.types.Type), Load: func() *Summary { return s }}
	return value.Func{Code: code, Bound: each(w.Bound, r.held), When: r.when(w.When)}
}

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
	// Methods decode the summaries of rebuilt types.
	Methods map[*types.Func]func() *Summary
}

// NewDecoder returns a Decoder for the facts that a package imports.
func NewDecoder(pkg *types.Package) *Decoder {
	return &Decoder{pkg, map[types.Object]bool{}, map[types.Object][]Note{}, map[*types.Func]func() *Summary{}}
}

// Decode returns the summary that Encode made the text of, or nil if it is not such a text.
func (d *Decoder) Decode(text string) *Summary {
	if r := d.read(text); len(r.summaryRows) > 0 {
		return r.summary(1)
	}
	return nil
}

// DecodeRecords returns a func that decodes one of the records, counted from 1, that EncodeRecords made the text of. They have no headers.
func (d *Decoder) DecodeRecords(text string) func(n int) Record {
	r := d.read(text)
	return func(n int) Record {
		w := r.recordRows.at(n)
		return Record{Use: r.summary(w.Use), Content: r.held(w.Content)}
	}
}

func (d *Decoder) read(text string) *reader {
	typeRows := cutTable[snapshot.Type](&text)
	r := &reader{
		symRows: cutTable[wireSym](&text), valueRows: cutTable[wireValue](&text),
		summaryRows: cutTable[wireSummary](&text), recordRows: cutTable[wireRecord](&text),
		syms: map[int]*value.Sym{}, values: map[int]*value.Value{}, summaries: map[int]*Summary{},
	}
	r.types = snapshot.Reader{
		Row:     func(ref snapshot.Ref) snapshot.Type { return typeRows.at(int(ref)) },
		Imports: d.imported,
		Ignored: func(obj types.Object) { d.Ignored[obj] = true },
		Notes:   d.readNotes,
		Summary: func(fn *types.Func, ref int) { d.Methods[fn] = func() *Summary { return r.summary(ref) } },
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

// A reader decodes the rows of one document as they are needed.
type reader struct {
	symRows     rows[wireSym]
	valueRows   rows[wireValue]
	summaryRows rows[wireSummary]
	recordRows  rows[wireRecord]

	types     snapshot.Reader
	table     value.Table
	syms      map[int]*value.Sym
	values    map[int]*value.Value
	summaries map[int]*Summary
}

func (r *reader) sym(ref int) *value.Sym {
	if s, known := r.syms[ref]; known || ref == 0 {
		return s
	}
	if w := r.symRows.at(ref); w.Parent == 0 {
		r.syms[ref] = r.table.NewRoot(value.Root{Kind: value.RootKind(w.Kind), N: w.N, Path: w.Path}, nil)
	} else {
		r.syms[ref] = r.sym(w.Parent).Child(value.Step{Kind: value.StepKind(w.Kind), N: w.N, Text: w.Text})
	}
	if s := r.syms[ref]; s != nil {
		s.ID = ref // conditions are sorted by it, so it must not depend on which row was needed first
	}
	return r.syms[ref]
}

func (r *reader) summary(ref int) *Summary {
	if ref != 0 && r.summaries[ref] == nil {
		r.summaries[ref] = r.summaryOf(r.summaryRows.at(ref))
	}
	return r.summaries[ref]
}

func (r *reader) summaryOf(w wireSummary) *Summary {
	return &Summary{
		TypeParams: each(w.TypeParams, func(ref snapshot.Ref) *types.TypeParam { return r.types.Type(ref).(*types.TypeParam) }),
		Holes: each(w.Holes, func(h wireHole) Hole {
			return Hole{
				Target: h.Target, In: r.sym(h.In), TypeParam: h.TypeParam, Scope: h.Scope, Zero: h.Zero, Escaped: h.Escaped, Discarded: h.Discarded,
				Exposed: h.Exposed, Later: h.Later, Imported: true, When: r.when(h.When), Route: h.Route, Reply: r.types.Type(h.Reply),
			}
		}),
		Calls: each(w.Calls, func(c wireCall) Call {
			return Call{Callee: r.sym(c.Callee), Method: c.Method, Args: each(c.Args, r.held), When: r.when(c.When), Route: c.Route, Hops: c.Hops, Logs: c.Logs}
		}),
		Stores: each(w.Stores, func(s wireStore) Store {
			return Store{Slot: s.Slot, Owner: r.value(s.Owner), At: each(s.At, wirePart.step), Value: r.value(s.Value), Adds: s.Adds, Picked: s.Picked, Data: s.Data, Collected: s.Collected}
		}),
		Updates:  each(w.Updates, func(u wireUpdate) Update { return Update{r.sym(u.Funcs), u.Method, r.held(u.Before)} }),
		Returns:  r.when(w.Returns),
		Forwards: w.Forwards,
		Cut:      w.Cut,
		Results:  each(w.Results, r.value),
		Writes:   each(w.Writes, func(refs [2]int) Write { return Write{r.sym(refs[0]), r.value(refs[1])} }),
		Escapes:  each(w.Escapes, r.sym),
	}
}

func (r *reader) when(conds []wireCond) value.When {
	when := each(conds, func(c wireCond) *value.Cond { return &value.Cond{Sym: r.sym(c.Sym), In: c.In, Not: c.Not} })
	slices.SortFunc(when, func(a, b *value.Cond) int { return a.Sym.ID - b.Sym.ID })
	return when
}

func (r *reader) held(w wireAlt) value.Held {
	return value.Held{Type: r.types.Type(w.Type), Value: r.value(w.Ref), When: r.when(w.When), Checked: w.Checked}
}

func (r *reader) value(ref int) *value.Value {
	if ref == 0 {
		return nil
	}
	if r.values[ref] != nil {
		return r.values[ref]
	}
	w := r.valueRows.at(ref)
	r.values[ref] = &value.Value{
		Unknown: w.Unknown, Set: w.Set, Given: w.Given, Instance: w.Instance,
		Consts: each(w.Consts, func(c wireAlt) value.Const { return value.Const{Text: c.Text, When: r.when(c.When)} }),
		From: each(w.From, func(in wireAlt) value.Input {
			return value.Input{Sym: r.sym(in.Ref), When: r.when(in.When), Escaped: in.Escaped}
		}),
		Holds: each(w.Holds, r.held),
		Funcs: each(w.Funcs, r.function),
		Parts: each(w.Parts, func(p wirePart) value.Part {
			return value.Part{Step: p.step(), Value: r.value(p.Value)}
		}),
	}
	return r.values[ref]
}

func (r *reader) function(w wireAlt) value.Func {
	code := &Function{Name: w.Text, TypeArgs: each(w.TypeArgs, r.types.Type), Load: func() *Summary { return r.summary(w.Ref) }}
	return value.Func{Code: code, Bound: each(w.Bound, r.held), When: r.when(w.When)}
}

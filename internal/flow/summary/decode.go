package summary

import (
	"go/types"
	"slices"

	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/snapshot"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/wire"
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

// Decode returns the summary that Encode made the text of, or nil if the text has none.
func (d *Decoder) Decode(text string) *Summary {
	if r := d.read(text); len(r.summaryRows) > 0 {
		return r.summaryAt(1)
	}
	return nil
}

// DecodeRecords returns a func that decodes one of the records, counted from 1, that EncodeRecords made the text of. They have no headers.
func (d *Decoder) DecodeRecords(text string) func(n int) Record {
	r := d.read(text)
	return func(n int) Record {
		row := r.recordRows.at(n)
		return Record{Use: r.summaryAt(row.Number()), Content: r.held(row)}
	}
}

func (d *Decoder) read(text string) *reader {
	r := &reader{document: readDocument(text), syms: map[int]*value.Sym{}, values: map[int]*value.Value{}, summaries: map[int]*Summary{}}
	r.types = snapshot.Reader{
		Row:     func(ref snapshot.Ref) snapshot.Type { return snapshot.ReadType(r.typeRows.at(int(ref))) },
		Imports: d.imported,
		Ignored: func(obj types.Object) { d.Ignored[obj] = true },
		Notes:   func(obj types.Object, text string) { d.Notes[obj] = wire.ReadList(new(wire.Reader(text)), ReadNote) },
		Summary: func(fn *types.Func, ref int) { d.Methods[fn] = func() *Summary { return r.summaryAt(ref) } },
	}
	return r
}

func (d *Decoder) imported(path string) *types.Package {
	for _, pkg := range d.Package.Imports() {
		if pkg.Path() == path {
			return pkg
		}
	}
	return nil
}

// A reader decodes the rows of one document as they are needed. The fields of each literal stand in the order in which they were written.
type reader struct {
	document
	types     snapshot.Reader
	table     value.Table
	syms      map[int]*value.Sym
	values    map[int]*value.Value
	summaries map[int]*Summary
}

func (r *reader) summaryAt(ref int) *Summary {
	if ref != 0 && r.summaries[ref] == nil {
		r.summaries[ref] = r.summary(r.summaryRows.at(ref))
	}
	return r.summaries[ref]
}

func (r *reader) summary(row *wire.Reader) *Summary {
	s := &Summary{
		TypeParams: wire.ReadList(row, func(row *wire.Reader) *types.TypeParam { return r.typ(row).(*types.TypeParam) }),
		Holes:      wire.ReadList(row, r.hole),
		Calls:      wire.ReadList(row, r.call),
		Stores:     wire.ReadList(row, r.store),
		Updates:    wire.ReadList(row, r.update),
		Results:    wire.ReadList(row, r.value),
		Writes:     wire.ReadList(row, func(row *wire.Reader) Write { return Write{Through: r.sym(row), Value: r.value(row)} }),
		Escapes:    wire.ReadList(row, r.sym),
		Returns:    r.when(row),
		Cut:        row.Text(),
	}
	row.Flags(&s.Forwards)
	return s
}

func (r *reader) hole(row *wire.Reader) Hole {
	h := Hole{
		Target: readTarget(row), In: r.sym(row), TypeParam: row.Number(), Scope: Scope(row.Number()), When: r.when(row),
		Route: wire.ReadList(row, (*wire.Reader).Text), Reply: r.typ(row), Imported: true,
	}
	row.Flags(&h.Zero, &h.Escaped, &h.Discarded, &h.Exposed, &h.Later)
	return h
}

func (r *reader) call(row *wire.Reader) Call {
	c := Call{
		Method: readMethod(row), Callee: r.sym(row), Args: wire.ReadList(row, r.held), When: r.when(row),
		Route: wire.ReadList(row, (*wire.Reader).Text), Hops: row.Number(),
	}
	row.Flags(&c.Logs)
	return c
}

func (r *reader) store(row *wire.Reader) Store {
	s := Store{Slot: slotpath.Read(row), Owner: r.value(row), At: wire.ReadList(row, readStep), Value: r.value(row)}
	row.Flags(&s.Adds, &s.Picked, &s.Data, &s.Collected)
	return s
}

func (r *reader) update(row *wire.Reader) Update {
	return Update{Method: readMethod(row), Funcs: r.sym(row), Before: r.held(row)}
}

func (r *reader) typ(row *wire.Reader) types.Type { return r.types.Type(snapshot.Ref(row.Number())) }

func (r *reader) sym(row *wire.Reader) *value.Sym { return r.symAt(row.Number()) }

func (r *reader) symAt(ref int) *value.Sym {
	s, known := r.syms[ref]
	if known || ref == 0 {
		return s
	}
	row := r.symRows.at(ref)
	if parent := row.Number(); parent != 0 {
		s = r.symAt(parent).Child(readStep(row))
	} else {
		s = r.table.NewRoot(value.Root{Kind: value.RootKind(row.Number()), N: row.Number(), Path: slotpath.Read(row)}, nil)
	}
	if s != nil {
		s.ID = ref // conditions are sorted by it, so it must not depend on which row was needed first
	}
	r.syms[ref] = s
	return s
}

func (r *reader) when(row *wire.Reader) value.When {
	when := wire.ReadList(row, func(row *wire.Reader) *value.Cond {
		return &value.Cond{Sym: r.sym(row), In: wire.ReadList(row, readTest), Not: wire.ReadList(row, readTest)}
	})
	slices.SortFunc(when, func(a, b *value.Cond) int { return a.Sym.ID - b.Sym.ID })
	return when
}

func (r *reader) held(row *wire.Reader) value.Held {
	h := value.Held{Type: r.typ(row), Value: r.value(row), When: r.when(row)}
	row.Flags(&h.Checked)
	return h
}

func (r *reader) value(row *wire.Reader) *value.Value {
	ref := row.Number()
	if ref != 0 && r.values[ref] == nil {
		r.values[ref] = r.valueRow(r.valueRows.at(ref))
	}
	return r.values[ref]
}

func (r *reader) valueRow(row *wire.Reader) *value.Value {
	v := &value.Value{
		Unknown:  value.Gap(row.Number()),
		Instance: slotpath.Read(row),
		Consts:   wire.ReadList(row, func(row *wire.Reader) value.Const { return value.Const{Text: row.Text(), When: r.when(row)} }),
		From:     wire.ReadList(row, r.input),
		Holds:    wire.ReadList(row, r.held),
		Funcs:    wire.ReadList(row, r.function),
		Parts:    wire.ReadList(row, func(row *wire.Reader) value.Part { return value.Part{Step: readStep(row), Value: r.value(row)} }),
	}
	row.Flags(&v.Set, &v.Given)
	return v
}

func (r *reader) input(row *wire.Reader) value.Input {
	in := value.Input{Sym: r.sym(row), When: r.when(row)}
	row.Flags(&in.Escaped)
	return in
}

func (r *reader) function(row *wire.Reader) value.Func {
	name, ref := row.Text(), row.Number()
	code := &Function{Name: name, Load: func() *Summary { return r.summaryAt(ref) }}
	fn := value.Func{Code: code, When: r.when(row)}
	if ref != 0 {
		fn.Bound, code.TypeArgs = wire.ReadList(row, r.held), wire.ReadList(row, r.typ)
	}
	return fn
}

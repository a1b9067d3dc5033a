package snapshot

import "github.com/serialvet/serialvet/internal/wire"

// WriteType writes one row of a table.
func WriteType(w *wire.Writer, t Type) {
	w.Number(int(t.Kind))
	w.Text(t.Name)
	w.Text(t.Path)
	w.Text(t.Package)
	w.Number(t.N)
	writeRef(w, t.Elem)
	wire.WriteList(w, t.List, writeRef)
	wire.WriteList(w, t.Members, writeMember)
	w.Text(t.Notes)
	w.Flags(t.Flag)
}

// ReadType reads what WriteType wrote.
func ReadType(r *wire.Reader) Type {
	t := Type{
		Kind: kind(r.Number()), Name: r.Text(), Path: r.Text(), Package: r.Text(), N: r.Number(),
		Elem: readRef(r), List: wire.ReadList(r, readRef), Members: wire.ReadList(r, readMember), Notes: r.Text(),
	}
	r.Flags(&t.Flag)
	return t
}

func writeMember(w *wire.Writer, m Member) {
	w.Text(m.Name)
	w.Text(m.Path)
	writeRef(w, m.Type)
	w.Text(m.Tag)
	w.Text(m.Notes)
	w.Number(m.Summary)
	w.Flags(m.Flag, m.Ignored)
}

func readMember(r *wire.Reader) Member {
	m := Member{Name: r.Text(), Path: r.Text(), Type: readRef(r), Tag: r.Text(), Notes: r.Text(), Summary: r.Number()}
	r.Flags(&m.Flag, &m.Ignored)
	return m
}

func writeRef(w *wire.Writer, ref Ref) { w.Number(int(ref)) }

func readRef(r *wire.Reader) Ref { return Ref(r.Number()) }

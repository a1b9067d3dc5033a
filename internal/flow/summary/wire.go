package summary

import (
	"github.com/serialvet/serialvet/internal/anchor"
	"github.com/serialvet/serialvet/internal/flow/slotpath"
	"github.com/serialvet/serialvet/internal/flow/value"
	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/wire"
)

// This file writes and reads the parts of a fact that refer to no table.

// WriteHeader writes the header of a record.
func WriteHeader(w *wire.Writer, h Header) {
	w.Number(int(h.Kind))
	slotpath.Write(w, h.Slot)
	w.Text(h.Key)
	wire.WriteList(w, h.Refers, slotpath.Write)
	w.Text(h.Function)
	w.Text(h.Callee)
	w.Text(string(h.Anchor))
	w.Flags(h.Picked, h.Adds, h.Initial, h.Open, h.Unasked, h.Sole)
}

// ReadHeader reads what WriteHeader wrote.
func ReadHeader(r *wire.Reader) Header {
	h := Header{
		Kind: RecordKind(r.Number()), Slot: slotpath.Read(r), Key: r.Text(), Refers: wire.ReadList(r, slotpath.Read),
		Function: r.Text(), Callee: r.Text(), Anchor: anchor.Anchor(r.Text()),
	}
	r.Flags(&h.Picked, &h.Adds, &h.Initial, &h.Open, &h.Unasked, &h.Sole)
	return h
}

// WriteNote writes one note.
func WriteNote(w *wire.Writer, n Note) {
	w.Text(string(n.Topic))
	w.Text(n.Subject)
	w.Text(n.Detail)
	w.Text(n.Function)
}

// ReadNote reads what WriteNote wrote.
func ReadNote(r *wire.Reader) Note {
	return Note{Topic: Topic(r.Text()), Subject: r.Text(), Detail: r.Text(), Function: r.Text()}
}

func writeTarget(w *wire.Writer, t Target) {
	w.Text(string(t.Codec))
	w.Number(int(t.Mode))
	w.Text(t.Library)
	w.Text(t.Registry)
	wire.WriteList(w, t.Pending, writeProviso)
}

func readTarget(r *wire.Reader) Target {
	return Target{Codec: codec.ID(r.Text()), Mode: codec.Mode(r.Number()), Library: r.Text(), Registry: r.Text(), Pending: wire.ReadList(r, readProviso)}
}

func writeProviso(w *wire.Writer, p Proviso) {
	w.Number(int(p.Kind))
	w.Text(p.Of)
}

func readProviso(r *wire.Reader) Proviso { return Proviso{Kind: ProvisoKind(r.Number()), Of: r.Text()} }

func writeMethod(w *wire.Writer, m Method) {
	w.Text(m.Name)
	w.Text(m.Interface)
}

func readMethod(r *wire.Reader) Method { return Method{Name: r.Text(), Interface: r.Text()} }

func writeStep(w *wire.Writer, s value.Step) {
	w.Number(int(s.Kind))
	w.Number(s.N)
	w.Text(s.Text)
}

func readStep(r *wire.Reader) value.Step {
	return value.Step{Kind: value.StepKind(r.Number()), N: r.Number(), Text: r.Text()}
}

func writeTest(w *wire.Writer, t value.Test) {
	w.Number(int(t.Kind))
	w.Text(t.Text)
}

func readTest(r *wire.Reader) value.Test {
	return value.Test{Kind: value.TestKind(r.Number()), Text: r.Text()}
}

// Package wire writes the numbers and texts of which facts are made, and reads them back in the same order.
// Under go vet each package is a process of its own, in which encoding/json or gob would spend longer on learning the types than on the data.
//
// Only the build that wrote a text reads it, and the host has checked it, so nothing here returns an error.
package wire

import "encoding/binary"

// A Writer makes one text.
type Writer struct{ data []byte }

// String returns what has been written.
func (w *Writer) String() string { return string(w.data) }

// Reset starts another text.
func (w *Writer) Reset() { w.data = w.data[:0] }

// Number writes any int.
func (w *Writer) Number(n int) { w.data = binary.AppendVarint(w.data, int64(n)) }

// Text writes any string.
func (w *Writer) Text(text string) {
	w.Number(len(text))
	w.data = append(w.data, text...)
}

// Flags writes a few bools as one number.
func (w *Writer) Flags(flags ...bool) {
	bits := 0
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	w.Number(bits)
}

// WriteList writes the length of a list, and then each item.
func WriteList[T any](w *Writer, list []T, write func(*Writer, T)) {
	w.Number(len(list))
	for _, item := range list {
		write(w, item)
	}
}

// A Reader is the rest of what a Writer has made. Past its end it gives zeros.
type Reader string

// Number reads what Writer.Number wrote.
func (r *Reader) Number() int {
	n, size := binary.Varint([]byte((*r)[:min(len(*r), binary.MaxVarintLen64)]))
	*r = (*r)[size:]
	return int(n)
}

// Text reads what Writer.Text wrote, without a copy.
func (r *Reader) Text() string {
	length := min(max(r.Number(), 0), len(*r))
	text := (*r)[:length]
	*r = (*r)[length:]
	return string(text)
}

// Flags reads what Writer.Flags wrote.
func (r *Reader) Flags(flags ...*bool) {
	bits := r.Number()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

// ReadList reads what WriteList wrote. An empty list is nil.
func ReadList[T any](r *Reader, read func(*Reader) T) []T {
	length := r.Number()
	if length <= 0 {
		return nil
	}
	list := make([]T, length)
	for i := range list {
		list[i] = read(r)
	}
	return list
}

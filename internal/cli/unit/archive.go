package unit

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/serialvet/serialvet/internal/wire"
)

// An archive is the file that go vet hands from a package to its importers. Only the build that wrote it reads it.
// It has the package's export data, the large parts of its facts, the contents that list those, and a trailer.
//
// Most of those parts are passed on from further down, and so come with many imports. Each is read from the first alone.
type archive struct {
	file *os.File
	trailer
	buffer []byte
	// err is the first error of a read.
	err error
}

type trailer struct{ Types, Contents span }

type span struct{ Start, Length int64 }

func writeSpan(w *wire.Writer, s span) {
	w.Number(int(s.Start))
	w.Number(int(s.Length))
}

func readSpan(r *wire.Reader) span { return span{int64(r.Number()), int64(r.Number())} }

// openArchive takes a buffer for its reads.
func openArchive(name string, buffer []byte) (*archive, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	a := &archive{file: file, buffer: buffer}
	_, a.err = file.Seek(-int64(binary.Size(a.trailer)), io.SeekEnd)
	if a.err == nil {
		a.err = binary.Read(file, binary.BigEndian, &a.trailer)
	}
	return a, nil
}

// section returns an io.LimitedReader, for which the reader of export data allocates only once.
func (a *archive) section(s span) io.Reader {
	return io.LimitReader(io.NewSectionReader(a.file, s.Start, s.Length), s.Length)
}

func (a *archive) read(s span) string {
	if a.err != nil || s.Length == 0 {
		return ""
	}
	var text strings.Builder
	text.Grow(int(s.Length))
	if _, a.err = io.CopyBuffer(&text, a.section(s), a.buffer); a.err == nil && int64(text.Len()) < s.Length {
		a.err = io.ErrUnexpectedEOF
	}
	return text.String()
}

// close returns the error of any read.
func (a *archive) close() error {
	_ = a.file.Close() // it was only read
	if a.err != nil {
		return fmt.Errorf("cannot read %s; \"go clean -cache\" removes a damaged file: %w", a.file.Name(), a.err)
	}
	return nil
}

// An archiveWriter keeps the first error for finish.
type archiveWriter struct {
	file     *os.File
	buffered *bufio.Writer
	written  int64
}

func createArchive(name string) (*archiveWriter, error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	return &archiveWriter{file: file, buffered: bufio.NewWriterSize(file, 16<<10)}, err
}

// Write takes the export data, which comes first.
func (w *archiveWriter) Write(data []byte) (int, error) {
	w.written += int64(len(data))
	return w.buffered.Write(data)
}

func (w *archiveWriter) add(part string) span {
	at := span{w.written, int64(len(part))}
	w.written += at.Length
	_, _ = w.buffered.WriteString(part) // Flush returns the error again
	return at
}

// finish adds the facts, and closes the file.
func (w *archiveWriter) finish(f *facts) error {
	end := trailer{Types: span{0, w.written}}
	end.Contents = w.add(f.writeTo(w))
	return cmp.Or(binary.Write(w, binary.BigEndian, end), w.buffered.Flush(), w.file.Close())
}

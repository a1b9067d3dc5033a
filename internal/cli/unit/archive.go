package unit

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"io"
	"os"
)

// An archive is the file that go vet hands from a package to its importers. Only the build that wrote it reads it.
// It has the package's export data, the large parts of its facts, their contents if there are any facts, and a trailer.
//
// Most of those parts are passed on from further down, and so come with many imports. Each is read from the first alone.
type archive struct {
	file *os.File
	trailer
	contents
	// err is the first error of a read.
	err error
}

type trailer struct{ Types, Contents span }

type span struct{ Start, Length int64 }

type contents struct {
	// Text and Chunks make up the package's fact.
	Text    string
	Chunks  []chunkEntry
	Objects []objectsEntry
}

type chunkEntry struct {
	Package         string
	Headers, Bodies span
}

type objectsEntry struct {
	Group  group
	Packed span
}

func openArchive(name string) (*archive, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	a := &archive{file: file}
	_, a.err = file.Seek(-int64(binary.Size(a.trailer)), io.SeekEnd)
	if a.err == nil {
		a.err = binary.Read(file, binary.BigEndian, &a.trailer)
	}
	if a.Contents.Length > 0 {
		a.err = gob.NewDecoder(a.section(a.Contents)).Decode(&a.contents)
	}
	return a, nil
}

// section returns an io.LimitedReader, for which the reader of export data allocates only once.
func (a *archive) section(s span) io.Reader {
	return io.LimitReader(io.NewSectionReader(a.file, s.Start, s.Length), s.Length)
}

func (a *archive) read(s span) []byte {
	if a.err != nil {
		return nil
	}
	data := make([]byte, s.Length)
	_, a.err = a.file.ReadAt(data, s.Start)
	return data
}

// close returns the error of any read.
func (a *archive) close() error {
	_ = a.file.Close() // it was only read
	if a.err != nil {
		return fmt.Errorf("cannot read %s; \"go clean -cache\" removes a damaged file: %w", a.file.Name(), a.err)
	}
	return nil
}

// An archiveWriter starts with the export data.
type archiveWriter struct{ bytes.Buffer }

func (w *archiveWriter) add(part string) span {
	w.WriteString(part)
	return w.since(w.Len() - len(part))
}

func (w *archiveWriter) since(start int) span { return span{int64(start), int64(w.Len() - start)} }

// finish adds the facts, and writes the file.
func (w *archiveWriter) finish(name string, f *facts) error {
	end := trailer{Types: w.since(0)}
	if c := f.writeTo(w); c.Text != "" || len(c.Chunks)+len(c.Objects) > 0 {
		start := w.Len()
		if err := gob.NewEncoder(w).Encode(c); err != nil {
			return err
		}
		end.Contents = w.since(start)
	}
	if err := binary.Write(w, binary.BigEndian, end); err != nil {
		return err
	}
	return os.WriteFile(name, w.Bytes(), 0o600)
}

// Package deflate compresses the texts in facts, which repeat the same types and are passed on by every importer.
//
// It knows nothing of what they say. Only the build that wrote one reads it, and the host has checked it, so nothing here returns an error.
package deflate

import (
	"compress/flate"
	"encoding/binary"
	"io"
	"strings"
)

// A Codec keeps its tables between texts, since to make them costs more than a small text does.
type Codec struct {
	writer *flate.Writer
	reader io.Reader
	buffer []byte
}

// lengthBytes is the size of the length that a compressed text starts with.
const lengthBytes = 8

// Compress returns what Expand turns back into the text.
func (c *Codec) Compress(text string) string {
	if text == "" {
		return ""
	}
	var out strings.Builder
	out.Write(binary.BigEndian.AppendUint64(nil, uint64(len(text))))
	if c.writer == nil {
		c.writer, _ = flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	}
	c.writer.Reset(&out)
	_, _ = io.WriteString(c.writer, text) // a Builder takes all
	_ = c.writer.Close()
	return out.String()
}

// Expand returns the text that Compress was given.
func (c *Codec) Expand(compressed string) string {
	if compressed == "" {
		return ""
	}
	if c.reader == nil {
		c.reader, c.buffer = flate.NewReader(nil), make([]byte, 8<<10)
	}
	var text strings.Builder
	text.Grow(int(binary.BigEndian.Uint64([]byte(compressed[:lengthBytes]))))
	_ = c.reader.(flate.Resetter).Reset(strings.NewReader(compressed[lengthBytes:]), nil)
	_, _ = io.CopyBuffer(&text, c.reader, c.buffer)
	return text.String()
}

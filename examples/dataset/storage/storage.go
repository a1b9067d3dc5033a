// Package storage gives datasets a Save method to inherit.
package storage

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

var writers = map[string]func(io.Writer, any) error{
	"json":   writeCompact,
	"pretty": writeIndented,
}

func writeCompact(w io.Writer, data any) error { return json.NewEncoder(w).Encode(data) }

func writeIndented(w io.Writer, data any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(data)
}

// A Base is embedded by each dataset.
type Base struct {
	Format string
	Out    io.Writer
}

// Save writes data, compressed, in the dataset's format.
func (b *Base) Save(data any) error {
	write, ok := writers[b.Format]
	if !ok {
		return fmt.Errorf("unknown format %q", b.Format)
	}
	compressed := gzip.NewWriter(b.Out)
	return errors.Join(write(compressed, data), compressed.Close())
}

package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// marker is the name of the field that holds the version, and tells a baseline from other files.
	marker  = "serialvet-baseline"
	version = 1
	maxSize = 32 << 20
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB; keep one baseline for each part of the code", maxSize>>20)

type entry struct {
	key
	Count int `json:"count"`
}

// encode writes JSON with one entry on each line, sorted.
func (b Baseline) encode() ([]byte, error) {
	var lines []string
	for k, count := range b {
		line, err := json.Marshal(entry{k, count})
		if err != nil {
			return nil, err
		}
		lines = append(lines, "\n    "+string(line))
	}
	slices.Sort(lines)
	return fmt.Appendf(nil, "{\n  %q: %d,\n  \"findings\": [%s\n  ]\n}\n", marker, version, strings.Join(lines, ",")), nil
}

func parse(data []byte) (Baseline, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		return nil, damaged("it is not UTF-8 text")
	}
	// The version comes first, since the rest of a newer file may have any form.
	var header struct {
		Version *int `json:"serialvet-baseline"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, damaged(describe(err, data))
	}
	switch {
	case header.Version == nil || *header.Version < 1:
		return nil, damaged(fmt.Sprintf("it has no version in a field %q", marker))
	case *header.Version > version:
		return nil, fmt.Errorf("it has version %d, and this serialvet reads version %d; install a newer serialvet", *header.Version, version)
	}

	var file struct {
		Version  int     `json:"serialvet-baseline"`
		Findings []entry `json:"findings"`
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return nil, damaged(describe(err, data))
	}
	if file.Findings == nil {
		return nil, damaged(`it has no list "findings"`)
	}
	b := make(Baseline)
	for i, e := range file.Findings {
		if e.Package == "" || e.Count < 1 || e.Count > math.MaxInt32-b[e.key] {
			return nil, damaged(fmt.Sprintf("entry %d needs a package, and a count from 1 to %d", i+1, math.MaxInt32))
		}
		b[e.key] += e.Count
	}
	return b, nil
}

func damaged(how string) error {
	return fmt.Errorf("it is damaged or no baseline: %s; name another file, or remove it and write it again with -write-baseline", how)
}

// describe puts an error of encoding/json in terms of the file.
func describe(err error, data []byte) string {
	line := func(offset int64) int { return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Sprintf("line %d: %v", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("line %d: unexpected %s", line(mismatch.Offset), mismatch.Value)
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}

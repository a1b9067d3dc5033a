package baseline

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/serialvet/serialvet/internal/cli/wholefile"
)

// Read loads a baseline file.
func Read(path string) (Baseline, error) {
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the baseline %s does not exist; write it with -write-baseline", path)
	}
	var b Baseline
	if err == nil {
		b, err = parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline %s: %w", path, err)
	}
	return b, nil
}

// CheckTarget returns an error if writing to path would destroy something other than a baseline.
func CheckTarget(path string) error {
	data, err := readLimited(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write the baseline %s: %w", path, err)
	case len(data) > 0 && !bytes.Contains(data, []byte(`"`+marker+`"`)):
		return fmt.Errorf("%s exists and is no baseline; name another file, or remove it first", path)
	}
	return nil
}

// Write stores b in a file, whole or not at all.
func (b Baseline) Write(path string) error {
	data, err := b.encode()
	if len(data) > maxSize {
		err = errTooLarge
	}
	if err == nil {
		err = wholefile.Write(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot write the baseline %s: %w", path, err)
	}
	return nil
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if len(data) > maxSize {
		err = errTooLarge
	}
	return data, errors.Join(err, file.Close())
}

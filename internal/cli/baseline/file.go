package baseline

import (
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

// CheckTarget returns an error if writing to path would destroy something other than a baseline of a known version.
func CheckTarget(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a regular file") // to open a pipe could take for ever
	}
	var data []byte
	if err == nil {
		data, err = readLimited(path)
	}
	if err != nil {
		return fmt.Errorf("cannot write the baseline %s: %w", path, err)
	}
	if _, err := parse(data); err != nil && len(data) > 0 {
		return fmt.Errorf("%s exists and is no baseline that this serialvet can replace: %w", path, err)
	}
	return nil
}

// Write stores b in a file, whole or not at all.
func (b Baseline) Write(path string) error {
	if err := CheckTarget(path); err != nil {
		return err
	}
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

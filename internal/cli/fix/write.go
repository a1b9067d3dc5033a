package fix

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Write makes all the changes, or else puts back the files that it has written.
func Write(changes []Change) error {
	for i, change := range changes {
		if err := swap(change.File, change.Old, change.New); err != nil {
			for _, written := range changes[:i] {
				err = errors.Join(err, swap(written.File, written.New, written.Old))
			}
			return fmt.Errorf("cannot apply the fixes: %w", err)
		}
	}
	return nil
}

// swap replaces a file's text if it is the expected one. A lock keeps two runs apart.
// The file is written in place, so that it keeps its owner, its mode and its links.
func swap(file string, expected, text []byte) error {
	// Transform would create a file that has been removed.
	if _, err := os.Stat(file); err != nil {
		return err
	}
	return lockedfile.Transform(file, func(present []byte) ([]byte, error) {
		if !bytes.Equal(present, expected) {
			return nil, fmt.Errorf("%s %w", file, ErrChanged)
		}
		return text, nil
	})
}

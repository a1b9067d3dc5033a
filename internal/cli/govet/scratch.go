package govet

import (
	"fmt"
	"os"
	"time"
)

// A Scratch is a folder for the temporary files of the go command, which leaves them behind if it is ended.
type Scratch struct {
	// Env is an environment that sends those files to the folder.
	Env []string
	dir string
}

// NewScratch makes a folder that the caller must remove.
func (s *Setup) NewScratch() (Scratch, error) {
	dir, err := os.MkdirTemp(s.env.GOTMPDIR, "serialvet-")
	if err != nil {
		return Scratch{}, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	return Scratch{Env: append(os.Environ(), "GOTMPDIR="+dir, "TMPDIR="+dir), dir: dir}, nil
}

// Remove removes the folder with all that is in it.
func (s Scratch) Remove() {
	// A process that is being killed may yet add a file.
	for range 10 {
		if os.RemoveAll(s.dir) == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

//go:build unix

package postgres

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const nobody = 65534

// withoutRoot gives a command and its folder to another user if this one is root, as whom PostgreSQL does not run.
func withoutRoot(cmd *exec.Cmd, folder string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	// A test's temporary folder lies in another, which only its owner may enter.
	return errors.Join(os.Chown(folder, nobody, nobody), os.Chown(filepath.Dir(folder), nobody, nobody))
}

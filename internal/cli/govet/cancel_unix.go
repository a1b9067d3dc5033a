//go:build unix

package govet

import (
	"os/exec"
	"syscall"
)

// cancelWithChildren makes a cancellation kill the tools that the command has started too.
// If it is only interrupted, the go command waits for them.
func cancelWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

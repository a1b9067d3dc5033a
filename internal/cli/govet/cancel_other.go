//go:build !unix

package govet

import "os/exec"

// cancelWithChildren has nothing to do where a console sends its interrupt to every process.
func cancelWithChildren(*exec.Cmd) {}

//go:build !unix

package postgres

import "os/exec"

func withoutRoot(*exec.Cmd, string) error { return nil }

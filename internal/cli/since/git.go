// Package since finds the commit that a working tree's work started from, and makes a copy of it that can be built.
//
// It writes nothing into the repository, and knows nothing of findings.
package since

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A Base is the merge base of HEAD and a ref.
type Base struct {
	Commit string
	root   string // the folder of the working tree
}

// FindBase returns the base for the repository of the current folder. An error names the cause and the remedy.
func FindBase(ctx context.Context, ref string) (Base, error) {
	root, err := git(ctx, "", nil, "rev-parse", "--show-toplevel")
	if err != nil {
		return Base{}, fmt.Errorf("-since needs git, and a folder in a repository; elsewhere, use -baseline: %w", err)
	}
	remedy := "check its spelling, or fetch it"
	shallow, _ := git(ctx, root, nil, "rev-parse", "--is-shallow-repository") // it only chooses the remedy
	if shallow == "true" {
		remedy = `this clone is shallow: run "git fetch --unshallow" and fetch that branch, or give actions/checkout "fetch-depth: 0"`
	}
	commit, err := git(ctx, root, nil, "rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	if err != nil {
		return Base{}, fmt.Errorf("-since %s: this repository has no such branch, tag or commit; %s", ref, remedy)
	}
	if shallow != "true" {
		remedy = "name the branch that this one started from"
	}
	commit, err = git(ctx, root, nil, "merge-base", "HEAD", commit)
	if err != nil {
		return Base{}, fmt.Errorf("-since %s: it has no commit in common with HEAD; %s", ref, remedy)
	}
	return Base{commit, root}, nil
}

// git runs git in a folder, with more variables, and returns its output.
func git(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w: %s", err, strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.TrimSuffix(string(output), "\n"), err
}

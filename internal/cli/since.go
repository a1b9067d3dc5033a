package cli

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serialvet/serialvet/internal/cli/baseline"
	"github.com/serialvet/serialvet/internal/cli/govet"
	"github.com/serialvet/serialvet/internal/cli/since"
)

// findingsAtBase returns what the same check finds at the merge base.
func (c *command) findingsAtBase(ctx context.Context, base since.Base) (baseline.Baseline, error) {
	setup, err := c.setup()
	if err != nil {
		return nil, err
	}
	embedded, err := setup.EmbeddedFiles(ctx, c.buildFlags)
	if err != nil {
		return nil, err
	}
	copied, err := base.CheckOut(ctx, embedded)
	if err != nil {
		return nil, err
	}
	defer copied.Remove()
	known, err := c.analyzeCopy(ctx, setup, copied)
	if err != nil {
		return nil, fmt.Errorf("cannot analyze %.12s, the merge base with %s, so it is not known which findings are new:\n%w\n%s", base.Commit, c.since, err,
			"Rebase onto a commit that compiles, or name one with -since. Without -since, all findings are reported.")
	}
	return known, nil
}

// analyzeCopy has this program write a baseline in the copy's counterpart of the current folder.
func (c *command) analyzeCopy(ctx context.Context, setup *govet.Setup, copied since.Copy) (baseline.Baseline, error) {
	// Git gives the repository's folder without symbolic links, and the copy is laid out by that.
	inCopy := func(path string) string {
		real, err := filepath.EvalSymlinks(path)
		if err != nil {
			real = path
		}
		return copied.Path(real)
	}
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	dir := inCopy(here)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	workspace := "off"
	if goWork := setup.WorkspaceFile(); goWork != "" && exists(inCopy(goWork)) {
		workspace = inCopy(goWork)
	}
	if workspace == "off" && !isInModule(dir, copied.Path(string(filepath.Separator))) {
		return nil, nil // the module is new, and so are all its findings
	}
	env := append(os.Environ(), "GOWORK="+workspace, "PWD="+dir)

	patterns := slices.Clone(c.operands)
	if len(patterns) == 0 {
		patterns = []string{"."}
	}
	for i, pattern := range patterns {
		if folder, wild := strings.CutSuffix(pattern, string(filepath.Separator)+"..."); filepath.IsAbs(pattern) && wild {
			patterns[i] = filepath.Join(inCopy(folder), "...")
		} else if filepath.IsAbs(pattern) {
			patterns[i] = inCopy(pattern)
		}
	}
	// A package that is new has no findings at the base, and to ask for it there would be an error.
	patterns, err = govet.MatchingPatterns(ctx, dir, env, c.buildFlags, patterns)
	if err != nil || len(patterns) == 0 {
		return nil, err
	}

	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	file := copied.File("baseline.json")
	own := []string{"-write-baseline=" + file, fmt.Sprint("-tests=", c.tests)}
	cmd := exec.CommandContext(ctx, self, slices.Concat(own, c.toolFlags, c.buildFlags, patterns)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = dir, env, cleanupTime/2
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it ends go vet, and removes its files
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s(%w)", output, err)
	}
	return baseline.Read(file)
}

// isInModule reports whether a go.mod lies in dir, or above it and below top.
func isInModule(dir, top string) bool {
	for ; len(dir) > len(top); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "go.mod")) {
			return true
		}
	}
	return false
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
